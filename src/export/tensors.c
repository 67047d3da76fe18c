#include "export/tensors.h"

#include "export/losses.h"
#include "export/number.h"
#include "export/quote.h"
#include "export/views.h"

/* Writes where the first element lies in the file, or `absent` if it is not stored plainly there. */
static void put_file_offset(sink *out, const tongs_tensor *tensor, const char *absent) {
    const tongs_storage *storage = tongs_tensor_storage(tensor);
    uint64_t offset = 0;
    tongs_error error;
    tongs_status status = storage == NULL ? TONGS_E_NOT_FOUND : tongs_storage_file_offset(storage, &offset, &error);
    if (status == TONGS_OK)
        put_unsigned(out, offset + tongs_tensor_offset(tensor));
    else if (status == TONGS_E_NOT_FOUND)
        put(out, absent);
    else if (sink_ok(out))
        out->error = error;
}

static const tongs_tensor *tensor_in(const void *listing, size_t row) {
    return selection_tensor(&((const tensor_listing *)listing)->selected, row);
}

static tongs_text name_cell(const void *listing, size_t row) {
    return selection_name(&((const tensor_listing *)listing)->selected, row);
}
static tongs_text device_cell(const void *listing, size_t row) { return tongs_tensor_device(tensor_in(listing, row)); }

/* Tensors of one shape mostly share its array. */
static bool is_like_the_last(const void *listing, size_t row) {
    const tongs_tensor *last = tensor_in(listing, row - 1), *tensor = tensor_in(listing, row);
    return tongs_tensor_shape(tensor) == tongs_tensor_shape(last) &&
           tongs_tensor_rank(tensor) == tongs_tensor_rank(last) &&
           tongs_tensor_dtype(tensor) == tongs_tensor_dtype(last);
}

static void dtype_cell(sink *out, const void *listing, size_t row) {
    put(out, tongs_dtype_name(tongs_tensor_dtype(tensor_in(listing, row))));
}

static void shape_cell(sink *out, const void *listing, size_t row) {
    const tongs_tensor *tensor = tensor_in(listing, row);
    put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ", ");
}

static void size_cell(sink *out, const void *listing, size_t row) {
    put_size(out, tongs_tensor_size(tensor_in(listing, row)));
}

static void offset_cell(sink *out, const void *listing, size_t row) {
    put_file_offset(out, tensor_in(listing, row), "-");
}

static void checksum_cell(sink *out, const void *listing, size_t row) {
    if (tongs_tensor_storage(tensor_in(listing, row)) == NULL)
        put_char(out, '-');
    else
        put_hex(out, ((const tensor_listing *)listing)->checksums[row], 8);
}

static void put_cell(sink *out, const tensor_listing *listing, size_t row, statistic which) {
    put_statistic(out, &listing->statistics[row], tensor_in(listing, row), which);
}

static void min_cell(sink *out, const void *listing, size_t row) { put_cell(out, listing, row, STAT_MIN); }
static void max_cell(sink *out, const void *listing, size_t row) { put_cell(out, listing, row, STAT_MAX); }
static void mean_cell(sink *out, const void *listing, size_t row) { put_cell(out, listing, row, STAT_MEAN); }
static void nan_cell(sink *out, const void *listing, size_t row) { put_cell(out, listing, row, STAT_NAN); }
static void inf_cell(sink *out, const void *listing, size_t row) { put_cell(out, listing, row, STAT_INF); }

static void add_statistics_columns(grid *g) {
    static const column columns[] = {{"MIN", .put = min_cell, .to_the_right = true},
                                     {"MAX", .put = max_cell, .to_the_right = true},
                                     {"MEAN", .put = mean_cell, .to_the_right = true},
                                     {"NAN", .put = nan_cell, .to_the_right = true},
                                     {"INF", .put = inf_cell, .to_the_right = true}};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) g->columns[g->column_count++] = columns[i];
}

tensor_table measure_tensors_table(sink *out, const tensor_listing *listing) {
    size_t count = listing->selected.count;
    uint64_t elements = 0, bytes = 0;
    bool all_on_cpu = true;
    for (size_t i = 0; i < count; i++) {
        const tongs_tensor *tensor = tensor_in(listing, i);
        elements = saturating_sum(elements, element_count(tensor));
        bytes = saturating_sum(bytes, tongs_tensor_size(tensor));
        all_on_cpu = all_on_cpu && text_equals(tongs_tensor_device(tensor), "cpu");
    }
    grid g = {{{"NAME", .text = name_cell},
               {"DTYPE", .put = dtype_cell},
               {"SHAPE", .put = shape_cell},
               {"SIZE", .put = size_cell, .to_the_right = true}},
              .column_count = 4,
              .row_count = count,
              .subject = listing};
    if (!all_on_cpu) g.columns[g.column_count++] = (column){"DEVICE", .text = device_cell};
    if (listing->with_offsets)
        g.columns[g.column_count++] = (column){"OFFSET", .put = offset_cell, .to_the_right = true};
    if (listing->checksums != NULL) g.columns[g.column_count++] = (column){"CRC32", .put = checksum_cell};
    if (listing->statistics != NULL) add_statistics_columns(&g);
    if (g.column_count == 4) g.repeats = is_like_the_last;
    measure_columns(out, &g);
    return (tensor_table){g, elements, bytes};
}

void write_tensors_table(sink *out, const tensor_table *table) {
    const tensor_listing *listing = table->grid.subject;
    if (listing->selected.count > 0) write_columns(out, &table->grid);
    put_counted(out, listing->selected.count, "tensor");
    put(out, ", ");
    put_counted(out, table->elements, "element");
    put(out, ", ");
    put_size(out, table->bytes);
    put(out, " (");
    put(out, tongs_report_format(tongs_document_report(listing->selected.document)));
    put(out, ")\n");
}

static void put_tensor_json(sink *out, const tensor_listing *listing, size_t row) {
    static const char *const roles[] = {
        [TONGS_ROLE_TENSOR] = "tensor", [TONGS_ROLE_PARAMETER] = "parameter", [TONGS_ROLE_BUFFER] = "buffer"};
    const tongs_tensor *tensor = tensor_in(listing, row);
    const tongs_storage *storage = tongs_tensor_storage(tensor);
    put(out, "{\"name\":");
    put_json_text(out, name_cell(listing, row));
    put(out, ",\"dtype\":");
    put_json_string(out, tongs_dtype_name(tongs_tensor_dtype(tensor)));
    put(out, ",\"shape\":");
    put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ",");
    put(out, ",\"stride\":");
    put_numbers(out, tongs_tensor_strides(tensor), tongs_tensor_rank(tensor), ",");
    if (storage == NULL) {
        put(out, ",\"storage\":null,\"byte_offset\":null");
    } else {
        put(out, ",\"storage\":");
        put_unsigned(out, tongs_storage_number(storage));
        put(out, ",\"byte_offset\":");
        put_unsigned(out, offset_in_root(tensor));
    }
    put(out, ",\"device\":");
    put_json_text(out, tongs_tensor_device(tensor));
    put(out, ",\"role\":");
    put_json_string(out, roles[tongs_tensor_role(tensor)]);
    if (listing->with_offsets) {
        put(out, ",\"file_offset\":");
        put_file_offset(out, tensor, "null");
    }
    if (listing->checksums != NULL && storage == NULL) put(out, ",\"crc32\":null");
    if (listing->checksums != NULL && storage != NULL) {
        put(out, ",\"crc32\":\"");
        put_hex(out, listing->checksums[row], 8);
        put_char(out, '"');
    }
    if (listing->statistics != NULL) {
        put(out, ",\"stats\":");
        put_statistics_json(out, &listing->statistics[row], tensor);
    }
    put_char(out, '}');
}

void write_tensors_json(sink *out, const tensor_listing *listing) {
    put(out, "{\"format\":");
    put_json_string(out, tongs_report_format(tongs_document_report(listing->selected.document)));
    put(out, ",\"tensors\":[");
    for (size_t i = 0; i < listing->selected.count && sink_ok(out); i++) {
        if (i > 0) put_char(out, ',');
        put_tensor_json(out, listing, i);
    }
    put(out, "],\"unlisted_arrays\":");
    put_unlisted_json(out, &listing->unlisted);
    if (listing->with_losses) put_losses_json(out, &listing->selected);
    put(out, "}\n");
}
