#include "export/safetensors.h"

#include <stdlib.h>

#include "export/number.h"
#include "export/quote.h"
#include "export/tensors.h"

enum {
    LENGTH_BYTES = 8,
    WIDEST_ELEMENT = 8,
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

tongs_dtype chosen_dtype(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype own = tongs_tensor_dtype(tensor);
    return choice.is_cast && tongs_dtype_is_castable(own) ? choice.target : own;
}

uint64_t chosen_size(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype dtype = chosen_dtype(choice, tensor);
    if (dtype == tongs_tensor_dtype(tensor)) return tongs_tensor_size(tensor);
    return saturating_product(element_count(tensor), tongs_dtype_size(dtype));
}

const char *safetensors_obstacle(dtype_choice choice, const tongs_tensor *tensor) {
    tongs_dtype dtype = chosen_dtype(choice, tensor);
    if (tongs_tensor_storage(tensor) == NULL) return "is a meta tensor, which has no data";
    if (format_name(dtype) == NULL) return "has a dtype that safetensors lacks";
    if (dtype == TONGS_FLOAT4_E2M1FN_X2 && tongs_tensor_rank(tensor) == 0)
        return "is a packed scalar, which safetensors cannot describe";
    if (text_equals(tongs_tensor_name(tensor), "__metadata__")) return "has a name that safetensors reserves";
    if (!text_is_unicode(tongs_tensor_name(tensor))) return "has a name that is not valid Unicode";
    return NULL;
}

static void put_entry(sink *out, const safetensors_plan *plan, const tongs_tensor *tensor, uint64_t offset) {
    tongs_dtype dtype = chosen_dtype(plan->choice, tensor);
    put_json_text(out, tongs_tensor_name(tensor));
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
    put_numbers(out, (uint64_t[]){offset, offset + chosen_size(plan->choice, tensor)}, 2, ",");
    put_char(out, '}');
}

void write_safetensors_header(sink *out, const safetensors_plan *plan) {
    uint64_t start = sink_size(out);
    for (unsigned i = 0; i < LENGTH_BYTES; i++)
        put_char(out, (char)((plan->header_size - LENGTH_BYTES) >> (8 * i) & 0xFF));
    put(out, "{\"__metadata__\":{\"format\":\"pt\"}");
    for (size_t i = 0; i < tongs_tensor_count(plan->document) && sink_ok(out); i++) {
        if (plan->offsets[i] == SAFETENSORS_LEFT_OUT) continue;
        put_char(out, ',');
        put_entry(out, plan, tongs_tensor_at(plan->document, i), plan->offsets[i]);
    }
    put_char(out, '}');
    put_spaces(out,
               (size_t)((start - sink_size(out)) % (plan->data_size < LARGE_DATA ? WIDEST_ELEMENT : LARGE_ALIGNMENT)));
    /* A file that starts with byte 0x80 looks like a pickle to other tools. */
    if (((sink_size(out) - start - LENGTH_BYTES) & 0xFF) == 0x80) put_spaces(out, WIDEST_ELEMENT);
}

static bool refuse(const tongs_tensor *tensor, const char *obstacle, tongs_error *error) {
    char name[200];
    (void)tongs_escape(tongs_tensor_name(tensor).data, tongs_tensor_name(tensor).size, name, sizeof name);
    return set_failure(error, TONGS_E_UNSUPPORTED,
                       "tensor '%s' (%s) %s; choose other tensors with --key, or leave it out with --skip-unwritable",
                       name, tongs_dtype_name(tongs_tensor_dtype(tensor)), obstacle);
}

/* Wider elements go first, so that every tensor is aligned without padding, which the format forbids. */
static void place_tensors(safetensors_plan *plan) {
    for (size_t width = WIDEST_ELEMENT; width > 0; width /= 2) {
        for (size_t i = 0; i < tongs_tensor_count(plan->document); i++) {
            const tongs_tensor *tensor = tongs_tensor_at(plan->document, i);
            if (plan->offsets[i] == SAFETENSORS_LEFT_OUT ||
                tongs_dtype_size(chosen_dtype(plan->choice, tensor)) != width)
                continue;
            plan->offsets[i] = plan->data_size;
            plan->data_size = saturating_sum(plan->data_size, chosen_size(plan->choice, tensor));
            plan->count++;
        }
    }
}

bool safetensors_plan_make(safetensors_plan *plan, const tongs_document *document, dtype_choice choice,
                           bool skip_unwritable, tongs_error *error) {
    size_t count = tongs_tensor_count(document);
    *plan = (safetensors_plan){.document = document, .choice = choice, .offsets = calloc(count + 1, sizeof(uint64_t))};
    if (plan->offsets == NULL) return set_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        const char *obstacle = safetensors_obstacle(choice, tongs_tensor_at(document, i));
        if (obstacle != NULL && !skip_unwritable) return refuse(tongs_tensor_at(document, i), obstacle, error);
        if (obstacle != NULL) plan->offsets[i] = SAFETENSORS_LEFT_OUT;
    }
    place_tensors(plan);
    if (plan->data_size > INT64_MAX - MOST_HEADER_BYTES - LENGTH_BYTES)
        return set_failure(error, TONGS_E_UNSUPPORTED, "the tensors are larger than any file can be");

    char buffer[4096];
    sink meter = sink_new(buffer, sizeof buffer, NULL, NULL);
    meter.max_output = LENGTH_BYTES + MOST_HEADER_BYTES;
    write_safetensors_header(&meter, plan);
    plan->header_size = sink_size(&meter);
    return sink_ok(&meter) ||
           set_failure(error, TONGS_E_UNSUPPORTED,
                       "the header would pass the 100 MB that safetensors reads; convert a part with --key");
}

void safetensors_plan_free(safetensors_plan *plan) { free(plan->offsets); }
