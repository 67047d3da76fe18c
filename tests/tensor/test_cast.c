/* The expected bits are those of PyTorch 2.13 on x86-64 with AVX2, and each row lists them for

    targets = (torch.float32, torch.float16, torch.bfloat16)
*/
#include <zlib.h>

#include "fixture.h"
#include "tensor/cast.h"

static const tongs_dtype targets[] = {TONGS_FLOAT32, TONGS_FLOAT16, TONGS_BFLOAT16};

/* Every bit pattern of the small types. For the others, 2^20 random ones with a rising number of low bits cleared,
   which makes ties in every place.

    def patterns(size):
        if size <= 2:
            return np.arange(256**size, dtype=f"<u{size}")
        i = np.arange(1 << 20, dtype=np.uint64)
        x = (i + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        x = (x ^ x >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)
        x = (x >> np.uint64(64 - 8 * size)) & (~np.uint64(0) << (i % np.uint64(8 * size)))
        return x.astype(f"<u{size}")

    t = torch.frombuffer(patterns(dtype.itemsize).tobytes(), dtype=dtype)
    [zlib.crc32(t.to(target).view(torch.uint8).numpy()) for target in targets]
*/
static const struct {
    tongs_dtype dtype;
    uint32_t crc[COUNT_OF(targets)];
} sweeps[] = {
    {TONGS_FLOAT64, {0x61d913a1, 0xfa836a15, 0x64ba4fa5}},
    {TONGS_FLOAT32, {0xc4a91cbe, 0x8641ee2b, 0x569be99f}},
    {TONGS_FLOAT16, {0x4e646bca, 0x11b8cf09, 0xb8f1205d}},
    {TONGS_BFLOAT16, {0x093b1249, 0x6df63edd, 0x11b8cf09}},
    {TONGS_FLOAT8_E5M2, {0xe3c4833f, 0x2b34e008, 0xa9488149}},
    {TONGS_FLOAT8_E4M3FN, {0x3e178a35, 0x5f655456, 0xaf9b24db}},
    {TONGS_FLOAT8_E5M2FNUZ, {0xdc48d442, 0x7f757a4f, 0xe2479983}},
    {TONGS_FLOAT8_E4M3FNUZ, {0x27507f94, 0x4d61503e, 0x37fdc1ca}},
    {TONGS_FLOAT8_E8M0FNU, {0x395c51da, 0xbdd7dbe7, 0xcafe39c9}},
};

/* torch.frombuffer(bits.to_bytes(dtype.itemsize, "little") * 64, dtype=dtype).to(target)[0] */
static const struct {
    tongs_dtype dtype;
    uint64_t bits;
    uint32_t cast[COUNT_OF(targets)];
} edges[] = {
    {TONGS_FLOAT32, 0x80000000, {0x80000000, 0x8000, 0x8000}},
    {TONGS_FLOAT32, 0x1, {0x1, 0x0, 0x0}},
    {TONGS_FLOAT32, 0x33000000, {0x33000000, 0x0, 0x3300}}, /* half the least float16 */
    {TONGS_FLOAT32, 0x33000001, {0x33000001, 0x1, 0x3300}},
    {TONGS_FLOAT32, 0x387fe000, {0x387fe000, 0x400, 0x3880}},
    {TONGS_FLOAT32, 0x3f801000, {0x3f801000, 0x3c00, 0x3f80}},
    {TONGS_FLOAT32, 0x3f803000, {0x3f803000, 0x3c02, 0x3f80}},
    {TONGS_FLOAT32, 0x3f808000, {0x3f808000, 0x3c04, 0x3f80}},
    {TONGS_FLOAT32, 0x3f818000, {0x3f818000, 0x3c0c, 0x3f82}},
    {TONGS_FLOAT32, 0x477fefff, {0x477fefff, 0x7bff, 0x4780}},
    {TONGS_FLOAT32, 0x477ff000, {0x477ff000, 0x7c00, 0x4780}}, /* the first to overflow a float16 */
    {TONGS_FLOAT32, 0x7f7fffff, {0x7f7fffff, 0x7c00, 0x7f80}},
    {TONGS_FLOAT32, 0xff800000, {0xff800000, 0xfc00, 0xff80}},
    {TONGS_FLOAT32, 0x7f800001, {0x7f800001, 0x7e00, 0xffff}},
    {TONGS_FLOAT32, 0xffc12345, {0xffc12345, 0xfe09, 0xffff}},
    {TONGS_FLOAT64, 0x3ff0020000001000, {0x3f801000, 0x3c00, 0x3f80}}, /* rounded twice */
    {TONGS_FLOAT64, 0x3ff0100000001000, {0x3f808000, 0x3c04, 0x3f80}},
    {TONGS_FLOAT64, 0x3690000000000000, {0x0, 0x0, 0x0}},
    {TONGS_FLOAT64, 0x3690000000000001, {0x1, 0x0, 0x0}},
    {TONGS_FLOAT64, 0xfe37e43c8800759c, {0xff800000, 0xfc00, 0xff80}},
    {TONGS_FLOAT64, 0x7ff0000000000001, {0x7fc00000, 0x7e00, 0xffff}},
    {TONGS_FLOAT64, 0xfff2345678901234, {0xffd1a2b3, 0xfe8d, 0xffff}},
};

static uint64_t pattern(uint64_t i, size_t size) {
    if (size <= 2) return i;
    uint64_t x = (i + 1) * 0x9E3779B97F4A7C15U;
    x = (x ^ x >> 29) * 0xBF58476D1CE4E5B9U;
    return (x >> (64 - 8 * size)) & (UINT64_MAX << i % (8 * size));
}

static void casts_as_pytorch_does(void **state) {
    fixture *f = *state;
    for (size_t row = 0; row < COUNT_OF(sweeps); row++) {
        tongs_dtype dtype = sweeps[row].dtype;
        size_t unit = tongs_dtype_size(dtype);
        uint64_t count = (uint64_t)1 << smaller(8 * unit, 20);
        uint8_t *bytes = NULL;
        tongs_storage *root =
            root_over(f, source_allocate(f->budget, count * unit, &bytes, &f->error), 0, dtype, false);
        for (size_t i = 0; i < count; i++) store_le(bytes + i * unit, pattern(i, unit), unit);
        const tongs_tensor *t = tensor_of(f, root, (geometry){dtype, 0, 1, &count, NULL});
        for (size_t i = 0; i < COUNT_OF(targets); i++) {
            size_t size = (size_t)count * tongs_dtype_size(targets[i]);
            assert_int_equal(tongs_tensor_read_as(t, targets[i], 0, f->out, size, 0, NULL), TONGS_OK);
            assert_int_equal(crc32(0, f->out, (uInt)size), sweeps[row].crc[i]);
        }
        tongs_storage_release(root);
    }
}

static void rounds_edge_values_as_pytorch_does(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 8), 0, TONGS_UINT8, false);
    for (size_t row = 0; row < COUNT_OF(edges); row++) {
        store_le(f->noise, edges[row].bits, 8);
        const tongs_tensor *t = tensor_of(f, root, (geometry){edges[row].dtype, 0, 0, NULL, NULL});
        for (size_t i = 0; i < COUNT_OF(targets); i++) {
            size_t size = tongs_dtype_size(targets[i]);
            assert_int_equal(tongs_tensor_read_as(t, targets[i], 0, f->out, size, 0, NULL), TONGS_OK);
            assert_int_equal(load_le(f->out, size), edges[row].cast[i]);
        }
    }
    tongs_storage_release(root);
}

static void casts_any_range_of_a_view_as_it_does_the_dense_copy(void **state) {
    fixture *f = *state;
    enum { COUNT = 30 * 50, SIZE = COUNT * 2 };
    uint8_t copied[COUNT * 8];
    uint8_t expected[SIZE];
    tongs_storage *root = root_over(f, noise_source(f, sizeof copied), 0, TONGS_FLOAT64, true);
    tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT64, 0, 2, NUMBERS(30, 50), NUMBERS(1, 30)});
    t->flags = TONGS_TENSOR_NEGATIVE;
    assert_int_equal(tongs_tensor_read(t, 0, copied, sizeof copied, 0, NULL), TONGS_OK);
    tongs_storage *copy =
        root_over(f, source_of_memory(f->budget, copied, sizeof copied, &f->error), 0, TONGS_FLOAT64, false);
    const tongs_tensor *flat = tensor_of(f, copy, (geometry){TONGS_FLOAT64, 0, 1, NUMBERS(COUNT), NULL});
    assert_int_equal(tongs_tensor_read_as(flat, TONGS_BFLOAT16, 0, expected, SIZE, 0, NULL), TONGS_OK);
    for (int round = 0; round < 200; round++) {
        leave_memory(f, (uint64_t)64 << random_below(f, 12));
        size_t offset = (size_t)random_below(f, SIZE);
        size_t size = (size_t)random_below(f, SIZE - offset + 1);
        assert_int_equal(tongs_tensor_read_as(t, TONGS_BFLOAT16, offset, f->out, size, 0, NULL), TONGS_OK);
        assert_memory_equal(f->out, expected + offset, size);
    }
    assert_int_equal(tongs_tensor_read_block(t, TONGS_BFLOAT16, NUMBERS(3, 7), NUMBERS(20, 9), f->out, 360, NULL),
                     TONGS_OK);
    for (size_t row = 0; row < 20; row++) assert_memory_equal(f->out + row * 18, expected + (row + 3) * 100 + 14, 18);
    tongs_storage_release(copy);
    tongs_storage_release(root);
}

static void refuses_other_casts(void **state) {
    fixture *f = *state;
    tongs_storage *root = root_over(f, noise_source(f, 8), 0, TONGS_UINT8, false);
    const tongs_tensor *integer = tensor_of(f, root, (geometry){TONGS_INT32, 0, 0, NULL, NULL});
    const tongs_tensor *real = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 0, NULL, NULL});
    assert_int_equal(tongs_tensor_read_as(integer, TONGS_INT32, 0, f->out, 4, 0, NULL), TONGS_OK);
    assert_int_equal(tongs_tensor_read_as(integer, TONGS_FLOAT32, 0, f->out, 4, 0, &f->error), TONGS_E_ARGUMENT);
    assert_error(f, TONGS_E_ARGUMENT, "cannot be cast to float32");
    assert_int_equal(tongs_tensor_read_as(real, TONGS_FLOAT64, 0, f->out, 8, 0, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_as(real, (tongs_dtype)40, 0, f->out, 0, 0, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_tensor_read_as(real, TONGS_FLOAT16, 0, f->out, 4, 0, NULL), TONGS_E_ARGUMENT);
    tongs_storage_release(root);
}

static void loads_one_element_exactly(void **state) {
    (void)state;
    assert_true(dtype_load_float(TONGS_FLOAT64, (const uint8_t[]){1, 0, 0, 0, 0, 0, 0xf0, 0x3f}) ==
                0x1.0000000000001p0);
    assert_true(dtype_load_float(TONGS_FLOAT32, (const uint8_t[]){0, 0, 0xc0, 0xbf}) == -1.5);
    assert_true(dtype_load_float(TONGS_FLOAT16, (const uint8_t[]){1, 0}) == 0x1p-24);
    assert_true(dtype_load_float(TONGS_FLOAT8_E4M3FN, (const uint8_t[]){0x7e}) == 448);
    assert_true(dtype_load_float(TONGS_FLOAT8_E8M0FNU, (const uint8_t[]){0}) == 0x1p-127);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(casts_as_pytorch_does), TEST(rounds_edge_values_as_pytorch_does),
                                       TEST(casts_any_range_of_a_view_as_it_does_the_dense_copy),
                                       TEST(refuses_other_casts), cmocka_unit_test(loads_one_element_exactly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
