#include "export/leftovers.h"

#include "export/preview.h"
#include "export/quote.h"
#include "export/tour.h"

enum { STOP_EFFORT = 32, MOST_STOPS = 1 << 23, ROOM = 80 };

static void record_name(tour *t, const tour_stop *stop, leftovers *found) {
    size_t slot = found->named;
    while (slot > 0 && found->levels[slot - 1] > stop->level) slot--;
    if (slot == LEFTOVERS_NAMED) return;
    if (found->named < LEFTOVERS_NAMED) found->named++;
    size_t later = found->named - 1 - slot;
    memmove(found->names + slot + 1, found->names + slot, later * sizeof *found->names);
    memmove(found->levels + slot + 1, found->levels + slot, later);

    char path[8192];
    sink scrap = sink_new(path, sizeof path, NULL, NULL);
    put_tour_path(&scrap, t, stop);
    (void)tongs_escape(path, scrap.used, found->names[slot], LEFTOVER_NAME_BYTES);
    found->levels[slot] = stop->level;
}

/* A list that starts with numbers may go on to hold tensors. */
static bool holds_tensors(tour *t, const tongs_value *value) {
    for (size_t i = 0; i < tongs_value_count(value); i++, t->out->effort++)
        if (tongs_value_tensor(tongs_value_item(value, i)) != NULL) return true;
    return false;
}

static tour_move enter(tour *t, tour_stop *stop, const tour_stop *first) {
    const tour_stop *parent = tour_parent(t, stop);
    const tongs_value *value = stop->branch.value;
    t->out->effort += STOP_EFFORT;
    if (stop->level < UINT8_MAX) stop->level++;
    if (first != NULL || (parent != NULL && parent->branch.form == BRANCH_PAIR && stop->position == 0))
        return TOUR_PASS;
    if (parent != NULL && outline_is_bookkeeping(parent->branch, stop->position)) return TOUR_PASS;
    if (stop->branch.form != BRANCH_VALUE) return TOUR_DESCEND;
    if (tongs_value_tensor(value) != NULL) return TOUR_PASS;
    if (!preview_suffices(value, ROOM) || holds_tensors(t, value)) return TOUR_DESCEND;
    if (tongs_value_kind(value) == TONGS_DICT) return TOUR_PASS; /* it is empty, so nothing is lost */
    leftovers *found = t->user;
    found->count++;
    record_name(t, stop, found);
    return TOUR_PASS;
}

void find_leftovers(const tongs_value *root, uint64_t max_scratch, leftovers *found) {
    char unused[1];
    sink meter = sink_new(unused, sizeof unused, NULL, NULL);
    meter.max_output = (uint64_t)STOP_EFFORT * MOST_STOPS;
    meter.max_scratch = max_scratch;
    *found = (leftovers){0};
    tour_run(&meter, root, NULL, &(tour_visitor){enter, NULL}, found);
    found->is_partial = !sink_ok(&meter);
}
