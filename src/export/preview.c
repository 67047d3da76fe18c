#include "export/preview.h"

#include "export/dates.h"
#include "export/number.h"
#include "export/paths.h"
#include "export/quote.h"
#include "export/settings.h"
#include "export/tiny_tensors.h"

enum { MOST_INSPECTED = 32, LEAST_ROOM = 24, CLASS_COLUMNS = 100, MOST_BYTES = 120, NOTE_COLUMNS = 20 };
enum { STEPS_PER_VALUE = 6, STEPS_PER_TRIAL = 24 };

const char *kind_word(tongs_kind kind) {
    static const char *const words[] = {
        [TONGS_ABSENT] = "None",   [TONGS_NONE] = "None",           [TONGS_BOOL] = "bool",
        [TONGS_INT] = "int",       [TONGS_BIG_INT] = "int",         [TONGS_FLOAT] = "float",
        [TONGS_TEXT] = "str",      [TONGS_BYTES] = "bytes",         [TONGS_BYTEARRAY] = "bytearray",
        [TONGS_LIST] = "list",     [TONGS_TUPLE] = "tuple",         [TONGS_DICT] = "dict",
        [TONGS_SET] = "set",       [TONGS_FROZENSET] = "frozenset", [TONGS_GLOBAL] = "global",
        [TONGS_OBJECT] = "object", [TONGS_TENSOR] = "tensor",       [TONGS_STORAGE] = "storage"};
    return (size_t)kind < sizeof words / sizeof *words ? words[kind] : "object";
}

static bool is_sequence(tongs_kind kind) {
    return kind == TONGS_LIST || kind == TONGS_TUPLE || kind == TONGS_SET || kind == TONGS_FROZENSET;
}

static bool is_atom(const tongs_value *value) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_OBJECT) return path_text(value).size > 0 || format_date(value, ' ').text[0] != '\0';
    return !is_sequence(kind) && kind != TONGS_DICT && tongs_value_tensor(value) == NULL;
}

static const tongs_value *item_at(const tongs_value *sequence, size_t index) {
    return unwrap_setting(tongs_value_item(sequence, index));
}

static bool starts_with_atoms(sink *out, const tongs_value *sequence) {
    for (size_t i = 0; i < MOST_INSPECTED && i < tongs_value_count(sequence); i++) {
        if (tongs_value_kind(tongs_value_item(sequence, i)) == TONGS_OBJECT) out->steps += STEPS_FOR_A_DATE;
        if (!is_atom(item_at(sequence, i))) return false;
    }
    return true;
}

/* An object that is no more than a call with simple arguments: a range, a decimal, a device. */
static bool is_simple_call(sink *out, const tongs_value *object) {
    return tongs_value_module(object) == NULL && tongs_value_part(object, TONGS_PART_STATE) == NULL &&
           tongs_value_kind(tongs_value_part(object, TONGS_PART_CALLABLE)) != TONGS_OBJECT &&
           tongs_value_count(tongs_value_part(object, TONGS_PART_KEYWORDS)) == 0 &&
           tongs_value_count(tongs_value_part(object, TONGS_PART_ITEMS)) == 0 &&
           tongs_value_count(tongs_value_part(object, TONGS_PART_ENTRIES)) == 0 &&
           starts_with_atoms(out, tongs_value_part(object, TONGS_PART_ARGUMENTS));
}

static void put_note(sink *out, uint64_t count, const char *noun) {
    put_style(out, STYLE_DIM);
    put(out, " (");
    put_counted(out, count, noun);
    put_char(out, ')');
    put_style(out, STYLE_PLAIN);
}

/* The room for content that is shortened, and followed by a note of its size. */
static size_t room_before_note(size_t room) {
    return room > LEAST_ROOM + NOTE_COLUMNS ? room - NOTE_COLUMNS : LEAST_ROOM;
}

static void put_text_preview(sink *out, tongs_text text, size_t room) {
    if (room < LEAST_ROOM) room = LEAST_ROOM;
    bool fits = text.size / 4 < room && escaped_width(text, room) + 2 <= room;
    put_char(out, '"');
    put_shortened(out, text, fits ? room : room_before_note(room) - 2);
    put_char(out, '"');
    if (!fits) put_note(out, text.size, "byte");
}

static void put_bytes_preview(sink *out, const tongs_value *value, size_t room) {
    uint8_t bytes[MOST_BYTES];
    uint64_t size = tongs_value_size(value), start = sink_size(out);
    size_t count = size < sizeof bytes ? (size_t)size : sizeof bytes, shown = 0;
    if (!sink_ok(out) || tongs_value_read(value, 0, bytes, count, &out->error) != TONGS_OK) return;
    put(out, "b\"");
    for (; shown < count && sink_size(out) - start + 4 < room_before_note(room); shown++)
        put_escaped(out, (tongs_text){(const char *)&bytes[shown], 1});
    put(out, shown < size ? "...\"" : "\"");
    if (shown < size) put_note(out, size, "byte");
}

void put_tensor_summary(sink *out, const tongs_tensor *tensor) {
    put(out, tongs_dtype_name(tongs_tensor_dtype(tensor)));
    put_char(out, ' ');
    put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ", ");
    tongs_text device = tongs_tensor_device(tensor);
    if (device.size == 0 || text_equals(device, "cpu")) return;
    put(out, " on ");
    put_shortened(out, device, LEAST_ROOM);
}

static void put_class(sink *out, const tongs_value *value) {
    tongs_text name = tongs_value_class(value);
    put_shortened(out, name.size > 0 ? name : text_from(kind_word(tongs_value_kind(value))), CLASS_COLUMNS);
}

static void put_object(sink *out, const tongs_value *object, size_t room) {
    date_text date = format_date(object, ' ');
    if (date.text[0] != '\0') {
        out->steps += STEPS_FOR_A_DATE;
        put(out, date.text);
    } else if (path_text(object).size > 0) {
        put(out, "path ");
        put_text_preview(out, path_text(object), room > strlen("path ") ? room - strlen("path ") : 0);
    } else {
        put_class(out, object);
    }
}

static void put_tensor(sink *out, const tongs_value *value, size_t room) {
    uint64_t start = sink_size(out);
    put(out, text_equals(tongs_value_class(value), "numpy.ndarray") ? "array" : kind_word(tongs_value_kind(value)));
    put_char(out, ' ');
    put_tensor_summary(out, tongs_value_tensor(value));
    uint64_t used = sink_size(out) - start;
    put_tiny_tensor(out, tongs_value_tensor(value), used < room ? room - (size_t)used : 0);
}

/* Writes an atom, or names any other value. */
static void put_alone(sink *out, const tongs_value *value, size_t room) {
    out->steps += STEPS_PER_VALUE;
    switch (tongs_value_kind(value)) {
    case TONGS_ABSENT:
    case TONGS_NONE: put(out, "None"); break;
    case TONGS_BOOL: put(out, tongs_value_int(value) != 0 ? "True" : "False"); break;
    case TONGS_INT: put_signed(out, tongs_value_int(value)); break;
    case TONGS_BIG_INT:
        if (tongs_value_size(value) <= LEAST_ROOM && put_big_decimal(out, value)) break;
        put(out, "int");
        put_note(out, tongs_value_size(value), "byte");
        break;
    case TONGS_FLOAT: put_float(out, tongs_value_float(value)); break;
    case TONGS_TEXT: put_text_preview(out, tongs_value_text(value), room); break;
    case TONGS_BYTES:
    case TONGS_BYTEARRAY: put_bytes_preview(out, value, room); break;
    case TONGS_GLOBAL: put_class(out, value); break;
    case TONGS_OBJECT: put_object(out, value, room); break;
    case TONGS_TENSOR:
    case TONGS_STORAGE: put_tensor(out, value, room); break;
    default: put_class(out, value); put_note(out, tongs_value_count(value), "item");
    }
}

/* Returns whether every item was written. `after_one` follows an only item. */
static bool put_items(sink *out, const tongs_value *sequence, const char *brackets, const char *after_one,
                      size_t room) {
    size_t count = tongs_value_count(sequence), shown = 0;
    uint64_t start = sink_size(out);
    put_char(out, brackets[0]);
    for (; shown < count && shown < MOST_INSPECTED; shown++) {
        size_t used = (size_t)(sink_size(out) - start);
        if (shown > 0 && used + 8 > (count > 4 ? room_before_note(room) : room)) break;
        if (shown > 0) put(out, ", ");
        put_alone(out, item_at(sequence, shown), used + 3 < room ? room - used - 3 : 0);
    }
    if (shown < count) put(out, ", ...");
    if (count == 1) put(out, after_one);
    put_char(out, brackets[1]);
    if (shown < count) put_note(out, count, "item");
    return shown == count;
}

static const char *brackets_of(tongs_kind kind) {
    if (kind == TONGS_LIST) return "[]";
    return kind == TONGS_TUPLE ? "()" : "{}";
}

/* Writes the value on one line and returns true, if it is flat enough. A call must show all its arguments. */
static bool put_flat(sink *out, const tongs_value *value, size_t room) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_OBJECT) {
        size_t name = escaped_width(tongs_value_class(value), room);
        put_class(out, value);
        return put_items(out, tongs_value_part(value, TONGS_PART_ARGUMENTS), "()", "", room - name);
    }
    (void)put_items(out, value, brackets_of(kind), kind == TONGS_TUPLE ? "," : "", room);
    return true;
}

/* The trial is charged to `out`. */
static bool is_flat(sink *out, const tongs_value *value, size_t room) {
    tongs_kind kind = tongs_value_kind(value);
    if (kind == TONGS_DICT) return tongs_value_count(value) == 0;
    out->steps += tongs_value_count(value) < MOST_INSPECTED ? tongs_value_count(value) : MOST_INSPECTED;
    if (kind != TONGS_OBJECT) return is_sequence(kind) && starts_with_atoms(out, value);
    char scrap[256];
    sink trial = sink_new(scrap, sizeof scrap, NULL, NULL);
    bool fits = is_simple_call(out, value) && put_flat(&trial, value, room);
    out->steps += STEPS_PER_TRIAL + sink_steps(&trial);
    sink_take_failure(out, &trial);
    return fits;
}

bool preview_suffices(sink *out, const tongs_value *value, size_t room) {
    return is_atom(value) || is_flat(out, value, room);
}

void put_preview(sink *out, const tongs_value *value, size_t room) {
    if (!is_atom(value) && is_flat(out, value, room))
        (void)put_flat(out, value, room);
    else
        put_alone(out, value, room);
}
