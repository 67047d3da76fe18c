#include "layout.h"

static parts fill_in(const layout *l, const multipart *mp, part *into) {
    size_t count = 0;
    bool is_placed[MOST_PARTS] = {true};
    for (size_t i = 0; i < COUNT_OF(l->stock) && l->stock[i].name.size > 0; i++) {
        if (i + 1 == mp->conditions.omitted) continue;
        part p = l->stock[i];
        size_t given = 1;
        while (given < mp->count && !span_equal(mp->parts[given].name, p.name)) given++;
        if (i == 0 && mp->parts[0].bytes.size > 0) given = 0;
        if (given < mp->count) {
            p.bytes = mp->parts[given].bytes;
            is_placed[given] = true;
        }
        into[count++] = p;
    }
    for (size_t i = 0; i < mp->count; i++)
        if (!is_placed[i]) into[count++] = mp->parts[i];
    return (parts){into, count};
}

static void check(multipart *mp, const void *context) {
    const layout *l = context;
    part room[COUNT_OF(l->stock) + MOST_PARTS];
    parts all = fill_in(l, mp, room);
    wrapper w = l->wrappers[run_is_thorough() ? mp->conditions.packing % COUNT_OF(l->wrappers) : 0];
    if (w == IN_FOLDER || w == BESIDE_THE_FIRST) {
        check_folder(all, w == IN_FOLDER ? SPAN("") : l->stock[0].name, &mp->conditions);
        return;
    }
    byte_buffer file = {0};
    if (w == IN_ZIP || w == IN_DEFLATED_ZIP) pack_zip(&file, SPAN("m/"), all, w == IN_DEFLATED_ZIP);
    if (w == IN_TAR) pack_tar(&file, all);
    for (size_t i = 0; i < all.count; i++)
        if (w == IN_A_ROW || (w == ONLY_THE_FIRST && i == 0)) byte_buffer_add(&file, all.at[i].bytes);
    check_file(byte_buffer_span(&file), &mp->conditions);
    byte_buffer_free(&file);
}

int fuzz_layout(const layout *l, const uint8_t *data, size_t size) { return fuzz_multipart(check, l, data, size); }
