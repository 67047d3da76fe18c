/* Files that a pickle holds as bytes, or names. */
#include <inttypes.h>
#include <stdio.h>

#include "format/archive.h"
#include "format/formats.h"
#include "known/tensors.h"
#include "source/unpack.h"

enum { STEPS_PER_NESTED_FILE = 200 };

/* The record name of bytes that lie inside a pickle. */
typedef struct place_name {
    char text[48];
} place_name;

static place_name name_place(const char *what, uint64_t offset) {
    place_name name;
    (void)snprintf(name.text, sizeof name.text, "(%s at %" PRIu64 ")", what, offset);
    return name;
}

static void read_stream_from_start(session *s, extent bytes, reading *out) {
    scope plain = session_scope(s);
    stream in = stream_start(bytes);
    value magic;
    if (session_pickle(s, &plain, &in, &magic)) {
        if (is_stream_magic(magic))
            read_torch_stream(s, &in, out);
        else
            report_note(s->report, RULE_MALFORMED, 0, NULL, "a nested checkpoint lacks PyTorch's magic number");
    }
    examine_rest(s, bytes, stream_offset(&in), PERHAPS_A_PICKLE);
    stream_finish(&in);
}

value read_checkpoint(session *s, span name, extent bytes) {
    char head[8];
    span start = {head, (size_t)smaller(bytes.size, sizeof head)};
    reading found = {0};
    tongs_error error;
    size_t outer = report_enter(s->report, name), first_place = s->hiding_places.count;
    if (session_check(s, extent_read(bytes, 0, head, start.size, &error), &error) && session_descend(s)) {
        if (starts_as_zip(start))
            read_zip(s, bytes, &found);
        else
            read_stream_from_start(s, bytes, &found);
        note_if_flatbuffer(s, start, found.format);
        search_hiding_places(s, first_place);
        s->depth--;
    }
    bool is_checkpoint =
        found.format == NULL || span_among(span_of(found.format), "torch-zip torch-stream torchscript");
    if (!is_checkpoint) report_note(s->report, RULE_MALFORMED, 0, NULL, "a nested zip is not a checkpoint");
    report_leave(s->report, outer);
    return found.root;
}

container *open_siblings(session *s, const span *names, size_t count, tongs_error *error) {
    container *c = directory_read_siblings(s->budget, s->path, names, count, error);
    return c != NULL && heap_own_container(s->heap, c, error) ? c : NULL;
}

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
    reading found;
    examine_within(s, name, bytes, ANYTHING, &found);
    return exists(found.root) ? found.root : JUDGE_FAULT(j, "the file `%.*s` is not an array", QUOTED(name));
}

static value read_next_pickle(judge *j, session *s) {
    if (!session_descend(s)) return JUDGE_FAULT(j, "an array of objects was not read");
    pickle_reading pickle = {.certainty = SURELY_A_PICKLE};
    judge_pickle(j->scope, j->in, &pickle, j->error);
    s->depth--;
    return pickle.result;
}

value open_nested(judge *j, nested_kind kind, value what) {
    session *s = j->scope->session;
    if (!budget_work(s->budget, STEPS_PER_NESTED_FILE, j->error)) return NO_VALUE;
    if (kind == NESTED_NEXT_PICKLE) return read_next_pickle(j, s);
    if (kind == NESTED_SIBLING_ARRAY || kind == NESTED_SIBLING_BYTES) return read_sibling(j, s, kind, text_of(what));
    extent bytes;
    if (!bytes_extent(j->heap, what, &bytes, j->error)) return NO_VALUE;
    place_name name = name_place("bytes", j->action->offset);
    reading found = {0};
    if (kind == NESTED_CHECKPOINT)
        found.root = read_checkpoint(s, span_of(name.text), bytes);
    else
        examine_within(s, span_of(name.text), bytes, (expectation){NULL, SURELY_A_PICKLE}, &found);
    return exists(found.root) ? found.root : JUDGE_FAULT(j, "the file that these bytes hold could not be read");
}

static bool tensor_extent(session *s, const tongs_tensor *t, extent *bytes, tongs_error *error) {
    if (tensor_is_verbatim(t)) {
        if (!storage_open(t->storage, bytes, error) || !heap_own_source(s->heap, bytes->source, error)) return false;
        *bytes = extent_part(*bytes, t->offset, t->size);
        return true;
    }
    uint8_t *copy;
    source *dense = source_allocate(s->budget, t->size, &copy, error);
    if (!heap_own_source(s->heap, dense, error)) return false;
    *bytes = source_whole(dense);
    return budget_work(s->budget, t->size, error) &&
           tongs_tensor_read(t, 0, copy, (size_t)t->size, TONGS_READ_UNCHECKED, error) == TONGS_OK;
}

static void search_place(session *s, hiding_place place) {
    /* Megatron wraps it in a list of one. */
    if (kind_of(place.content) == TONGS_LIST && contents_of(place.content).count == 1)
        place.content = contents_of(place.content).at[0];
    const object *wrapper = as_object(place.content);
    if (wrapper != NULL && is_known_as(wrapper->callable, "BytesIO"))
        place.content = nth(tuple_items(wrapper->state), 0);
    const tongs_tensor *t = as_tensor(place.content);
    bool is_byte_tensor = t != NULL && t->dtype == TONGS_UINT8 && t->size > 0 && t->storage != NULL &&
                          storage_is_placed(tongs_storage_root(t->storage));
    if (!is_byte_tensor && !is_bytes(place.content)) return;
    heap aside, *outer = session_step_aside(s, &aside);
    extent bytes;
    tongs_error error;
    bool ok =
        budget_work(s->budget, STEPS_PER_NESTED_FILE, &error) &&
        (is_byte_tensor ? tensor_extent(s, t, &bytes, &error) : bytes_extent(s->heap, place.content, &bytes, &error));
    if (session_check(s, ok, &error))
        examine_within(s, span_of(name_place("_extra_state", place.offset).text), bytes, ANYTHING, &(reading){0});
    session_step_back(s, outer);
}

void search_hiding_places(session *s, size_t first) {
    for (size_t i = first; i < s->hiding_places.count && report_goes_on(s->report); i++)
        search_place(s, s->hiding_places.items[i]);
    s->hiding_places.count = first;
}
