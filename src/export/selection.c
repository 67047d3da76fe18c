#include "export/selection.h"

#include <stdlib.h>

int compare_texts(tongs_text a, tongs_text b) {
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

static int by_name(const void *first, const void *second) {
    const named_row *a = first, *b = second;
    int order = compare_texts(a->name, b->name);
    return order != 0 ? order : (a->row > b->row) - (a->row < b->row);
}

named_row *selection_sorted(const tensor_selection *s, tongs_error *error) {
    named_row *sorted = calloc(s->count + 1, sizeof *sorted);
    if (sorted == NULL) {
        set_out_of_memory(error);
        return NULL;
    }
    for (size_t row = 0; row < s->count; row++) sorted[row] = (named_row){selection_name(s, row), row};
    qsort(sorted, s->count, sizeof *sorted, by_name);
    return sorted;
}

printable_name printable(tongs_text name) {
    printable_name result;
    (void)tongs_escape(name.data, name.size, result.text, sizeof result.text);
    return result;
}
