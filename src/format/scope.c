#include "format/scope.h"

#include "format/nested.h"
#include "rebuild/tensors.h"
#include "source/unpack.h"
#include "verify/hook.h"

static value unpack_sibling(site *at, extent bytes) {
    unpacked inner;
    if (!unpack_measured(bytes, CODEC_JOBLIB_ZF, &inner, at->error) ||
        !heap_own_source(at->heap, inner.source, at->error))
        return NO_VALUE;
    if (inner.damage.status == TONGS_OK)
        return make_outside(at->heap, TONGS_BYTES, source_whole(inner.source), at->error);
    *at->error = inner.damage;
    return NO_VALUE;
}

static value read_sibling(site *at, session *s, nested_kind kind, span name) {
    if (s->path == NULL) return UNMADE;
    extent bytes;
    if (!budget_work(s->budget, name.size / 8, at->error)) return NO_VALUE;
    size_t index = find_sibling(s, name, at->error);
    if (index == NO_RECORD) {
        bool is_absent = at->error->status == TONGS_E_NOT_FOUND || at->error->status == TONGS_E_MALFORMED;
        return is_absent ? UNMADE : NO_VALUE;
    }
    if (!container_open(s->siblings, index, &bytes, NULL, at->error) ||
        !heap_own_source(at->heap, bytes.source, at->error))
        return NO_VALUE;
    if (kind == NESTED_SIBLING_BYTES) return unpack_sibling(at, bytes);
    parsed_file found;
    examine_within(s, name, bytes, ANYTHING, &found);
    if (!exists(found.root)) return REBUILD_FAULT(at, "the file `%.*s` is not an array", QUOTED(name));
    return found.root;
}

static value read_next_pickle(site *at, session *s) {
    if (!session_descend(s)) return REBUILD_FAULT(at, "an array of objects was not read");
    pickle_attempt pickle = {.certainty = SURELY_A_PICKLE};
    judge_pickle(judge_at(at)->scope, at->in, &pickle, at->error);
    s->depth--;
    return pickle.result;
}

static value open_nested(site *at, nested_kind kind, value what) {
    session *s = judge_at(at)->scope->session;
    if (!budget_work(s->budget, STEPS_PER_NESTED_FILE, at->error)) return NO_VALUE;
    if (kind == NESTED_NEXT_PICKLE) return read_next_pickle(at, s);
    if (kind == NESTED_SIBLING_ARRAY || kind == NESTED_SIBLING_BYTES) return read_sibling(at, s, kind, text_of(what));
    extent bytes;
    if (!bytes_extent(at->heap, what, &bytes, at->error)) return NO_VALUE;
    place_name name = name_place("bytes", at->offset);
    parsed_file found = {0};
    if (kind == NESTED_CHECKPOINT)
        found.root = read_checkpoint(s, span_of(name.text), bytes);
    else
        examine_within(s, span_of(name.text), bytes, (expectation){.certainty = SURELY_A_PICKLE}, &found);
    if (!exists(found.root)) return REBUILD_FAULT(at, "the file that these bytes hold could not be read");
    return found.root;
}

scope session_scope(session *s) {
    return (scope){.heap = s->heap,
                   .report = s->report,
                   .open_nested = open_nested,
                   .session = s,
                   .hiding_places = &s->hiding_places};
}

bool session_pickle(session *s, scope *in_scope, stream *in, value *result) {
    tongs_error error;
    pickle_attempt pickle = {.certainty = SURELY_A_PICKLE};
    bool ok = judge_pickle(in_scope, in, &pickle, &error);
    *result = pickle.result;
    return session_check(s, ok, &error);
}
