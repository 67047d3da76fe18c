#include <math.h>

#include "capture.h"
#include "export/number.h"

static void integers_reach_both_ends(void **state) {
    (void)state;
    ASSERT_WRITES(put_unsigned(out, UINT64_MAX), "18446744073709551615");
    ASSERT_WRITES(put_signed(out, INT64_MIN), "-9223372036854775808");
    ASSERT_WRITES(put_counted(out, 1, "file"), "1 file");
    ASSERT_WRITES(put_counted(out, 1002030, "file"), "1,002,030 files");
    ASSERT_WRITES(put_counted(out, UINT64_MAX, "file"), "18,446,744,073,709,551,615 files");
}

static void sizes_are_rounded_to_a_tenth(void **state) {
    (void)state;
    ASSERT_WRITES(put_size(out, 1023), "1023 B");
    ASSERT_WRITES(put_size(out, 1536), "1.5 KiB");
    ASSERT_WRITES(put_size(out, (2U << 20) - 1), "2.0 MiB");
    ASSERT_WRITES(put_size(out, UINT64_MAX), "16.0 EiB");
}

static void floats_are_as_python_writes_them(void **state) {
    (void)state;
    static const struct {
        double number;
        const char *repr;
    } cases[] = {{1, "1.0"},
                 {-0.0, "-0.0"},
                 {0.1, "0.1"},
                 {1e-4, "0.0001"},
                 {1e-5, "1e-05"},
                 {1e15, "1000000000000000.0"},
                 {1e16, "1e+16"},
                 {1e23, "1e+23"},
                 {123.456, "123.456"},
                 {0x1p-1074, "5e-324"},
                 {0x1p-44, "5.684341886080802e-14"},
                 {-INFINITY, "-inf"},
                 {NAN, "nan"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ASSERT_WRITES(put_float(out, cases[i].number), cases[i].repr);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_reach_both_ends),
        cmocka_unit_test(sizes_are_rounded_to_a_tenth),
        cmocka_unit_test(floats_are_as_python_writes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
