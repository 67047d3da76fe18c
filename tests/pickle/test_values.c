/* The contracts of values, collections, digests, numerals and descriptions, without the VM. */
#include <stdlib.h>

#include "judging.h"
#include "pickle/collection.h"
#include "pickle/describe.h"
#include "pickle/digest.h"
#include "pickle/numerals.h"
#include "pickle/spare_tuples.h"

typedef struct bench {
    rig rig;
    heap heap;
} bench;

static void start(bench *b, tongs_options options) {
    rig_start(&b->rig, options);
    b->heap = (heap){.arena = {.budget = b->rig.budget}};
}

static void finish(bench *b) {
    heap_clear(&b->heap);
    rig_finish(&b->rig);
}

static value root_of(const char *notation) {
    const tongs_value *root = tongs_document_root(opened(pickled_with_marks(notation, SPAN("")), NULL));
    return *root;
}

static void a_description_is_pythons_notation_cut_short(void **state) {
    (void)state;
    const char *word = repeated(SPAN("w"), 160).data;
    const example examples[] = {
        {"(True, False, None)", "(True, False, None)"},
        {"[{1: 2, 3: 4}, [1, 2]]", "[{1: 2, 3: 4}, [1, 2]]"},
        {"[m.C@(), m.C@()()]", "[<m.C>, <object>]"},
        {"[[[1, [2], []]]]", "[[[1, [...], []]]]"},
        {spelt("'%s'", word), spelt("\"%s\"", word)},
        {spelt("'%sw'", word), spelt("\"%s...\"", word)},
        {spelt("_codecs.encode('%.63s', 'latin1')", word), spelt("b\"%.63s\"", word)},
        {spelt("_codecs.encode('%.64s', 'latin1')", word), "<64 bytes>"},
        {spelt("b'%s'", repeated(SPAN("w"), 1024).data), "<1024 bytes>"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_text_at(e->notation, describe(root_of(e->notation)).text, e->wanted);
    description cut = describe(root_of(spelt("['%s', '%s']", word, word)));
    assert_true(span_ends(span_of(cut.text), SPAN("w...")));
}

static void only_text_reads_as_text_and_a_global_has_its_module(void **state) {
    (void)state;
    assert_int_equal(text_of(root_of("b'a'")).size, 0);
    assert_false(is_text(root_of("b'a'"), ""));
    assert_false(is_text(NONE_VALUE, ""));
    assert_true(is_global_among(root_of("m.C"), "l m", "B C"));
    assert_false(is_global_among(root_of("m.C"), "l", "B C"));
    check_root(pickled("[_m.xrange, m.dtype]"), "[_m.xrange, m.dtype]");
}

static void a_key_is_found_only_as_text_in_a_dict(void **state) {
    (void)state;
#define NINE "{'a': 1, 'b': 2, 'c': 3, 'd': 4, 'e': 5, 'f': 6, 'g': 7, 'h': 8, 'i': 9}"
    assert_int_equal(tongs_value_int(tongs_value_get(tongs_document_root(opened(pickled(NINE), NULL)), "i")), 9);
    const tongs_value *ordered = tongs_document_root(opened(pickled("collections.OrderedDict() add " NINE), NULL));
    assert_int_equal(tongs_value_int(tongs_value_get(ordered, "i")), 9);
    bench b;
    start(&b, (tongs_options){0});
    value dict = NO_VALUE;
    for (int i = 0; i < 40; i++) {
        span key = span_of(spelt("%d", i));
        assert_true(dict_put(&b.heap, &dict, key, value_small(i), &b.rig.error));
        assert_int_equal(int_of(dict_find(b.rig.budget, dict, key)), i);
        assert_false(exists(dict_find(b.rig.budget, dict, SPAN("absent"))));
    }
    object *holder = make_object(&b.heap, sizeof *holder, TONGS_DICT, &b.rig.error);
    assert_true(object_add(&b.heap, holder, TONGS_DICT, contents_of(dict), &b.rig.error));
    assert_int_equal(int_of(dict_find(b.rig.budget, value_of(holder), SPAN("39"))), 39);
    assert_false(exists(dict_find(b.rig.budget, root_of("{1: 2}"), SPAN(""))));
    assert_false(exists(dict_find(b.rig.budget, root_of("['a', 1]"), SPAN("a"))));
    finish(&b);
}

static void keys_differ_if_any_part_does(void **state) {
    (void)state;
    static const example examples[] = {
        {"{((1), 2): 1, ((1), 3): 2, ((2), 2): 3, ((1), 2): 1}", "{((1), 2): 1, ((1), 3): 2, ((2), 2): 3}"},
        {"{m.A: 1, m.B: 2}", NULL},
        {"{1.0: None} add {1: None}", "{1.0: None}"},
        {"{'`L-1180591620717411303424\n': 1, '`F-1180591620717411303424\n': 1}", "{big'0000000000000000c0': 1}"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_root_at(e->notation, pickled_with_marks(e->notation, SPAN("")), e->wanted ? e->wanted : e->notation);
    check_refusal(pickled("{([], 1): 1}"), "used as a key");
    check_refusal(pickled("{({}, (1)): 1}"), "used as a key");
}

static bool is_hashed_without_work(size_t size, uint64_t input) {
    bench b;
    start(&b, (tongs_options){.max_work = 1});
    budget_admit_input(b.rig.budget, input);
    digest d;
    bool ok = digest_of(b.rig.budget, make_text(&b.heap, repeated(SPAN("a"), size), &b.rig.error), &d, &b.rig.error);
    finish(&b);
    return ok;
}

static void a_short_key_is_free_and_the_inputs_size_pays_for_no_long_one(void **state) {
    (void)state;
    assert_true(is_hashed_without_work(31, 0));
    assert_false(is_hashed_without_work(32, 0));
    assert_true(is_hashed_without_work(127, 1));
    assert_false(is_hashed_without_work(128, 1));
}

static void a_count_fits_in_32_bits(void **state) {
    (void)state;
    bench b;
    start(&b, (tongs_options){0});
    value list = NO_VALUE, item = NONE_VALUE;
    assert_false(collection_add(&b.heap, &list, TONGS_LIST, (values){&item, UINT32_MAX}, &b.rig.error));
    assert_error(&b.rig.error, TONGS_E_UNSUPPORTED, "items or more");
    assert_null(inline_new(&b.heap, TONGS_TEXT, UINT32_MAX, &b.rig.error));
    assert_error(&b.rig.error, TONGS_E_UNSUPPORTED, "elements or more");
    finish(&b);
}

static void equal_shapes_and_bare_instances_share_their_memory(void **state) {
    (void)state;
    bench b;
    start(&b, (tongs_options){0});
    heap *h = &b.heap;
    tongs_error *error = &b.rig.error;
    value sizes[] = {value_small(2), value_small(3)};
    const uint64_t *first = heap_share_numbers(h, sizes, 2, error);
    assert_ptr_equal(heap_share_numbers(h, sizes, 2, error), first);
    /* 2^61 would be compared as the small integer 0. */
    value large[] = {make_int(h, INT64_C(1) << 61, error), value_small(1)};
    const uint64_t *unshared = heap_share_numbers(h, large, 2, error);
    for (size_t i = 0; i < COUNT_OF(h->recent_runs); i++) assert_ptr_not_equal(h->recent_runs[i], unshared);

    value empty = make_tuple(h, no_values(), error), other = make_tuple(h, no_values(), error);
    object *o[5];
    for (size_t i = 0; i < COUNT_OF(o); i++) o[i] = make_object(h, sizeof(object), TONGS_OBJECT, error);
    assert_true(set_arguments(h, o[0], empty, error) && set_label(h, o[1], "label", error));
    const object_parts *own = o[1]->parts;
    assert_true(set_arguments(h, o[1], empty, error));
    assert_ptr_equal(o[1]->parts, own);
    assert_true(set_arguments(h, o[2], make_tuple(h, (values){sizes, 2}, error), error));
    assert_true(set_arguments(h, o[3], empty, error));
    assert_ptr_equal(o[3]->parts, o[0]->parts);
    assert_true(set_arguments(h, o[4], other, error));
    assert_true(is_same(o[4]->parts->arguments, other));
    finish(&b);
}

static void bytes_are_charged_from_their_second_use_and_stay_in_their_source(void **state) {
    (void)state;
    bench b;
    start(&b, (tongs_options){0});
    source *input = rig_input(&b.rig, SPAN("abcd"));
    value bytes = make_outside(&b.heap, TONGS_BYTES, source_whole(input), &b.rig.error);
    extent found;
    assert_true(bytes_extent(&b.heap, bytes, &found, &b.rig.error));
    assert_ptr_equal(found.source, input);
    assert_int_equal(b.rig.budget->examined, 0);
    assert_true(bytes_extent(&b.heap, bytes, &found, &b.rig.error));
    assert_int_equal(b.rig.budget->examined, 4);
    assert_true(bytes_read(make_text(&b.heap, SPAN("a"), &b.rig.error), 1, NULL, 0, &b.rig.error));
    check_text(text_of(make_text_leniently(&b.heap, SPAN("\xE9"), &b.rig.error)).data, "\xC3\xA9");
    assert_int_equal(text_of(make_text_leniently(&b.heap, SPAN("\xE9"), &b.rig.error)).size, 2);
    source_release(input);
    finish(&b);
}

static void count_release(void *count) { ++*(size_t *)count; }

static void a_heap_releases_all_that_it_owns_and_spends_little_on_each(void **state) {
    (void)state;
    bench b;
    start(&b, (tongs_options){0});
    size_t released = 0;
    for (int i = 0; i < 1000; i++) assert_true(heap_own(&b.heap, &released, count_release, &b.rig.error));
    assert_in_range(b.rig.heap.peak, 0, 24 * 1000);
    finish(&b);
    assert_int_equal(released, 1000);
}

static void a_spare_tuple_is_used_once(void **state) {
    (void)state;
    bench b;
    start(&b, (tongs_options){0});
    value items[LONGEST_SPARE] = {NO_VALUE};
    spare_tuples spares = {0};
    value spare = make_unshared_tuple(&spares, &b.heap, (values){items, LONGEST_SPARE}, &b.rig.error);
    assert_true(is_unshared(spare));
    spares.by_length[LONGEST_SPARE] = address_of(spare);
    assert_true(is_same(make_unshared_tuple(&spares, &b.heap, (values){items, LONGEST_SPARE}, &b.rig.error), spare));
    assert_null(spares.by_length[LONGEST_SPARE]);
    assert_false(is_unshared(share(spare)));
    finish(&b);
}

/* The text is given without a terminator, so that a sanitizer sees any look past its end. */
static const char *integer_from(span text) {
    bench b;
    start(&b, (tongs_options){.max_work = 1});
    char *exact = malloc(text.size);
    assert_non_null(exact);
    memcpy(exact, text.data, text.size);
    value number = parse_integer(&b.heap, (span){exact, text.size}, 0, &b.rig.error);
    const char *found = exists(number) ? spelt("%s", describe(number).text) : "refused";
    free(exact);
    finish(&b);
    return found;
}

static void numerals_follow_pythons_grammar(void **state) {
    (void)state;
    static const example integers[] = {{"12", "12"},      {"+-1", "refused"}, {"_1", "refused"},
                                       {"1_", "refused"}, {"0x", "refused"},  {"1x1", "refused"},
                                       {"0x01", "1"},     {"-0b11", "-3"},    {"0x1_", "refused"}};
    for (const example *e = integers; e < integers + COUNT_OF(integers); e++)
        check_text_at(e->notation, integer_from(span_of(e->notation)), e->wanted);
    /* Only decimal digits take quadratic time. */
    check_text(integer_from(JOINED(SPAN("0x"), repeated(SPAN("f"), 4301))), "<a large integer>");
    check_text(integer_from(repeated(SPAN("9"), 63)), "<a large integer>");
    check_text(integer_from(repeated(SPAN("9"), 64)), "refused");
    double real;
    bool is_plain;
    assert_true(parse_float(SPAN("1_0.2_5"), &real, &is_plain) && real == 10.25 && !is_plain);
    assert_true(parse_float(JOINED(SPAN("0."), repeated(SPAN("0"), 900), SPAN("5e901")), &real, &is_plain));
    assert_true(real == 5 && is_plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_description_is_pythons_notation_cut_short),
        file_test(only_text_reads_as_text_and_a_global_has_its_module),
        file_test(a_key_is_found_only_as_text_in_a_dict),
        file_test(keys_differ_if_any_part_does),
        file_test(a_short_key_is_free_and_the_inputs_size_pays_for_no_long_one),
        file_test(a_count_fits_in_32_bits),
        file_test(equal_shapes_and_bare_instances_share_their_memory),
        file_test(bytes_are_charged_from_their_second_use_and_stay_in_their_source),
        file_test(a_heap_releases_all_that_it_owns_and_spends_little_on_each),
        file_test(a_spare_tuple_is_used_once),
        file_test(numerals_follow_pythons_grammar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
