#include "export/safetensors.h"

#include <stdio.h>
#include <stdlib.h>

#include "export/little_endian.h"
#include "export/number.h"
#include "export/quote.h"
#include "export/ties.h"
#include "export/value_json.h"

enum {
    LENGTH_BYTES = 8,
    WIDEST_ELEMENT = 8,
    BUFFER_BYTES = 4096,
    /* Writes that cover whole pages, and whole runs of pages, cost the system much less. */
    LARGE_ALIGNMENT = 64 << 10,
    LARGE_DATA = 64 << 20,
    MOST_HEADER_BYTES = 100000000 /* the safetensors package reads no more */
};

static const char *format_name(tongs_dtype dtype) {
    static const char *const names[] = {[TONGS_BOOL8] = "BOOL",
                                        [TONGS_UINT8] = "U8",
                                        [TONGS_UINT16] = "U16",
                                        [TONGS_UINT32] = "U32",
                                        [TONGS_UINT64] = "U64",
                                        [TONGS_INT8] = "I8",
                                        [TONGS_INT16] = "I16",
                                        [TONGS_INT32] = "I32",
                                        [TONGS_INT64] = "I64",
                                        [TONGS_QUINT8] = "U8",
                                        [TONGS_QINT8] = "I8",
                                        [TONGS_QINT32] = "I32",
                                        [TONGS_FLOAT16] = "F16",
                                        [TONGS_BFLOAT16] = "BF16",
                                        [TONGS_FLOAT32] = "F32",
                                        [TONGS_FLOAT64] = "F64",
                                        [TONGS_COMPLEX64] = "C64",
                                        [TONGS_FLOAT8_E5M2] = "F8_E5M2",
                                        [TONGS_FLOAT8_E4M3FN] = "F8_E4M3",
                                        [TONGS_FLOAT8_E5M2FNUZ] = "F8_E5M2FNUZ",
                                        [TONGS_FLOAT8_E4M3FNUZ] = "F8_E4M3FNUZ",
                                        [TONGS_FLOAT8_E8M0FNU] = "F8_E8M0",
                                        [TONGS_FLOAT4_E2M1FN_X2] = "F4"};
    return (size_t)dtype < sizeof names / sizeof *names ? names[dtype] : NULL;
}

static tongs_dtype dtype_of(const safetensors_plan *plan, size_t row) {
    return chosen_dtype(plan->options.choice, selection_tensor(&plan->selected, row));
}

static uint64_t size_of(const safetensors_plan *plan, size_t row) {
    return chosen_size(plan->options.choice, selection_tensor(&plan->selected, row));
}

static bool is_written(const safetensors_plan *plan, size_t row) { return plan->kept[row] == row; }

const char *safetensors_obstacle(const safetensors_plan *plan, size_t row) {
    const tongs_tensor *tensor = selection_tensor(&plan->selected, row);
    tongs_text name = selection_name(&plan->selected, row);
    tongs_dtype dtype = dtype_of(plan, row);
    if (tongs_tensor_storage(tensor) == NULL) return "is a meta tensor, which has no data";
    if (format_name(dtype) == NULL) return "has a dtype that safetensors lacks";
    if (dtype == TONGS_FLOAT4_E2M1FN_X2 && tongs_tensor_rank(tensor) == 0)
        return "is a packed scalar, which safetensors cannot describe";
    if (text_equals(name, "__metadata__")) return "has a name that safetensors reserves";
    if (!text_is_unicode(name)) return "has a name that is not valid Unicode";
    return NULL;
}

/* ---- Writing ---- */

static void put_entry(sink *out, const safetensors_plan *plan, size_t row) {
    const tongs_tensor *tensor = selection_tensor(&plan->selected, row);
    tongs_dtype dtype = dtype_of(plan, row);
    put_json_text(out, selection_name(&plan->selected, row));
    put(out, ":{\"dtype\":");
    put_json_string(out, format_name(dtype));
    put(out, ",\"shape\":[");
    for (size_t i = 0, rank = tongs_tensor_rank(tensor); i < rank; i++) {
        /* PyTorch counts pairs of four-bit values, and safetensors the values. */
        uint64_t factor = dtype == TONGS_FLOAT4_E2M1FN_X2 && i + 1 == rank ? 2 : 1;
        if (i > 0) put_char(out, ',');
        put_unsigned(out, saturating_product(tongs_tensor_shape(tensor)[i], factor));
    }
    put(out, "],\"data_offsets\":");
    put_numbers(out, (uint64_t[]){plan->offsets[row], plan->offsets[row] + size_of(plan, row)}, 2, ",");
    put_char(out, '}');
}

static void put_metadata(sink *out, const safetensors_plan *plan, size_t file) {
    bool has_values = file == 0 && plan->values != NULL;
    put(out, "{\"format\":\"pt\"");
    if (has_values) {
        put(out, ",\"values\":");
        put_json_text(out, (tongs_text){plan->values, plan->values_size});
    }
    for (size_t row = plan->files[file].first; row < plan->files[file].end && sink_ok(out); row++) {
        if (is_written(plan, row) || plan->kept[row] == SAFETENSORS_UNWRITABLE) continue;
        tongs_text name = selection_name(&plan->selected, row);
        if (text_equals(name, "format") || (has_values && text_equals(name, "values"))) continue;
        put_char(out, ',');
        put_json_text(out, name);
        put_char(out, ':');
        put_json_text(out, selection_name(&plan->selected, plan->kept[row]));
    }
    put_char(out, '}');
}

void write_safetensors_header(sink *out, const safetensors_plan *plan, size_t file) {
    const safetensors_file *f = &plan->files[file];
    uint64_t start = sink_size(out);
    put_little_endian(out, f->header_size - LENGTH_BYTES, LENGTH_BYTES);
    put(out, "{\"__metadata__\":");
    put_metadata(out, plan, file);
    for (size_t row = f->first; row < f->end && sink_ok(out); row++) {
        if (!is_written(plan, row)) continue;
        put_char(out, ',');
        put_entry(out, plan, row);
    }
    put_char(out, '}');
    put_spaces(out,
               (size_t)((start - sink_size(out)) % (f->data_size < LARGE_DATA ? WIDEST_ELEMENT : LARGE_ALIGNMENT)));
    /* A file that starts with byte 0x80 looks like a pickle to other tools. */
    if (((sink_size(out) - start - LENGTH_BYTES) & 0xFF) == 0x80) put_spaces(out, WIDEST_ELEMENT);
}

/* Start one as `{WIDEST_ELEMENT, file->first}`. */
typedef struct data_order {
    size_t width, next;
} data_order;

/* Wider elements go first, so that every tensor is aligned without padding, which the format forbids. */
static bool next_in_data(const safetensors_plan *plan, const safetensors_file *f, data_order *order, size_t *row) {
    for (; order->width > 0; order->width /= 2, order->next = f->first) {
        while (order->next < f->end) {
            *row = order->next++;
            if (is_written(plan, *row) && tongs_dtype_size(dtype_of(plan, *row)) == order->width) return true;
        }
    }
    return false;
}

void write_safetensors(sink *out, const safetensors_plan *plan, size_t file) {
    write_safetensors_header(out, plan, file);
    data_order order = {WIDEST_ELEMENT, plan->files[file].first};
    for (size_t row; sink_ok(out) && next_in_data(plan, &plan->files[file], &order, &row);) {
        const tongs_tensor *tensor = selection_tensor(&plan->selected, row);
        uint64_t infinities = put_dense_copy(out, plan->options.choice, tensor).infinities;
        if (infinities > 0 && plan->options.on_infinities != NULL)
            plan->options.on_infinities(plan->options.user, tensor, infinities);
    }
}

void name_shard(const safetensors_plan *plan, size_t file, char name[SHARD_NAME_BYTES]) {
    (void)snprintf(name, SHARD_NAME_BYTES, "model-%05zu-of-%05zu.safetensors", file + 1, plan->file_count);
}

bool is_shard_name(const char *name) {
    int end = 0;
    (void)sscanf(name, "model-%*[0123456789]-of-%*[0123456789].safetensors%n", &end);
    return end > 0 && name[end] == '\0';
}

void write_shard_index(sink *out, const safetensors_plan *plan) {
    put(out, "{\n  \"metadata\": {\n    \"total_size\": ");
    put_unsigned(out, plan->data_size);
    put(out, "\n  },\n  \"weight_map\": {");
    for (size_t file = 0, listed = 0; file < plan->file_count; file++) {
        char name[SHARD_NAME_BYTES];
        name_shard(plan, file, name);
        for (size_t row = plan->files[file].first; row < plan->files[file].end && sink_ok(out); row++) {
            if (!is_written(plan, row)) continue;
            put(out, listed++ > 0 ? ",\n    " : "\n    ");
            put_json_text(out, selection_name(&plan->selected, row));
            put(out, ": ");
            put_json_string(out, name);
        }
    }
    put(out, "\n  }\n}\n");
}

/* ---- Planning ---- */

static bool refuse(const safetensors_plan *plan, size_t row, tongs_error *error) {
    return set_failure(error, TONGS_E_UNSUPPORTED,
                       "tensor '%s' (%s) %s; choose other tensors with --key, or leave it out with --skip-unwritable",
                       printable(selection_name(&plan->selected, row)).text,
                       tongs_dtype_name(tongs_tensor_dtype(selection_tensor(&plan->selected, row))),
                       safetensors_obstacle(plan, row));
}

static bool choose_rows(safetensors_plan *plan, tongs_error *error) {
    for (size_t row = 0; row < plan->selected.count; row++) {
        plan->offsets[row] = SAFETENSORS_LEFT_OUT;
        plan->kept[row] = safetensors_obstacle(plan, row) == NULL ? row : SAFETENSORS_UNWRITABLE;
        if (!is_written(plan, row) && !plan->options.skips_unwritable) return refuse(plan, row, error);
    }
    tie_rule rule = plan->options.max_shard_size > 0 ? TIES_AS_SAVE_PRETRAINED : TIES_AS_SAVE_MODEL;
    return !plan->options.ties_once || find_ties(&plan->selected, rule, plan->kept, error);
}

/* Fills each shard in turn. A tensor that is larger than a shard may be gets one to itself. */
static void divide_rows(safetensors_plan *plan) {
    uint64_t most = plan->options.max_shard_size, filled = 0;
    plan->file_count = 1;
    for (size_t row = 0; row < plan->selected.count; row++) {
        uint64_t size = is_written(plan, row) ? size_of(plan, row) : 0;
        if (most > 0 && filled > 0 && size > 0 && saturating_sum(filled, size) > most) {
            plan->files[plan->file_count++].first = row;
            filled = 0;
        }
        filled = saturating_sum(filled, size);
        plan->files[plan->file_count - 1].end = row + 1;
    }
}

size_t safetensors_file_of(const safetensors_plan *plan, size_t row) {
    size_t low = 0;
    for (size_t high = plan->file_count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (plan->files[middle].first <= row)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static bool refuse_header(tongs_error *error) {
    return set_failure(error, TONGS_E_UNSUPPORTED,
                       "the header would pass the 100 MB that safetensors reads; convert a part with --key");
}

static bool is_measured(sink *meter, tongs_error *error) {
    if (sink_ok(meter)) return true;
    *error = meter->error;
    return false;
}

static bool lay_out_file(safetensors_plan *plan, size_t file, tongs_error *error) {
    safetensors_file *f = &plan->files[file];
    data_order order = {WIDEST_ELEMENT, f->first};
    for (size_t row; next_in_data(plan, f, &order, &row); plan->count++) {
        plan->offsets[row] = f->data_size;
        f->data_size = saturating_sum(f->data_size, size_of(plan, row));
    }
    plan->data_size = saturating_sum(plan->data_size, f->data_size);
    if (plan->data_size > INT64_MAX - MOST_HEADER_BYTES - LENGTH_BYTES)
        return set_failure(error, TONGS_E_UNSUPPORTED, "the tensors are larger than any file can be");
    char buffer[BUFFER_BYTES];
    sink meter = sink_new(buffer, sizeof buffer, NULL, NULL);
    meter.max_output = LENGTH_BYTES + MOST_HEADER_BYTES;
    meter.payer = plan->selected.document;
    write_safetensors_header(&meter, plan, file);
    f->header_size = sink_size(&meter);
    plan->size = saturating_sum(plan->size, f->header_size + f->data_size);
    return f->header_size <= meter.max_output ? is_measured(&meter, error) : refuse_header(error);
}

static bool keep_json(void *user, const char *data, size_t size, tongs_error *error) {
    safetensors_plan *plan = user;
    if (size > MOST_HEADER_BYTES - plan->values_size) return refuse_header(error);
    if (plan->values_size + size > plan->options.max_scratch)
        return set_failure(error, TONGS_E_LIMIT, "the values are too large to keep; raise --max-memory");
    char *longer = realloc(plan->values, plan->values_size + size);
    if (longer == NULL) return set_out_of_memory(error);
    memcpy(longer + plan->values_size, data, size);
    plan->values = longer;
    plan->values_size += size;
    return true;
}

static bool keep_values(safetensors_plan *plan, tongs_error *error) {
    char buffer[BUFFER_BYTES];
    sink json = sink_new(buffer, sizeof buffer, keep_json, plan);
    json.payer = plan->selected.document;
    json.max_scratch = plan->options.max_scratch;
    write_value_json(&json, tongs_document_root(plan->selected.document), NULL);
    if (sink_flush(&json)) return true;
    *error = json.error;
    return false;
}

static bool measure_index(safetensors_plan *plan, tongs_error *error) {
    char buffer[BUFFER_BYTES];
    sink meter = sink_new(buffer, sizeof buffer, NULL, NULL);
    meter.payer = plan->selected.document;
    write_shard_index(&meter, plan);
    plan->index_size = sink_size(&meter);
    plan->size = saturating_sum(plan->size, plan->index_size);
    return is_measured(&meter, error);
}

bool safetensors_plan_make(safetensors_plan *plan, tensor_selection selected, safetensors_options options,
                           tongs_error *error) {
    bool is_sharded = options.max_shard_size > 0;
    *plan = (safetensors_plan){selected, options, calloc(selected.count + 1, sizeof *plan->kept),
                               calloc(selected.count + 1, sizeof *plan->offsets),
                               .files = calloc(is_sharded ? selected.count + 1 : 1, sizeof *plan->files)};
    if (plan->kept == NULL || plan->offsets == NULL || plan->files == NULL) return set_out_of_memory(error);
    if (!choose_rows(plan, error) || (options.keeps_values && !keep_values(plan, error))) return false;
    divide_rows(plan);
    for (size_t file = 0; file < plan->file_count; file++)
        if (!lay_out_file(plan, file, error)) return false;
    return !is_sharded || measure_index(plan, error);
}

void safetensors_plan_free(safetensors_plan *plan) {
    free(plan->kept);
    free(plan->offsets);
    free(plan->files);
    free(plan->values);
}
