#include "layout.h"

static parts fill_in(const layout *l, const kit *k, part *into) {
    size_t count = 0;
    bool is_placed[MOST_PARTS] = {true};
    for (size_t i = 0; i < COUNT_OF(l->stock) && l->stock[i].name.size > 0; i++) {
        if (i + 1 == k->conditions.omitted) continue;
        part p = l->stock[i];
        size_t given = 1;
        while (given < k->count && !span_equal(k->parts[given].name, p.name)) given++;
        if (i == 0 && k->parts[0].bytes.size > 0) given = 0;
        if (given < k->count) {
            p.bytes = k->parts[given].bytes;
            is_placed[given] = true;
        }
        into[count++] = p;
    }
    for (size_t i = 0; i < k->count; i++)
        if (!is_placed[i]) into[count++] = k->parts[i];
    return (parts){into, count};
}

int fuzz_layout(const layout *l, const uint8_t *data, size_t size) {
    kit k;
    kit_read_stretched(&k, input_span(data, size));
    part room[COUNT_OF(l->stock) + MOST_PARTS];
    parts all = fill_in(l, &k, room);
    wrapper w = l->wrappers[k.conditions.packing % COUNT_OF(l->wrappers)];
    if (w == IN_FOLDER || w == BESIDE_THE_FIRST) {
        check_folder(all, w == IN_FOLDER ? SPAN("") : l->stock[0].name, &k.conditions);
        return 0;
    }
    rope file = {0};
    if (w == IN_ZIP || w == IN_DEFLATED_ZIP) pack_zip(&file, SPAN("m/"), all, w == IN_DEFLATED_ZIP);
    if (w == IN_TAR) pack_tar(&file, all);
    for (size_t i = 0; i < all.count; i++)
        if (w == IN_A_ROW || (w == ONLY_THE_FIRST && i == 0)) rope_add(&file, all.at[i].bytes);
    check_file(rope_span(&file), &k.conditions);
    rope_free(&file);
    return 0;
}
