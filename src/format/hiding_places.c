#include "format/hiding_places.h"

#include "container/record.h"
#include "format/nested.h"
#include "rebuild/tensors.h"
#include "verify/seal.h"

enum { STEPS_PER_FIRST_LOOK = 3 * STEPS_PER_NESTED_FILE };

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

/* torch.load(mmap=True) takes a storage from where its record's data starts in the file, compressed or not. */
static void search_as_mapped(session *s, const tongs_tensor *t, uint64_t place) {
    extent stored;
    tongs_error error;
    bool ok = storage_open(t->storage, &stored, &error) && heap_own_source(s->heap, stored.source, &error);
    if (!session_check(s, ok, &error) || stored.offset > 0 || !record_is_packed(stored.source)) return;
    if (!tensor_is_verbatim(t)) {
        report_note(s->report, RULE_AMBIGUOUS, place, NULL,
                    "a strided tensor that may be unpickled is compressed, and has other bytes under mmap=True");
        return;
    }
    extent packed = stored.source->beneath, mapped = source_whole(packed.source);
    mapped = extent_after(mapped, smaller(saturating_add(packed.offset, t->offset), mapped.size));
    mapped.size = smaller(mapped.size, t->size);
    place_name name = name_place("mapped _extra_state", place);
    examine_within(s, span_of(name.text), mapped, (expectation){.certainty = ALSO_SOMETHING_ELSE}, &(parsed_file){0});
}

static void search_place(session *s, hiding_place place) {
    /* Megatron wraps it in a list of one. */
    if (kind_of(place.content) == TONGS_LIST && contents_of(place.content).count == 1)
        place.content = contents_of(place.content).at[0];
    const object *wrapper = as_object(place.content);
    if (wrapper != NULL && is_global_among(wrapper->callable, "_io io", "BytesIO"))
        place.content = nth(tuple_items(wrapper->state), 0);
    const tongs_tensor *t = as_tensor(place.content);
    bool is_byte_tensor = t != NULL && t->dtype == TONGS_UINT8 && t->size > 0 && t->storage != NULL &&
                          storage_is_placed(tongs_storage_root(t->storage));
    if (!is_byte_tensor && !is_bytes(place.content)) return;
    /* Python has one object for all empty bytes, and one for each single byte. */
    if (!is_byte_tensor && bytes_size(place.content) > 1 && lies_under_an_array(place.content))
        report_note(s->report, RULE_UNCHECKED_STATE, place.offset, NULL,
                    "bytes that may be unpickled are also an array's elements, which could be changed first");
    heap aside, *outer = session_step_aside(s, &aside);
    extent bytes;
    tongs_error error;
    bool ok = budget_work(s->budget, STEPS_PER_NESTED_FILE, &error);
    if (ok && is_byte_tensor) ok = tensor_extent(s, t, &bytes, &error);
    if (ok && !is_byte_tensor) ok = bytes_extent(s->heap, place.content, &bytes, &error);
    place_name name = name_place(place.is_speculative ? "bytes" : "_extra_state", place.offset);
    expectation expected = {.certainty = place.is_speculative ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE};
    if (session_check(s, ok, &error)) examine_within(s, span_of(name.text), bytes, expected, &(parsed_file){0});
    if (ok && is_byte_tensor && !place.is_speculative) search_as_mapped(s, t, place.offset);
    session_step_back(s, outer);
}

void search_hiding_places(session *s, size_t first) {
    bool was_speculating = s->report->is_speculating;
    for (size_t i = first; i < s->hiding_places.count && report_goes_on(s->report); i++) {
        hiding_place place = s->hiding_places.items[i];
        uint64_t before = budget_work_left(s->budget);
        s->report->is_speculating = was_speculating || place.is_speculative;
        search_place(s, place);
        /* An honest file may have a run of bytes in every few of its own, so its size pays for the first look. */
        uint64_t spent = before - smaller(before, budget_work_left(s->budget));
        if (place.is_speculative) budget_reclaim_work(s->budget, smaller(spent, STEPS_PER_FIRST_LOOK));
    }
    s->report->is_speculating = was_speculating;
    s->hiding_places.count = first;
}
