#include "export/ties.h"

#include <stdlib.h>

#include "export/views.h"

typedef struct candidate {
    const tongs_tensor *tensor;
    named_row rank; /* the name is empty if only the order of the rows counts */
} candidate;

static int by_rank(const candidate *a, const candidate *b) {
    int order = compare_texts(a->rank.name, b->rank.name);
    return order != 0 ? order : (a->rank.row > b->rank.row) - (a->rank.row < b->rank.row);
}

static int by_view(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    int order = compare_views(a->tensor, b->tensor);
    return order != 0 ? order : by_rank(a, b);
}

static void tie_to_the_whole(const candidate *group, size_t count, size_t *kept) {
    const candidate *whole = NULL;
    for (size_t i = 0; i < count; i++)
        if (covers_its_root(group[i].tensor) && (whole == NULL || by_rank(&group[i], whole) < 0)) whole = &group[i];
    /* A cast, or a bit that a copy applies, would make another reading of the same bytes wrong. */
    for (size_t i = 0; whole != NULL && i < count; i++)
        if (tongs_tensor_dtype(group[i].tensor) == tongs_tensor_dtype(whole->tensor) &&
            lazy_bits(group[i].tensor) == lazy_bits(whole->tensor))
            kept[group[i].rank.row] = whole->rank.row;
}

bool find_ties(const tensor_selection *selected, tie_rule rule, size_t *kept, tongs_error *error) {
    candidate *all = calloc(selected->count + 1, sizeof *all);
    if (all == NULL) return set_out_of_memory(error);
    size_t count = 0;
    for (size_t row = 0; row < selected->count; row++) {
        const tongs_tensor *tensor = selection_tensor(selected, row);
        tongs_text name = rule == TIES_AS_SAVE_MODEL ? selection_name(selected, row) : (tongs_text){"", 0};
        if (kept[row] == row && root_of(tensor) != NULL && tongs_tensor_size(tensor) > 0)
            all[count++] = (candidate){tensor, {name, row}};
    }
    qsort(all, count, sizeof *all, by_view);
    for (size_t i = 1; i < count; i++)
        if (compare_views(all[i - 1].tensor, all[i].tensor) == 0) kept[all[i].rank.row] = kept[all[i - 1].rank.row];
    for (size_t first = 0, end = 0; rule == TIES_AS_SAVE_MODEL && first < count; first = end) {
        while (end < count && root_of(all[end].tensor) == root_of(all[first].tensor)) end++;
        tie_to_the_whole(all + first, end - first, kept);
    }
    free(all);
    return true;
}
