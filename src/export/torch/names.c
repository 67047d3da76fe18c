#include "export/torch/names.h"

#include <inttypes.h>
#include <stdio.h>

#include "export/quote.h"

enum { BYTES_IN_A_STEP = 4, STEPS_FOR_A_NUMBER = 10, LONGEST_BYTES_KEY = 1024 };

void name_free(name_buffer *name) { workspace_release(name->workspace, name->data, name->capacity, 1); }

tongs_text name_text(const name_buffer *name) { return (tongs_text){name->size > 0 ? name->data : "", name->size}; }

void name_add(name_buffer *name, tongs_text text) {
    if (!workspace_spend(name->workspace, 1 + text.size / BYTES_IN_A_STEP)) return;
    char *data = workspace_reserve(name->workspace, name->data, &name->capacity, name->size + text.size + 1, 1);
    if (data == NULL) return;
    memcpy(data + name->size, text.data, text.size);
    name->data = data;
    name->size += text.size;
    data[name->size] = '\0';
}

void name_add_number(name_buffer *name, const char *before, int64_t number) {
    char text[48];
    (void)snprintf(text, sizeof text, "%s%" PRId64, before, number);
    if (workspace_spend(name->workspace, STEPS_FOR_A_NUMBER)) name_add(name, text_from(text));
}

static bool read_bytes(name_buffer *name, const tongs_value *value, uint8_t *into) {
    workspace *w = name->workspace;
    return workspace_ok(w) && tongs_value_read(value, 0, into, (size_t)tongs_value_size(value), w->error) == TONGS_OK;
}

static void add_as_latin_1(name_buffer *name, const tongs_value *key) {
    uint8_t bytes[LONGEST_BYTES_KEY];
    if (!read_bytes(name, key, bytes)) return;
    for (size_t i = 0; i < tongs_value_size(key); i++) {
        char pair[] = {(char)(0xC0 | bytes[i] >> 6), (char)(bytes[i] & 0xBF)};
        name_add(name, bytes[i] < 0x80 ? (tongs_text){(const char *)&bytes[i], 1} : (tongs_text){pair, 2});
    }
}

void name_add_step(name_buffer *name, const step *s, size_t most) {
    tongs_kind kind = tongs_value_kind(s->key);
    tongs_text text = tongs_value_text(s->key);
    if (s->label != NULL)
        name_add(name, text_from(s->label));
    else if (kind == TONGS_TEXT)
        name_add(name, (tongs_text){text.data, text.size < most ? text.size : most});
    else if (kind == TONGS_BYTES && tongs_value_size(s->key) <= LONGEST_BYTES_KEY)
        add_as_latin_1(name, s->key);
    else if (kind == TONGS_NONE)
        name_add(name, text_from("None"));
    else if (kind == TONGS_BOOL)
        name_add(name, text_from(tongs_value_int(s->key) != 0 ? "True" : "False"));
    else
        name_add_number(name, "", kind == TONGS_INT ? tongs_value_int(s->key) : (int64_t)s->index);
}

static uint64_t id_of(workspace *w, tongs_text name) {
    return workspace_spend(w, 4 + name.size / BYTES_IN_A_STEP) ? id_add_text(0, name) : 0;
}

void name_reserve(workspace *w, tongs_text name, id_map *taken) { (void)id_map_set(taken, w, id_of(w, name), 1); }

/* A name's number in the map is the last suffix that it was given. */
bool name_make_unique(name_buffer *name, id_map *taken) {
    workspace *w = name->workspace;
    size_t plain_size = name->size;
    uint64_t plain = id_of(w, name_text(name)), id = plain, suffix = id_map_get(taken, w, plain);
    while (workspace_ok(w) && id_map_get(taken, w, id) != 0) {
        name->size = plain_size;
        name_add_number(name, "#", (int64_t)++suffix);
        id = id_of(w, name_text(name));
    }
    (void)id_map_set(taken, w, id, 1);
    if (id != plain) (void)id_map_set(taken, w, plain, suffix);
    return id != plain;
}
