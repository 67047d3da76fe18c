#include "export/tiny_tensors.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "export/elements.h"
#include "export/number.h"
#include "export/quote.h"
#include "export/views.h"

enum {
    MOST_ELEMENTS = 8,
    MOST_DIMENSIONS = 4,
    WIDEST_ELEMENT = 16,
    LARGEST_STORAGE = 1 << 20, /* all of it is read, to check its CRC */
    MOST_TENSORS = 1 << 16,
    LEAST_ROOM = 32,
    STEPS_FOR_A_LOOKUP = 20,
    STEPS_FOR_A_ROUNDING = 50
};

typedef struct tiny_tensor {
    const tongs_tensor *tensor;
    uint64_t key; /* while they are read, the place in the file; then the view_id */
    tongs_status status;
    uint8_t data[MOST_ELEMENTS * WIDEST_ELEMENT]; /* in the working dtype */
} tiny_tensor;

/* The integers of a quantized tensor are not its values. */
static bool is_tiny(const tongs_tensor *tensor) {
    tongs_dtype dtype = tongs_tensor_dtype(tensor);
    if (number_kind_of(dtype) == NUMBER_NONE || dtype == TONGS_QINT8 || dtype == TONGS_QUINT8 || dtype == TONGS_QINT32)
        return false;
    return tongs_tensor_rank(tensor) <= MOST_DIMENSIONS && tongs_tensor_size(tensor) > 0 &&
           element_count(tensor) <= MOST_ELEMENTS && root_of(tensor) != NULL &&
           tongs_storage_size(root_of(tensor)) <= LARGEST_STORAGE;
}

static int compare_keys(const void *a, const void *b) {
    uint64_t first = ((const tiny_tensor *)a)->key, second = ((const tiny_tensor *)b)->key;
    return (first > second) - (first < second);
}

static bool is_damage(tongs_status status) { return status == TONGS_E_CHECKSUM || status == TONGS_E_MALFORMED; }

static bool is_fatal(tongs_status status) { return status == TONGS_E_IO || status == TONGS_E_NOMEM; }

/* A check may read on to the end of a compressed file, so the checks come after all the reads. */
static bool read_all(tiny_tensors *table, tongs_error *error) {
    for (size_t i = 0; i < table->count; i++) {
        tiny_tensor *tiny = &table->all[i];
        tongs_dtype dtype = working_dtype(tongs_tensor_dtype(tiny->tensor));
        size_t size = (size_t)element_count(tiny->tensor) * tongs_dtype_size(dtype);
        tiny->status = tongs_tensor_read_as(tiny->tensor, dtype, 0, tiny->data, size, TONGS_READ_UNCHECKED, error);
        if (is_fatal(tiny->status)) return false;
    }
    for (size_t i = 0; i < table->count; i++) {
        tiny_tensor *tiny = &table->all[i];
        if (tiny->status == TONGS_OK) tiny->status = tongs_storage_verify(tongs_tensor_storage(tiny->tensor), error);
        if (is_fatal(tiny->status)) return false;
    }
    return true;
}

bool tiny_tensors_read(tiny_tensors *table, const tongs_document *document, uint64_t max_memory, tongs_error *error) {
    size_t most = tongs_tensor_count(document) < MOST_TENSORS ? tongs_tensor_count(document) : MOST_TENSORS;
    if (most > max_memory / sizeof *table->all) most = (size_t)(max_memory / sizeof *table->all);
    *table = (tiny_tensors){calloc(most + 1, sizeof *table->all), 0};
    if (table->all == NULL) return set_out_of_memory(error);
    const tongs_tensor *tensor;
    for (size_t i = 0; table->count < most && (tensor = tongs_tensor_at(document, i)) != NULL; i++)
        if (is_tiny(tensor))
            table->all[table->count++] = (tiny_tensor){tensor, .key = tongs_storage_order(root_of(tensor))};
    qsort(table->all, table->count, sizeof *table->all, compare_keys);
    if (!read_all(table, error)) return false;
    for (size_t i = 0; i < table->count; i++) table->all[i].key = view_id(table->all[i].tensor);
    qsort(table->all, table->count, sizeof *table->all, compare_keys);
    return true;
}

void tiny_tensors_free(tiny_tensors *table) { free(table->all); }

/* NULL unless it was read, or found to be damaged. */
static const tiny_tensor *find(sink *out, const tongs_tensor *tensor) {
    if (out->tiny_tensors == NULL || !is_tiny(tensor)) return NULL;
    out->steps += STEPS_FOR_A_LOOKUP;
    const tiny_tensor wanted = {.key = view_id(tensor)};
    const tiny_tensor *found =
        bsearch(&wanted, out->tiny_tensors->all, out->tiny_tensors->count, sizeof wanted, compare_keys);
    if (found == NULL || compare_views(found->tensor, tensor) != 0) return NULL;
    return found->status == TONGS_OK || is_damage(found->status) ? found : NULL;
}

/* ---- Writing ---- */

/* The double of the fewest digits that is the same float32. */
static double shorten_float32(double number, uint64_t *steps) {
    for (int digits = 6; digits <= 9 && isfinite(number); digits++) {
        char text[32];
        *steps += STEPS_FOR_A_ROUNDING;
        (void)snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtof(text, NULL) == (float)number) return strtod(text, NULL);
    }
    return number;
}

static void put_real(sink *out, tongs_dtype dtype, const uint8_t *data, size_t index, bool as_json) {
    double number = real_at(dtype, data, index);
    if (as_json)
        put_json_float(out, number);
    else
        put_float(out,
                  dtype == TONGS_FLOAT64 || dtype == TONGS_COMPLEX128 ? number : shorten_float32(number, &out->steps));
}

static void put_complex(sink *out, tongs_dtype dtype, const uint8_t *data, size_t index, bool as_json) {
    double imaginary = real_at(dtype, data, 2 * index + 1);
    if (as_json) put(out, "{\"$\":\"object\",\"class\":\"builtins.complex\",\"arguments\":[");
    put_real(out, dtype, data, 2 * index, as_json);
    if (as_json || isnan(imaginary) || !signbit(imaginary)) put_char(out, as_json ? ',' : '+');
    put_real(out, dtype, data, 2 * index + 1, as_json);
    put(out, as_json ? "]}" : "j");
}

static void put_element(sink *out, const tiny_tensor *tiny, size_t index, bool as_json) {
    static const char *const truths[2][2] = {{"False", "True"}, {"false", "true"}};
    tongs_dtype dtype = working_dtype(tongs_tensor_dtype(tiny->tensor));
    if (number_kind_of(dtype) == NUMBER_REAL) {
        put_real(out, dtype, tiny->data, index, as_json);
    } else if (number_kind_of(dtype) == NUMBER_COMPLEX) {
        put_complex(out, dtype, tiny->data, index, as_json);
    } else if (dtype == TONGS_BOOL8) {
        put(out, truths[as_json][whole_at(dtype, tiny->data, index).magnitude]);
    } else {
        whole_number number = whole_at(dtype, tiny->data, index);
        if (number.is_negative) put_char(out, '-');
        put_unsigned(out, number.magnitude);
    }
}

/* Writes a bracket for each dimension that starts afresh at the element `index`. */
static void put_brackets(sink *out, const tongs_tensor *tensor, size_t index, char bracket) {
    uint64_t length = 1;
    for (size_t i = tongs_tensor_rank(tensor); i-- > 0;) {
        length *= tongs_tensor_shape(tensor)[i];
        if (length != 0 && index % length == 0) put_char(out, bracket);
    }
}

/* Nested as by tolist(). */
static void put_elements(sink *out, const tiny_tensor *tiny, bool as_json) {
    for (size_t i = 0; i < element_count(tiny->tensor); i++) {
        if (i > 0) put(out, as_json ? "," : ", ");
        put_brackets(out, tiny->tensor, i, '[');
        put_element(out, tiny, i, as_json);
        put_brackets(out, tiny->tensor, i + 1, ']');
    }
}

void put_tiny_tensor(sink *out, const tongs_tensor *tensor, size_t room) {
    const tiny_tensor *tiny = find(out, tensor);
    if (tiny == NULL) return;
    if (tiny->status != TONGS_OK) {
        put_styled(out, STYLE_RED, " (damaged)");
        return;
    }
    char text[1024];
    sink scrap = sink_new(text, sizeof text, NULL, NULL);
    put_elements(&scrap, tiny, false);
    out->steps += sink_steps(&scrap);
    /* A number that was cut would read as another. */
    size_t size = scrap.used, most = room > LEAST_ROOM ? room - strlen(" = ") : LEAST_ROOM;
    if (size > most && element_count(tensor) > 1)
        for (size = most - strlen("..."); size > 0 && text[size - 1] != ' ';) size--;
    put(out, " = ");
    put_bytes(out, text, size);
    if (size < scrap.used) put(out, "...");
}

void put_tiny_tensor_json(sink *out, const tongs_tensor *tensor) {
    const tiny_tensor *tiny = find(out, tensor);
    if (tiny == NULL) return;
    put(out, tiny->status == TONGS_OK ? ",\"value\":" : ",\"damaged\":true");
    if (tiny->status == TONGS_OK) put_elements(out, tiny, true);
}
