#include "fixture.h"

/* Sizes are `torch.NAME.itemsize`, and stems the names of c10::ScalarType. */
static void knows_each_dtype_by_name_and_stem(void **state) {
    (void)state;
    static const struct {
        int number;
        const char *name, *stem;
        size_t size, swap_width;
        bool castable, quantized;
    } expected[] = {{0, "uint8", "Byte", 1, 1, false, false},
                    {4, "int64", "Long", 8, 8, false, false},
                    {5, "float16", "Half", 2, 2, true, false},
                    {8, "complex32", "ComplexHalf", 4, 2, false, false},
                    {10, "complex128", "ComplexDouble", 16, 8, false, false},
                    {11, "bool", "Bool", 1, 1, false, false},
                    {14, "qint32", "QInt32", 4, 4, false, true},
                    {17, "quint2x4", "QUInt2x4", 1, 1, false, true},
                    {22, "bits16", "Bits16", 2, 2, false, false},
                    {29, "uint64", "UInt64", 8, 8, false, false},
                    {30, "uint1", "UInt1", 1, 1, false, false},
                    {36, "uint7", "UInt7", 1, 1, false, false},
                    {37, "int1", "Int1", 1, 1, false, false},
                    {43, "int7", "Int7", 1, 1, false, false},
                    {44, "float8_e8m0fnu", "Float8_e8m0fnu", 1, 1, true, false},
                    {45, "float4_e2m1fn_x2", "Float4_e2m1fn_x2", 1, 1, false, false}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        tongs_dtype dtype = TONGS_UINT8;
        assert_true(dtype_from_stem(span_of(expected[i].stem), &dtype));
        assert_int_equal(dtype, expected[i].number);
        assert_string_equal(tongs_dtype_name(dtype), expected[i].name);
        assert_int_equal(tongs_dtype_size(dtype), expected[i].size);
        assert_int_equal(dtype_swap_width(dtype), expected[i].swap_width);
        assert_int_equal(tongs_dtype_is_castable(dtype), expected[i].castable);
        assert_int_equal(dtype_is_quantized(dtype), expected[i].quantized);
    }
}

static void has_a_dtype_for_each_of_pytorchs_numbers(void **state) {
    (void)state;
    for (int number = -1; number < 64; number++) {
        tongs_dtype dtype = (tongs_dtype)number;
        const char *name = tongs_dtype_name(dtype);
        bool exists = number >= 0 && number <= 45;
        assert_int_equal(name != NULL, exists);
        assert_int_equal(tongs_dtype_size(dtype) > 0, exists);
        if (name == NULL) continue;
        assert_true(dtype_from_name(span_of(name), &dtype));
        assert_int_equal(dtype, number);
    }
}

static void accepts_aliases_and_nothing_inexact(void **state) {
    (void)state;
    tongs_dtype dtype = TONGS_UINT8;
    assert_true(dtype_from_name(SPAN("half"), &dtype));
    assert_int_equal(dtype, TONGS_FLOAT16);
    assert_true(dtype_from_name(SPAN("cdouble"), &dtype));
    assert_int_equal(dtype, TONGS_COMPLEX128);
    assert_false(dtype_from_name(SPAN(""), &dtype));
    assert_false(dtype_from_name(SPAN("Float"), &dtype));
    assert_false(dtype_from_name(SPAN("float32\0"), &dtype));
    assert_false(dtype_from_stem(SPAN("float"), &dtype));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(knows_each_dtype_by_name_and_stem),
                                       cmocka_unit_test(has_a_dtype_for_each_of_pytorchs_numbers),
                                       cmocka_unit_test(accepts_aliases_and_nothing_inexact)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
