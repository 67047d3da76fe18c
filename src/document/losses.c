#include "document/losses.h"

#include <stdio.h>

#include "pickle/collection.h"
#include "rebuild/tensors.h"
#include "tensor/view.h"

bool find_damage(tongs_document *d, const tongs_tensor *t, const char **cause, tongs_error *error) {
    *cause = NULL;
    if (!budget_work(d->heap.arena.budget, STEPS_PER_FINDING, error)) return false;
    tongs_status status = tongs_storage_verify(t->storage, error);
    if (status == TONGS_OK && !view_is_readable(t, error) && error->status == TONGS_E_MALFORMED) status = error->status;
    if (status == TONGS_OK) return true;
    if (status != TONGS_E_MALFORMED && status != TONGS_E_CHECKSUM && status != TONGS_E_UNSUPPORTED) return false;
    char text[sizeof error->cause + sizeof error->record + 16];
    if (error->record[0] != '\0')
        (void)snprintf(text, sizeof text, "%s (record %s)", error->cause, error->record);
    else
        (void)snprintf(text, sizeof text, "%s", error->cause);
    *cause = arena_copy(&d->heap.arena, span_of(text), error);
    return *cause != NULL;
}

bool add_loss(tongs_document *d, span name, const char *cause, tongs_error *error) {
    if (!budget_use(d->heap.arena.budget, name.size, error)) return false; /* as the name of a listed tensor costs */
    tongs_loss loss = {{arena_copy(&d->heap.arena, name, error), name.size}, cause};
    return loss.name.data != NULL && VECTOR_PUSH(d->heap.arena.budget, &d->losses, loss, error);
}

bool add_absent_weights(heap *h, value weight_map, value *root, tongs_error *error) {
    for (values named = contents_of(weight_map); named.count > 0; named = values_after(named, 2)) {
        if (exists(dict_find(h->arena.budget, *root, text_of(named.at[0])))) continue;
        value entry[2] = {named.at[0], lost_storage(h, TONGS_UINT8, 1, error)};
        if (!exists(entry[1]) || !collection_add(h, root, TONGS_DICT, (values){entry, 2}, error)) return false;
    }
    return true;
}

void make_lost(value v) {
    static const object_parts lost_parts = {.label = "tongs.Lost"};
    object *o = as_object(v);
    o->head.shown_as = TONGS_OBJECT;
    o->head.form = FORM_BARE;
    o->head.owns_parts = false;
    o->parts = &lost_parts;
    o->callable = NO_VALUE;
}

const tongs_loss *tongs_loss_at(const tongs_document *document, size_t index) {
    return index < document->losses.count ? &document->losses.items[index] : NULL;
}
