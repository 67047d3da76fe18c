/* The tokens of TorchScript source, and how deep its statements and types are. */
#include <stdlib.h>

#include "format/torchscript/statement_depth.h"
#include "format/torchscript/type_text.h"
#include "samples.h"

typedef struct first_line {
    const char *tokens; /* each is followed by `|` */
    bool is_odd;
    uint64_t cost;
} first_line;

static first_line first_line_of(span text) {
    rig r;
    rig_start(&r, (tongs_options){0});
    script_line line = {0};
    cursor at = span_cursor(text);
    assert_true(script_next_line(r.budget, &at, &line, &r.error));
    first_line found = {"", line.is_odd, statement_cost((tokens){line.tokens.items, line.tokens.count})};
    for (size_t i = 0; i < line.tokens.count; i++)
        found.tokens = spelt("%s%.*s|", found.tokens, QUOTED(line.tokens.items[i].text));
    VECTOR_FREE(r.budget, &line.tokens);
    rig_finish(&r);
    return found;
}

static void a_line_goes_on_while_a_bracket_is_open(void **state) {
    (void)state;
    static const example lines[] = {
        {"a = 1+2\nb", "a|=|1|+|2|"}, {"1e-5-1", "1e-5|-|1|"}, {"f(a,\n  b)\nc", "f|(|a|,|b|)|"},
        {"\"\" a", "\"\"|a|"},        {")\na", "odd: )|"},     {"[a\nb", "odd: [|a|b|"},
    };
    for (const example *e = lines; e < lines + COUNT_OF(lines); e++) {
        first_line found = first_line_of(span_of(e->notation));
        check_text_at(e->notation, spelt("%s%s", found.is_odd ? "odd: " : "", found.tokens), e->wanted);
    }
    assert_false(first_line_of(SPAN("'a\0b'")).is_odd);
    assert_false(first_line_of(span_head(SPAN("'''"), 2)).is_odd);
    assert_true(first_line_of(SPAN("'''a'''")).is_odd);
}

static void a_line_is_odd_if_pytorch_would_split_it_elsewhere(void **state) {
    (void)state;
    static const char *const odd[] = {"a is notops.b.c()", "a not inops.b.c()", "a is not1", ".5. name()"};
    static const char *const usual[] = {"a is not b", "a not in[b]", "a is not", "this nothing", "0.5", "a."};
    for (size_t i = 0; i < COUNT_OF(odd); i++) assert_true(first_line_of(span_of(odd[i])).is_odd);
    for (size_t i = 0; i < COUNT_OF(usual); i++) assert_false(first_line_of(span_of(usual[i])).is_odd);
}

static void no_token_is_seen_outside_a_line_or_as_another_kind(void **state) {
    (void)state;
    const token all[] = {{SPAN("a"), TOKEN_NAME}, {SPAN(","), TOKEN_MARK}};
    tokens both = {all, 2}, first = {all, 1};
    assert_true(is_token(both, 1, ","));
    assert_true(is_mark_among(both, 1, ", ."));
    assert_false(is_token(first, 1, ","));
    assert_false(is_mark_among(first, 1, ", ."));
    assert_false(is_mark_among(both, 0, "a"));
    assert_false(has_no_escapes(all[0]));
}

static void a_statement_is_as_deep_as_its_deepest_item(void **state) {
    (void)state;
    static const struct {
        const char *text;
        unsigned levels, dots;
    } statements[] = {
        {"a : b = c", 0, 0},         {"a == b", 1, 0},         {"a.b.c", 0, 2},
        {"a if b else not c", 2, 0}, {"((a))", 2, 0},          {"(a), (b)", 1, 0},
        {"(a + b, c + d)", 2, 0},    {"[a + b, c + d]", 2, 0}, {"{a}", 1, 0},
        {"(a, b) + c + d", 3, 0},    {"[a, b] + c + d", 3, 0}, {"{a, b} + c + d", 3, 0},
        {"[a for b, c in d]", 3, 0},
    };
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        check_text_at(statements[i].text, spelt("%u", (unsigned)first_line_of(span_of(statements[i].text)).cost),
                      spelt("%u", statements[i].levels * COST_OF_LEVEL + statements[i].dots * COST_OF_DOT));
}

/* The text has a block of its own size, so that a sanitizer sees any read past it. */
static bool holds_for(bool (*predicate)(span text), span text) {
    char *copy = malloc(text.size);
    assert_non_null(copy);
    memcpy(copy, text.data, text.size);
    bool answer = predicate((span){copy, text.size});
    free(copy);
    return answer;
}

static bool is_shallow_after_a_long_name(span rest) {
    return holds_for(is_shallow_type, JOINED(repeated(SPAN("a"), 200), rest));
}

static void a_long_type_is_only_names_and_lists_of_them(void **state) {
    (void)state;
    assert_true(is_shallow_type(repeated(SPAN("("), 200)));
    assert_false(is_shallow_type(repeated(SPAN("("), 201)));
    static const char *const plain[] = {"[a[b]]", "[a[b],c]", "[a[b], c]", ".b_1"};
    static const char *const others[] = {"[a]b", "[a][b]", " b", ",(", ",  b", "]"};
    for (size_t i = 0; i < COUNT_OF(plain); i++) assert_true(is_shallow_after_a_long_name(span_of(plain[i])));
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_false(is_shallow_after_a_long_name(span_of(others[i])));
}

static void a_type_has_200_levels_at_most(void **state) {
    (void)state;
    span brackets = repeated(SPAN("[a"), 200), dots = repeated(SPAN(".a"), 200);
    assert_true(is_shallow_after_a_long_name(brackets));
    assert_false(is_shallow_after_a_long_name(JOINED(brackets, SPAN("["))));
    assert_true(is_shallow_after_a_long_name(JOINED(dots, SPAN(",a"), dots)));
    assert_false(is_shallow_after_a_long_name(JOINED(dots, SPAN(".a"))));
    span most = JOINED(SPAN("NamedTuple"), repeated(SPAN("[a],"), MOST_NAMED_TYPE_BRACKETS));
    assert_true(is_shallow_type(most));
    assert_false(is_shallow_type(JOINED(most, SPAN("["))));
    assert_int_equal(named_type_brackets(SPAN("List[int]")), 0);
    assert_int_equal(named_type_brackets(shortened(SPAN("NamedTuple[["), 1)), 1);
}

static void only_a_fields_name_is_no_type_to_the_mobile_loader(void **state) {
    (void)state;
    assert_true(holds_for(is_mobile_type, SPAN("int")));
    assert_true(holds_for(is_mobile_type, SPAN("NamedTuple, [[Union, int]]")));
    assert_false(holds_for(is_mobile_type, SPAN("Tuple[List[int], Union]")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_line_goes_on_while_a_bracket_is_open),
        file_test(a_line_is_odd_if_pytorch_would_split_it_elsewhere),
        file_test(no_token_is_seen_outside_a_line_or_as_another_kind),
        file_test(a_statement_is_as_deep_as_its_deepest_item),
        file_test(a_long_type_is_only_names_and_lists_of_them),
        file_test(a_type_has_200_levels_at_most),
        file_test(only_a_fields_name_is_no_type_to_the_mobile_loader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
