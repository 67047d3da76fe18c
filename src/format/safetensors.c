#include "format/safetensors.h"

#include <inttypes.h>

#include "format/json/literal.h"
#include "rebuild/tensors.h"

enum { LONGEST_HEADER = 100000000 }; /* the format's own limit */

static bool read_range(const heap *h, value entry, uint64_t *start, uint64_t *end) {
    values range = contents_of(member_of(h, entry, "data_offsets"));
    return range.count == 2 && as_count(range.at[0], start) && as_count(range.at[1], end) && *start <= *end;
}

/* How many bytes of data the header accounts for. */
static bool measure_data(const heap *h, value header, uint64_t *total, uint64_t *furthest) {
    values entries = contents_of(header);
    for (size_t i = 0; i < entries.count; i += 2) {
        if (is_text(entries.at[i], "__metadata__")) continue;
        uint64_t start, end;
        if (!read_range(h, entries.at[i + 1], &start, &end)) return false;
        *total = saturating_add(*total, end - start);
        *furthest = larger(*furthest, end);
    }
    return true;
}

static bool has_sound_header(session *s, extent bytes, uint64_t size) {
    tongs_error error;
    span text;
    uint64_t total = 0, furthest = 0, left = bytes.size - 8 - size;
    value header = NO_VALUE;
    if (load_extent(s->heap, extent_part(bytes, 8, size), &text, &error))
        header = parse_literal(s->heap, text, NOTATION_JSON, &error);
    if (!exists(header)) session_check(s, error.status == TONGS_E_MALFORMED, &error);
    if (!exists(header) || !measure_data(s->heap, header, &total, &furthest)) return false;
    if (total == left && furthest == left) return true;
    bool has_tail = total == furthest && furthest < left;
    if (has_tail)
        report_note(s->report, RULE_MALFORMED, 8 + size + furthest, NULL,
                    "%" PRIu64 " bytes follow the last tensor of this safetensors file", left - furthest);
    else
        report_note(s->report, RULE_MALFORMED, 8 + size, NULL, "this safetensors file is %s",
                    furthest > left ? "truncated; download it again"
                                    : "damaged: its header does not account for its data");
    return s->report->salvages && total == furthest;
}

bool starts_as_safetensors(span head) {
    uint64_t size = head.size >= SAFETENSORS_HEAD ? load_le64((const uint8_t *)head.data) : 0;
    return size >= 2 && size <= LONGEST_HEADER && starts_as_json_object(span_after(head, 8));
}

bool is_safetensors(session *s, extent bytes, span head) {
    if (!starts_as_safetensors(head)) return false;
    uint64_t size = load_le64((const uint8_t *)head.data);
    if (size > bytes.size - 8) return false;
    heap aside, *outer = session_step_aside(s, &aside);
    bool is_sound = has_sound_header(s, bytes, size);
    session_step_back(s, outer);
    return is_sound;
}

bool safetensors_open(heap *h, extent bytes, safetensors_file *out, tongs_error *error) {
    uint8_t length[8];
    span text;
    if (!extent_read(bytes, 0, length, sizeof length, error)) return false;
    uint64_t size = load_le64(length);
    if (!range_fits(sizeof length, size, bytes.size)) return MALFORMED(error, 0, "the safetensors header is truncated");
    if (!load_extent(h, extent_part(bytes, sizeof length, size), &text, error)) return false;
    out->data = extent_after(bytes, sizeof length + size);
    out->header = parse_literal(h, text, NOTATION_JSON, error);
    return exists(out->header);
}

static bool read_dtype(value name, tongs_dtype *dtype) {
    static const struct {
        const char *name;
        tongs_dtype dtype;
    } dtypes[] = {
        {"BOOL", TONGS_BOOL8},
        {"U8", TONGS_UINT8},
        {"U16", TONGS_UINT16},
        {"U32", TONGS_UINT32},
        {"U64", TONGS_UINT64},
        {"I8", TONGS_INT8},
        {"I16", TONGS_INT16},
        {"I32", TONGS_INT32},
        {"I64", TONGS_INT64},
        {"F16", TONGS_FLOAT16},
        {"BF16", TONGS_BFLOAT16},
        {"F32", TONGS_FLOAT32},
        {"F64", TONGS_FLOAT64},
        {"C64", TONGS_COMPLEX64},
        {"F8_E5M2", TONGS_FLOAT8_E5M2},
        {"F8_E4M3", TONGS_FLOAT8_E4M3FN},
        {"F8_E5M2FNUZ", TONGS_FLOAT8_E5M2FNUZ},
        {"F8_E4M3FNUZ", TONGS_FLOAT8_E4M3FNUZ},
        {"F8_E8M0", TONGS_FLOAT8_E8M0FNU},
        {"F4", TONGS_FLOAT4_E2M1FN_X2},
    };
    for (size_t i = 0; i < COUNT_OF(dtypes); i++) {
        *dtype = dtypes[i].dtype;
        if (is_text(name, dtypes[i].name)) return true;
    }
    return false;
}

static value wrong_size(span name, tongs_error *error) {
    error_set(error, TONGS_E_MALFORMED, 0, "the safetensors header gives `%.*s` the wrong size", QUOTED(name));
    return NO_VALUE;
}

/* safetensors counts four-bit values, and PyTorch pairs of them. */
static const uint64_t *shape_in_pairs(heap *h, const geometry *g, span name, tongs_error *error) {
    if (g->rank == 0 || g->shape[g->rank - 1] % 2 != 0) {
        error_set(error, TONGS_E_UNSUPPORTED, 0, "the rows of `%.*s` are not whole pairs of four-bit values",
                  QUOTED(name));
        return NULL;
    }
    uint64_t *shape = arena_array(&h->arena, g->rank, sizeof *shape, error);
    for (size_t i = 0; shape != NULL && i < g->rank; i++) shape[i] = g->shape[i] / (i + 1 < g->rank ? 1 : 2);
    return shape;
}

static value read_tensor(heap *h, const safetensors_file *file, span name, value entry, tongs_error *error) {
    uint64_t start, end;
    geometry g = {0};
    if (!read_range(h, entry, &start, &end) || (end > file->data.size && !file->may_be_cut)) {
        error_set(error, TONGS_E_MALFORMED, 0, "the safetensors header lacks `%.*s`", QUOTED(name));
        return NO_VALUE;
    }
    if (!read_dtype(member_of(h, entry, "dtype"), &g.dtype)) {
        error_set(error, TONGS_E_UNSUPPORTED, 0, "the safetensors dtype of `%.*s` is not understood", QUOTED(name));
        return NO_VALUE;
    }
    g.shape = read_dimensions(h, member_of(h, entry, "shape"), &g.rank, error);
    if (g.shape != NULL && g.dtype == TONGS_FLOAT4_E2M1FN_X2) g.shape = shape_in_pairs(h, &g, name, error);
    if (g.shape == NULL) return NO_VALUE;
    value storage = end > file->data.size
                        ? lost_storage(h, g.dtype, (end - start) / tongs_dtype_size(g.dtype), error)
                        : storage_over(h, extent_part(file->data, start, end - start), g.dtype, false, error);
    value tensor = tensor_value(h, storage, &g, error);
    if (exists(tensor) ? as_tensor(tensor)->size == end - start : error->status != TONGS_E_MALFORMED) return tensor;
    return wrong_size(name, error);
}

value safetensors_tensor(heap *h, const safetensors_file *file, span name, uint64_t size, tongs_error *error) {
    value tensor = read_tensor(h, file, name, dict_find(h->arena.budget, file->header, name), error);
    return !exists(tensor) || as_tensor(tensor)->size == size ? tensor : wrong_size(name, error);
}

static bool add_tensors(heap *h, const safetensors_file *file, parsed_file *found, tongs_error *error) {
    for (values entries = contents_of(file->header); entries.count > 0; entries = values_after(entries, 2)) {
        span name = text_of(entries.at[0]);
        if (span_is(name, "__metadata__")) {
            if (!dict_put(h, &found->details, SPAN("metadata"), entries.at[1], error)) return false;
            continue;
        }
        if (exists(dict_find(h->arena.budget, found->root, name)))
            return MALFORMED(error, 0, "two shards hold `%.*s`", QUOTED(name));
        value entry[2] = {entries.at[0], read_tensor(h, file, name, entries.at[1], error)};
        if (!exists(entry[1]) || !collection_add(h, &found->root, TONGS_DICT, (values){entry, 2}, error)) return false;
    }
    return true;
}

bool read_safetensors(heap *h, bool salvages, parsed_file *found, tongs_error *error) {
    if (!collection_add(h, &found->root, TONGS_DICT, no_values(), error)) return false;
    for (values files = contents_of(found->safetensors); files.count > 0; files = values_after(files, 1)) {
        extent bytes;
        safetensors_file file = {.may_be_cut = salvages};
        if (!bytes_extent(h, files.at[0], &bytes, error) || !safetensors_open(h, bytes, &file, error) ||
            !add_tensors(h, &file, found, error))
            return false;
    }
    for (values named = contents_of(found->weight_map); !salvages && named.count > 0; named = values_after(named, 2))
        if (!exists(dict_find(h->arena.budget, found->root, text_of(named.at[0]))))
            return MALFORMED(error, 0, "the shard `%.*s` lacks `%.*s`", QUOTED(text_of(named.at[1])),
                             QUOTED(text_of(named.at[0])));
    return true;
}
