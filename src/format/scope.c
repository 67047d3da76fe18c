#include "format/scope.h"

#include "format/nested.h"
#include "known/tensors.h"
#include "source/unpack.h"

static value unpack_sibling(judge *j, extent bytes) {
    unpacked inner;
    if (!unpack_measured(bytes, CODEC_JOBLIB_ZF, &inner, j->error) || !heap_own_source(j->heap, inner.source, j->error))
        return NO_VALUE;
    if (inner.damage.status == TONGS_OK)
        return make_outside(j->heap, TONGS_BYTES, source_whole(inner.source), j->error);
    *j->error = inner.damage;
    return NO_VALUE;
}

static value read_sibling(judge *j, session *s, nested_kind kind, span name) {
    if (s->path == NULL) return UNFIT;
    extent bytes;
    container *c = open_siblings(s, &name, 1, j->error);
    if (c == NULL) return j->error->status == TONGS_E_LIMIT || status_is_fatal(j->error->status) ? NO_VALUE : UNFIT;
    if (!container_open(c, 0, &bytes, NULL, j->error) || !heap_own_source(j->heap, bytes.source, j->error))
        return NO_VALUE;
    if (kind == NESTED_SIBLING_BYTES) return unpack_sibling(j, bytes);
    parsed_file found;
    examine_within(s, name, bytes, ANYTHING, &found);
    if (!exists(found.root)) return JUDGE_FAULT(j, "the file `%.*s` is not an array", QUOTED(name));
    return found.root;
}

static value read_next_pickle(judge *j, session *s) {
    if (!session_descend(s)) return JUDGE_FAULT(j, "an array of objects was not read");
    pickle_reading pickle = {.certainty = SURELY_A_PICKLE};
    judge_pickle(j->scope, j->in, &pickle, j->error);
    s->depth--;
    return pickle.result;
}

static value open_nested(judge *j, nested_kind kind, value what) {
    session *s = j->scope->session;
    if (!budget_work(s->budget, STEPS_PER_NESTED_FILE, j->error)) return NO_VALUE;
    if (kind == NESTED_NEXT_PICKLE) return read_next_pickle(j, s);
    if (kind == NESTED_SIBLING_ARRAY || kind == NESTED_SIBLING_BYTES) return read_sibling(j, s, kind, text_of(what));
    extent bytes;
    if (!bytes_extent(j->heap, what, &bytes, j->error)) return NO_VALUE;
    place_name name = name_place("bytes", j->action->offset);
    parsed_file found = {0};
    if (kind == NESTED_CHECKPOINT)
        found.root = read_checkpoint(s, span_of(name.text), bytes);
    else
        examine_within(s, span_of(name.text), bytes, (expectation){.certainty = SURELY_A_PICKLE}, &found);
    if (!exists(found.root)) return JUDGE_FAULT(j, "the file that these bytes hold could not be read");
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
    pickle_reading pickle = {.certainty = SURELY_A_PICKLE};
    bool ok = judge_pickle(in_scope, in, &pickle, &error);
    *result = pickle.result;
    return session_check(s, ok, &error);
}
