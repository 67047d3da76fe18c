#include "export/comparison.h"

#include <math.h>
#include <stdlib.h>

#include "export/number.h"
#include "export/quote.h"
#include "export/statistics.h"
#include "export/views.h"

enum { STEPS_FOR_AN_ELEMENT = 2, BYTES_IN_A_STEP = 32 };

static void match_names(comparison *c, const tensor_selection sides[2], named_row *const sorted[2], bool *is_matched) {
    for (size_t row = 0; row < sides[0].count; row++)
        c->pairs[c->count++] =
            (tensor_pair){selection_name(&sides[0], row), .tensors = {selection_tensor(&sides[0], row)}};
    for (size_t i = 0, j = 0; i < sides[0].count && j < sides[1].count;) {
        int order = compare_texts(sorted[0][i].name, sorted[1][j].name);
        if (order == 0) {
            c->pairs[sorted[0][i].row].tensors[1] = selection_tensor(&sides[1], sorted[1][j].row);
            is_matched[sorted[1][j].row] = true;
        }
        i += order <= 0;
        j += order >= 0;
    }
    for (size_t row = 0; row < sides[1].count; row++)
        if (!is_matched[row])
            c->pairs[c->count++] =
                (tensor_pair){selection_name(&sides[1], row), .tensors = {NULL, selection_tensor(&sides[1], row)}};
}

bool comparison_pair_up(comparison *c, const tensor_selection sides[2], tongs_error *error) {
    named_row *sorted[2] = {selection_sorted(&sides[0], error), selection_sorted(&sides[1], error)};
    bool *is_matched = calloc(sides[1].count + 1, sizeof *is_matched);
    c->count = 0;
    c->pairs = calloc(sides[0].count + sides[1].count + 1, sizeof *c->pairs);
    bool ok = sorted[0] != NULL && sorted[1] != NULL && is_matched != NULL && c->pairs != NULL;
    if (ok) match_names(c, sides, sorted, is_matched);
    free(sorted[0]);
    free(sorted[1]);
    free(is_matched);
    return ok || set_out_of_memory(error);
}

/* ---- Values ---- */

static tongs_dtype dtype_in(const tensor_pair *pair, size_t side) { return tongs_tensor_dtype(pair->tensors[side]); }
static bool has_both(const tensor_pair *pair) { return pair->tensors[0] != NULL && pair->tensors[1] != NULL; }
static bool holds_numbers(tongs_dtype dtype) { return number_kind_of(dtype) != NUMBER_NONE; }

bool pair_has_values(const tensor_pair *pair) {
    if (!has_both(pair) || root_of(pair->tensors[0]) == NULL || root_of(pair->tensors[1]) == NULL) return false;
    return have_same_shape(pair->tensors[0], pair->tensors[1]) &&
           (dtype_in(pair, 0) == dtype_in(pair, 1) ||
            (holds_numbers(dtype_in(pair, 0)) && holds_numbers(dtype_in(pair, 1))));
}

static double distance_of_reals(double a, double b) { return a == b || (isnan(a) && isnan(b)) ? 0 : fabs(a - b); }

/* Two integers that a double cannot tell apart still differ. */
static double distance_of_wholes(whole_number a, whole_number b) {
    if (a.is_negative != b.is_negative) return (double)a.magnitude + (double)b.magnitude;
    return (double)(a.magnitude > b.magnitude ? a.magnitude - b.magnitude : b.magnitude - a.magnitude);
}

typedef struct operand {
    tongs_dtype dtype;
    number_kind kind;
    const void *data;
} operand;

static double part_at(const operand *o, size_t index, size_t part) {
    if (o->kind == NUMBER_COMPLEX) return real_at(o->dtype, o->data, 2 * index + part);
    return part == 0 ? real_at(o->dtype, o->data, index) : 0;
}

static double distance_at(const operand *a, const operand *b, size_t index) {
    if (a->kind < NUMBER_REAL && b->kind < NUMBER_REAL)
        return distance_of_wholes(whole_at(a->dtype, a->data, index), whole_at(b->dtype, b->data, index));
    double real = distance_of_reals(part_at(a, index, 0), part_at(b, index, 0));
    if (a->kind != NUMBER_COMPLEX && b->kind != NUMBER_COMPLEX) return real;
    return hypot(real, distance_of_reals(part_at(a, index, 1), part_at(b, index, 1)));
}

uint64_t pair_compare(tensor_pair *pair, const void *const pieces[2], size_t count, double tolerance) {
    operand a = {working_dtype(dtype_in(pair, 0)), number_kind_of(dtype_in(pair, 0)), pieces[0]};
    operand b = {working_dtype(dtype_in(pair, 1)), number_kind_of(dtype_in(pair, 1)), pieces[1]};
    size_t size = count * tongs_dtype_size(a.dtype);
    if (a.dtype == b.dtype && memcmp(a.data, b.data, size) == 0) return size / BYTES_IN_A_STEP;
    for (size_t i = 0; a.kind == NUMBER_NONE && i < size; i++)
        pair->differing += ((const uint8_t *)a.data)[i] != ((const uint8_t *)b.data)[i];
    for (size_t i = 0; a.kind != NUMBER_NONE && i < count; i++) {
        double distance = distance_at(&a, &b, i);
        bool is_finite = isfinite(distance);
        pair->not_finite += !is_finite;
        pair->differing += !is_finite || distance > tolerance;
        if (is_finite && distance > pair->largest) pair->largest = distance;
    }
    return (uint64_t)count * STEPS_FOR_AN_ELEMENT;
}

/* ---- Reports ---- */

/* The first way in which they differ, or NULL. */
static const char *difference_of(const tensor_pair *pair) {
    if (!has_both(pair)) return pair->tensors[0] != NULL ? "only-in-a" : "only-in-b";
    if (!have_same_shape(pair->tensors[0], pair->tensors[1])) return "shape";
    if (dtype_in(pair, 0) != dtype_in(pair, 1)) return "dtype";
    if ((root_of(pair->tensors[0]) == NULL) != (root_of(pair->tensors[1]) == NULL)) return "data";
    return pair->differing > 0 ? "values" : NULL;
}

size_t count_different(const comparison *c) {
    size_t count = 0;
    for (size_t i = 0; i < c->count; i++) count += difference_of(&c->pairs[i]) != NULL;
    return count;
}

/* NULL if no finite values differ at all. */
static const tensor_pair *furthest_apart(const comparison *c) {
    const tensor_pair *furthest = NULL;
    for (size_t i = 0; i < c->count; i++)
        if (c->pairs[i].largest > (furthest != NULL ? furthest->largest : 0)) furthest = &c->pairs[i];
    return furthest;
}

static void put_description(sink *out, const tongs_tensor *tensor) {
    put(out, tongs_dtype_name(tongs_tensor_dtype(tensor)));
    put_char(out, ' ');
    put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ", ");
    if (root_of(tensor) == NULL) put(out, " without data");
}

static void put_differing_values(sink *out, const tensor_pair *pair) {
    bool is_numeric = holds_numbers(dtype_in(pair, 0));
    put_counted(out, pair->differing, is_numeric ? "value" : "byte");
    put(out, " of ");
    put_unsigned(out, is_numeric ? element_count(pair->tensors[0]) : tongs_tensor_size(pair->tensors[0]));
    put(out, pair->differing == 1 ? " differs" : " differ");
    if (is_numeric && pair->differing > pair->not_finite) {
        put(out, ", by up to ");
        put_rounded(out, pair->largest);
    }
    if (pair->not_finite == 0) return;
    put(out, ", ");
    put_unsigned(out, pair->not_finite);
    put(out, " by NaN or infinity");
}

static void put_pair_line(sink *out, const comparison *c, const tensor_pair *pair, const char *difference) {
    put_escaped(out, pair->name);
    put(out, ": ");
    if (!has_both(pair)) {
        put(out, "only in ");
        put_escaped(out, text_from(c->paths[pair->tensors[0] == NULL]));
    } else if (strcmp(difference, "values") != 0) {
        put_description(out, pair->tensors[0]);
        put(out, " against ");
        put_description(out, pair->tensors[1]);
        if (pair->differing > 0) put(out, "; ");
    }
    if (pair->differing > 0) put_differing_values(out, pair);
    put_char(out, '\n');
}

void write_comparison_text(sink *out, const comparison *c) {
    for (size_t i = 0; i < c->count && sink_ok(out); i++) {
        const char *difference = difference_of(&c->pairs[i]);
        if (difference != NULL) put_pair_line(out, c, &c->pairs[i], difference);
    }
    size_t different = count_different(c);
    const tensor_pair *furthest = furthest_apart(c);
    if (different > 0) {
        put_unsigned(out, different);
        put(out, " of ");
    } else {
        put(out, furthest != NULL ? "no difference beyond the tolerance in " : "no difference in ");
    }
    put_counted(out, c->count, "tensor");
    if (different > 0) put(out, different == 1 ? " differs" : " differ");
    if (furthest != NULL) {
        put(out, "; the largest difference is ");
        put_rounded(out, furthest->largest);
        put(out, ", in ");
        put_escaped(out, furthest->name);
    }
    put_char(out, '\n');
}

static void put_side_json(sink *out, const tongs_tensor *tensor) {
    if (tensor == NULL) {
        put(out, "null");
        return;
    }
    put(out, "{\"dtype\":");
    put_json_string(out, tongs_dtype_name(tongs_tensor_dtype(tensor)));
    put(out, ",\"shape\":");
    put_numbers(out, tongs_tensor_shape(tensor), tongs_tensor_rank(tensor), ",");
    put_char(out, '}');
}

static void put_pair_json(sink *out, const tensor_pair *pair) {
    put(out, "{\"name\":");
    put_json_text(out, pair->name);
    put(out, ",\"kind\":");
    put_json_string(out, difference_of(pair));
    put(out, ",\"a\":");
    put_side_json(out, pair->tensors[0]);
    put(out, ",\"b\":");
    put_side_json(out, pair->tensors[1]);
    if (pair_has_values(pair)) {
        put(out, ",\"differing\":");
        put_unsigned(out, pair->differing);
        put(out, ",\"not_finite\":");
        put_unsigned(out, pair->not_finite);
    }
    if (pair_has_values(pair) && holds_numbers(dtype_in(pair, 0))) {
        put(out, ",\"max_difference\":");
        put_float(out, pair->largest);
    }
    put_char(out, '}');
}

void write_comparison_json(sink *out, const comparison *c) {
    const tensor_pair *furthest = furthest_apart(c);
    put(out, count_different(c) == 0 ? "{\"same\":true,\"tensors\":" : "{\"same\":false,\"tensors\":");
    put_unsigned(out, c->count);
    put(out, ",\"max_difference\":");
    put_float(out, furthest != NULL ? furthest->largest : 0);
    put(out, ",\"differences\":[");
    for (size_t i = 0, listed = 0; i < c->count && sink_ok(out); i++) {
        if (difference_of(&c->pairs[i]) == NULL) continue;
        if (listed++ > 0) put_char(out, ',');
        put_pair_json(out, &c->pairs[i]);
    }
    put(out, "]}\n");
}
