/* Lines of TorchScript that differ by one token from what the printer writes. */
#include "checks.h"

#define METHOD "  def f(self: __torch__.M, x: Tensor) -> Tensor:\n"
#define RUNS "script-runs"

static span with_source(span text) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"code/__torch__.py", text});
}

static void check_lines(const char *before, const example *lines, size_t count) {
    for (const example *e = lines; e < lines + count; e++)
        check_verdict_at(e->notation, with_source(span_of(spelt("%s%s", before, e->notation))), NULL, e->wanted);
}

static void a_literal_is_only_what_the_printer_writes(void **state) {
    (void)state;
    static const example lines[] = {
        {"1e+20", "safe"},
        {"2.5j", "safe"},
        {"'def ('", "safe"},
        {"\"\"", "safe"},
        {"{\"a\": 1}", "safe"},
        {"CONSTANTS.c0", "safe"},
        {"\"a", RUNS},
        {"\"a\\\nb\"", RUNS},
        {"1)", RUNS},
        {"m.device(\"cpu\")", RUNS},
        {"m.torch.device(\"cpu\")", RUNS},
        {"-CONSTANTS.c0", RUNS},
        {"CONSTANTS + 1", RUNS},
        {"annotate(a=CONSTANTS.c0)", RUNS},
    };
    check_lines("class M(Module):\n  a : Final[int] = ", lines, COUNT_OF(lines));
    check_verdict(with_source(SPAN("class M(Module):\n" METHOD "    return \0\n")), RUNS);
}

static void a_heading_has_a_name_and_a_colon(void **state) {
    (void)state;
    static const example lines[] = {
        {"class A:", "safe"},
        {"class", RUNS},
        {"class A", RUNS},
        {"class :", RUNS},
        {"class 1:", RUNS},
        {"def", RUNS},
        {"def f:", "safe"},
        {"def f() -> int", RUNS},
        {"a", "safe"},
        {"import a", "safe"},
        {"class A:\n  class B:", RUNS},
        {"def f():\n  class B:", RUNS},
        {"def f():\n return torch.relu(x)", "safe"},
        {"def f():\n  return self.a", "safe"},
    };
    check_lines("", lines, COUNT_OF(lines));
}

static void an_operator_is_named_in_full(void **state) {
    (void)state;
    static const example lines[] = {
        {"a = torch.", RUNS},
        {"a = torch.(x)", RUNS},
        {"a = ops", RUNS},
        {"a = ops + torch.relu(x)", RUNS},
        {"a = __torch__.a.", "safe"},
        {"a = self.", "safe"},
        {"a = x)", RUNS},
        {"a = ($)", RUNS},
        {"(self)._print(x)", "safe"},
        {"if (self)._print(x):", "safe"},
        {"(x, a, self)._print(x)", RUNS},
        {"(x, -self)._print(x)", RUNS},
        {"getattr(x, \"a\" \"b\")", RUNS},
        {"a = getattr", RUNS},
        {"a = torch + autograd.relu(x)", RUNS},
        {"return (self).f(x)", "safe"},
    };
    check_lines("class M(Module):\n" METHOD "    ", lines, COUNT_OF(lines));
}

static void braces_nest_as_brackets_do(void **state) {
    (void)state;
    span start = SPAN("class M(Module):\n" METHOD "    return [");
    check_verdict(with_source(JOINED(start, repeated(SPAN("{1, "), 300), repeated(SPAN("}"), 300), SPAN("]"))), RUNS);
    check_verdict(with_source(JOINED(start, repeated(SPAN("{1: 2}, "), 300), SPAN("]"))), "safe");
}

static void early_bytecode_has_storages_of_its_own(void **state) {
    (void)state;
    span functions =
        pickled("(4, ('f', (('instructions', ()), ('operators', ()), ('constants', (" TENSOR ")), ('types', ()))))");
    check_verdict(TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"bytecode/0", SIX_FLOATS},
                            {"bytecode.pkl", functions}),
                  "safe");
}

/* Without its source, a record of ranges need not be a pickle at all, and is followed only as far as libtorch would
 * get. */
static void damaged_source_ranges_are_passed_over(void **state) {
    (void)state;
    static const char *const records[] = {"a", "]a", "\x85", "t", "q\1", "U\x09", "cmodule", "cmodule\nname", "\xFF"};
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        span file = TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")},
                              {"code/__torch__.py.debug_pkl", span_of(records[i])});
        check_verdict_at(spelt("record %zu", i), file, NULL, "safe");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_literal_is_only_what_the_printer_writes),
        file_test(a_heading_has_a_name_and_a_colon),
        file_test(an_operator_is_named_in_full),
        file_test(braces_nest_as_brackets_do),
        file_test(early_bytecode_has_storages_of_its_own),
        file_test(damaged_source_ranges_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
