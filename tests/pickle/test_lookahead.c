/* Long pickles, whose memo keeps only what they fetch, and whose spent tuples are used again. */
#include "checks.h"

enum { ENTRIES = 20000, LATE = ENTRIES - 100 };

/* Memoizes the numbers from 0, each under its own index. */
static span counting(void) {
    blob bytes = {0};
    blob_add(&bytes, SPAN("\x80\4"));
    for (unsigned i = 0; i < ENTRIES; i++) {
        blob_add(&bytes, SPAN("M"));
        blob_add_number(&bytes, i, 2);
        blob_add(&bytes, SPAN("\x94\x30"));
    }
    return kept(bytes);
}

static span fetch(uint64_t index) { return JOINED(SPAN("j"), little_endian(index, 4)); }
static span store(uint64_t index) { return JOINED(SPAN("r"), little_endian(index, 4)); }

static void every_spelling_of_a_fetch_is_foreseen(void **state) {
    (void)state;
    const span fetches[] = {fetch(LATE), SPAN("g19900\n"), SPAN("g +1_99_00\t\n"),
                            JOINED(SPAN("g"), repeated(SPAN(" "), 100), SPAN("19900\n")),
                            JOINED(SPAN("g"), repeated(SPAN("0"), 100), SPAN("19900\n"))};
    for (size_t i = 0; i < COUNT_OF(fetches); i++) check_root(JOINED(counting(), fetches[i], SPAN(".")), "19900");
}

static void a_fetch_is_found_wherever_the_search_divides_the_input(void **state) {
    (void)state;
    /* The search starts at one of the array's doublings, four bytes after a multiple of five. */
    for (size_t entries = 256; entries <= 8192; entries *= 2) {
        for (size_t shift = 0; shift < 12; shift++) {
            size_t padding = 2 + 5 * entries + 4 + 2 * (64 << 10) - counting().size - shift;
            span filler = JOINED(SPAN("B"), little_endian(padding - 5, 4), repeated(SPAN("x"), padding - 5));
            check_root(JOINED(counting(), filler, shift % 2 == 0 ? fetch(LATE) : SPAN("g19900\n"), SPAN(".")), "19900");
        }
        forget_files();
    }
}

/* MEMOIZE takes the number of distinct indices so far, whether or not their values were kept. */
static void entries_that_are_not_kept_are_still_counted_once(void **state) {
    (void)state;
    check_root(JOINED(counting(), SPAN("N"), store(LATE), store(LATE), SPAN("K\7\x94"), fetch(ENTRIES), SPAN(".")),
               "7");
    check_root(JOINED(counting(), SPAN("N"), store(ENTRIES + 9), SPAN("K\7\x94"), fetch(ENTRIES + 1), SPAN(".")), "7");
    check_root(JOINED(counting(), SPAN("K\7"), store(LATE), SPAN("N"), fetch(LATE), SPAN(".")), "7");
    check_root(JOINED(counting(), SPAN("K\7"), store(1U << 30), SPAN("N"), fetch(1U << 30), SPAN(".")), "7");
    check_verdict(JOINED(counting(), fetch(ENTRIES), SPAN(".")), "malformed");
}

#define SIZE "ctorch\nSize\n"
/* Tuples of each length, which would take the place of any that were given up. */
#define MORE "K\x08\x85K\x08K\x09\x86\x86\x30"

static void a_tuple_in_a_second_place_outlives_its_call(void **state) {
    (void)state;
    span pair = SPAN("K\1K\2\x86");
    check_root(JOINED(counting(), SPAN(SIZE), pair, store(LATE), SPAN("\x85R" MORE), fetch(LATE), SPAN(".")), "(1, 2)");
    check_root(JOINED(counting(), SPAN(SIZE), pair, SPAN("\x85"), store(LATE), SPAN("R" MORE), fetch(LATE), SPAN(".")),
               "((1, 2))");
    check_root(JOINED(counting(), SPAN(SIZE), pair, SPAN("\x85R" MORE ".")), "(1, 2)");
    /* The same tuple is both the size and the stride. */
    check_root(zip_checkpoint(JOINED(SPAN("\x80\2(ctorch._utils\n_rebuild_tensor_v2\n("),
                                     SPAN("(Vstorage\nctorch\nFloatStorage\nV0\nVcpu\nK\6tQK\0K\2\x85\x32\x89NtR"),
                                     SPAN("K\3\x85K\4\x85l."))),
               "[float32[2](1, 3), (3), (4)]");
    /* A call may give back one of its arguments, which its own tuple still holds. */
    check_root(pickled("[torch.Size(torch.jit._pickle.restore_type_tag((1, 2) as 0, 'x')), (8, 9), $0]"),
               "[(1, 2), (8, 9), (1, 2)]");
    check_root(JOINED(SPAN("\x80\2(" SIZE "ctorch.jit._pickle\nrestore_type_tag\n"), pair,
                      SPAN("Vx\n\x86q\0R\x85R" MORE "h\0l.")),
               "[(1, 2), ((1, 2), 'x')]");
}

static void a_tensor_keeps_hooks_that_are_a_tuple(void **state) {
    (void)state;
    span file = zip_checkpoint(
        pickled("[torch._utils._rebuild_tensor_v2(" STORAGE ", 0, (2), (1), False, (5)), (6), (7), (8)]"));
    const tongs_value *tensor = tongs_value_item(tongs_document_root(opened(file, NULL)), 0);
    const tongs_value *hooks = tongs_value_get(tongs_value_part(tensor, TONGS_PART_STATE), "_backward_hooks");
    assert_int_equal(tongs_value_int(tongs_value_item(hooks, 0)), 5);
}

static void a_memo_that_is_never_fetched_from_takes_little_memory(void **state) {
    (void)state;
    span file = JOINED(SPAN("\x80\4N"), repeated(SPAN("\x94"), 1 << 20), SPAN("."));
    check_report(scanned(file, OPTIONS(.max_memory = 4 << 20)), "safe");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(every_spelling_of_a_fetch_is_foreseen),
        file_test(a_fetch_is_found_wherever_the_search_divides_the_input),
        file_test(entries_that_are_not_kept_are_still_counted_once),
        file_test(a_tuple_in_a_second_place_outlives_its_call),
        file_test(a_tensor_keeps_hooks_that_are_a_tuple),
        file_test(a_memo_that_is_never_fetched_from_takes_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
