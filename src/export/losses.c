#include "export/losses.h"

#include "export/quote.h"

bool is_lost_tensor(const tongs_value *value) {
    return tongs_value_kind(value) == TONGS_OBJECT && text_equals(tongs_value_class(value), "tongs.Lost") &&
           tongs_value_part(value, TONGS_PART_CALLABLE) == NULL;
}

bool lacks_checksum(const tongs_tensor *tensor) {
    return tongs_tensor_size(tensor) > 0 && tongs_tensor_storage(tensor) != NULL &&
           !tongs_storage_has_checksum(tongs_tensor_storage(tensor));
}

void put_losses_json(sink *out, const tensor_selection *selected) {
    const tongs_loss *loss;
    put(out, ",\"lost\":[");
    for (size_t i = 0; (loss = tongs_loss_at(selected->document, i)) != NULL && sink_ok(out); i++) {
        put(out, i > 0 ? ",{\"name\":" : "{\"name\":");
        put_json_text(out, loss->name);
        put(out, ",\"cause\":");
        put_json_string(out, loss->cause);
        put_char(out, '}');
    }
    put(out, "],\"without_checksum\":[");
    for (size_t row = 0, written = 0; row < selected->count && sink_ok(out); row++) {
        if (!lacks_checksum(selection_tensor(selected, row))) continue;
        if (written++ > 0) put_char(out, ',');
        put_json_text(out, selection_name(selected, row));
    }
    put_char(out, ']');
}
