#include "export/statistics.h"

#include <math.h>
#include <stdio.h>

#include "export/little_endian.h"
#include "export/number.h"
#include "export/views.h"

/* Values are taken in lanes, which the compiler turns into vectors, and in blocks, whose sums stay exact enough. */
enum { LANES = 8, BLOCK = 2048 };
enum { FLOATS_IN_A_STEP = 16, INTEGERS_IN_A_STEP = 4, STEPS_FOR_A_ROUNDING = 50 };

const dtype_choice working_choice = {.is_cast = true, .target = TONGS_FLOAT32, .keeps_float64 = true};

static void add_range(statistics *s, double least, double greatest, double sum, size_t count) {
    if (s->count == 0 || least < s->least) s->least = least;
    if (s->count == 0 || greatest > s->greatest) s->greatest = greatest;
    s->sum += sum;
    s->count += count;
}

static void add_reals(statistics *s, tongs_dtype dtype, const void *data, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double number = real_at(dtype, data, i);
        if (isfinite(number))
            add_range(s, number, number, number, 1);
        else if (isnan(number))
            s->nans++;
        else
            s->infinities++;
    }
}

/* A sum of floats cannot overflow a double, so it is finite just if they all are. If not, this adds nothing. */
static bool add_finite_block(statistics *s, const uint8_t *data) {
    float least[LANES], greatest[LANES];
    double sums[LANES] = {0}, sum = 0;
    memcpy(least, data, sizeof least);
    memcpy(greatest, data, sizeof greatest);
    for (size_t at = 0; at < BLOCK; at += LANES) {
#ifdef __GNUC__
#pragma GCC unroll 1 /* unrolled first, the lanes would no longer be seen as a vector */
#endif
        for (size_t i = 0; i < LANES; i++) {
            float number;
            memcpy(&number, data + (at + i) * sizeof number, sizeof number);
            least[i] = least[i] < number ? least[i] : number;
            greatest[i] = greatest[i] > number ? greatest[i] : number;
            sums[i] += number;
        }
    }
    for (size_t i = 0; i < LANES; i++) sum += sums[i];
    if (!isfinite(sum)) return false;
    for (size_t i = 0; i < LANES; i++) add_range(s, least[i], greatest[i], sums[i], BLOCK / LANES);
    return true;
}

/* Returns the cost. */
static uint64_t add_floats(statistics *s, const uint8_t *data, size_t count) {
    uint64_t cost = count / FLOATS_IN_A_STEP;
    for (size_t at = 0; at < count; at += BLOCK) {
        size_t part = count - at < BLOCK ? count - at : BLOCK;
        if (part == BLOCK && machine_is_little_endian() && add_finite_block(s, data + at * sizeof(float))) continue;
        add_reals(s, TONGS_FLOAT32, data + at * sizeof(float), part);
        cost += part;
    }
    return cost;
}

static void add_complex(statistics *s, tongs_dtype dtype, const void *data, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double real = real_at(dtype, data, 2 * i), imaginary = real_at(dtype, data, 2 * i + 1);
        s->nans += isnan(real) || isnan(imaginary);
        s->infinities += isinf(real) || isinf(imaginary);
    }
}

/* What turns an integer's bits into its key, and back. */
static uint64_t sign_of(tongs_dtype dtype) {
    return number_kind_of(dtype) == NUMBER_SIGNED ? UINT64_C(1) << (8 * tongs_dtype_size(dtype) - 1) : 0;
}

/* The halves are summed apart, so that a block's sum is exact. */
static inline void add_integer_block(statistics *s, const uint8_t *data, size_t count, size_t width,
                                     tongs_dtype dtype) {
    uint64_t sign = sign_of(dtype), most = dtype == TONGS_BOOL8 ? 1 : UINT64_MAX;
    uint64_t least = s->count > 0 ? s->least_key : UINT64_MAX, greatest = s->greatest_key, low = 0, high = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t key = little_endian_at(data + i * width, width) ^ sign;
        key = key < most ? key : most;
        least = key < least ? key : least;
        greatest = key > greatest ? key : greatest;
        low += key & UINT32_MAX;
        high += key >> 32;
    }
    s->least_key = least;
    s->greatest_key = greatest;
    s->sum += (long double)(int64_t)(high - count * (sign >> 32)) * 0x1p32L +
              (long double)(int64_t)(low - count * (sign & UINT32_MAX));
    s->count += count;
}

static void add_integers(statistics *s, tongs_dtype dtype, const uint8_t *data, size_t count) {
    size_t width = tongs_dtype_size(dtype);
    for (size_t at = 0; at < count; at += BLOCK) {
        size_t part = count - at < BLOCK ? count - at : BLOCK;
        /* A width that the compiler knows makes each element one load. */
        switch (width) {
        case 1: add_integer_block(s, data + at, part, 1, dtype); break;
        case 2: add_integer_block(s, data + 2 * at, part, 2, dtype); break;
        case 4: add_integer_block(s, data + 4 * at, part, 4, dtype); break;
        default: add_integer_block(s, data + 8 * at, part, 8, dtype);
        }
    }
}

uint64_t statistics_add(statistics *s, const tongs_tensor *tensor, const void *data, size_t size) {
    tongs_dtype dtype = chosen_dtype(working_choice, tensor);
    size_t count = size / tongs_dtype_size(dtype);
    if (dtype == TONGS_FLOAT32) return add_floats(s, data, count);
    switch (number_kind_of(dtype)) {
    case NUMBER_NONE: return 0;
    case NUMBER_REAL: add_reals(s, dtype, data, count); return count;
    case NUMBER_COMPLEX: add_complex(s, dtype, data, count); return count;
    default: add_integers(s, dtype, data, count); return count / INTEGERS_IN_A_STEP;
    }
}

static bool has_statistics(const tongs_tensor *tensor) {
    return root_of(tensor) != NULL && number_kind_of(tongs_tensor_dtype(tensor)) != NUMBER_NONE;
}

void put_rounded(sink *out, double number) {
    char text[32];
    out->steps += STEPS_FOR_A_ROUNDING;
    (void)snprintf(text, sizeof text, "%.4g", number);
    put(out, text);
}

static void put_integer(sink *out, tongs_dtype dtype, uint64_t key) {
    uint64_t sign = sign_of(dtype);
    if (key < sign) put_char(out, '-');
    put_unsigned(out, key < sign ? sign - key : key - sign);
}

/* Returns false if there is no such number. */
static bool put_number(sink *out, const statistics *s, const tongs_tensor *tensor, statistic which,
                       void (*put_real)(sink *out, double number)) {
    tongs_dtype dtype = tongs_tensor_dtype(tensor);
    if (which == STAT_NAN || which == STAT_INF)
        put_unsigned(out, which == STAT_NAN ? s->nans : s->infinities);
    else if (s->count == 0 || (which == STAT_MEAN && !isfinite(s->sum)))
        return false;
    else if (which == STAT_MEAN)
        put_real(out, (double)(s->sum / (long double)s->count));
    else if (number_kind_of(dtype) == NUMBER_REAL)
        put_real(out, which == STAT_MIN ? s->least : s->greatest);
    else
        put_integer(out, dtype, which == STAT_MIN ? s->least_key : s->greatest_key);
    return true;
}

void put_statistic(sink *out, const statistics *s, const tongs_tensor *tensor, statistic which) {
    if (!has_statistics(tensor) || !put_number(out, s, tensor, which, put_rounded)) put_char(out, '-');
}

void put_statistics_json(sink *out, const statistics *s, const tongs_tensor *tensor) {
    static const char *const leads[] = {"{\"min\":", ",\"max\":", ",\"mean\":", ",\"nan\":", ",\"inf\":"};
    if (!has_statistics(tensor)) {
        put(out, "null");
        return;
    }
    for (int which = STAT_MIN; which <= STAT_INF; which++) {
        put(out, leads[which]);
        if (!put_number(out, s, tensor, (statistic)which, put_float)) put(out, "null");
    }
    put_char(out, '}');
}
