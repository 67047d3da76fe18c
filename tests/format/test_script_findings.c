/* Which finding each odd line, table or pickle of a TorchScript archive gives. One line may break several rules, so
 * these tests ask for the words of the finding. NULL stands for a file that is safe. */
#include "samples.h"

#define MODULE "class M(Module):\n"
#define METHOD "  def f(self, x):\n    "
#define UNKNOWN_FORM "not of a form that tongs knows"
#define PRINTS "`aten::_print`"
#define LONG_CHAIN "too long a chain"

static span with_source(span text) { return SCRIPT_ZIP({"code/__torch__.py", text}); }

static void check_between(span before, const example *lines, size_t count, const char *after) {
    for (const example *e = lines; e < lines + count; e++)
        check_scan_at(e->notation, with_source(JOINED(before, span_of(e->notation), span_of(after))), e->wanted);
}

static void a_declaration_holds_only_names_and_literals(void **state) {
    (void)state;
    static const example lines[] = {
        {"a : Final[int] = m.float(1)", UNKNOWN_FORM},
        {"a : Final[int] = torch.relu(1)", UNKNOWN_FORM},
        {"a : Final[int] = (f)(1)", UNKNOWN_FORM},
        {"a : Final[int] = 1 / 2", UNKNOWN_FORM},
        {"ops.mine.relu", "`mine::relu`"},
        {"ops : int", NULL},
        {"def f(self, a=CONSTANTS.c0, b=CONSTANTS.c1):", NULL},
        {"def f(self, a=g()):", UNKNOWN_FORM},
        {"def f -:", UNKNOWN_FORM},
        {"__buffers__ : [\"b\"]", UNKNOWN_FORM},
        {"__buffers__ = (\"b\"]", UNKNOWN_FORM},
        {"__buffers__ = [\"b\")", UNKNOWN_FORM},
        {"__buffers__ = [b]", UNKNOWN_FORM},
        {"__forward_hooks__ = ()", UNKNOWN_FORM},
        {"__forward_hooks__ = [\"f\"]\n  def f:", "lists a hook"},
        {"__buffers__ = [\"a\", \"b\"]\n  __forward_hooks__ = [\"f\"]\n  def f(self):", NULL},
    };
    check_between(SPAN(MODULE "  "), lines, COUNT_OF(lines), "\n");
    static const example outer_lines[] = {
        {"class A(B, C):", UNKNOWN_FORM},
        {"class A[B]:", UNKNOWN_FORM},
        {"class A(1):", UNKNOWN_FORM},
        {"import torch", NULL},
        {"def __setstate__(a):", "which loading runs"},
        {"torch", UNKNOWN_FORM},
        {"def f():\n  a = self", NULL},
    };
    check_between(SPAN(""), outer_lines, COUNT_OF(outer_lines), "\n");
}

static void a_statement_reaches_no_operator_without_naming_it(void **state) {
    (void)state;
    static const example lines[] = {
        {"a.b\n    torch.", UNKNOWN_FORM},
        {"torch.(x)", UNKNOWN_FORM},
        {"ops + torch.relu(x)", UNKNOWN_FORM},
        {"torch + relu", UNKNOWN_FORM},
        {"import torch", UNKNOWN_FORM},
        {"torch : int = 1", UNKNOWN_FORM},
        {"getattr(x, \"\\x41\")", UNKNOWN_FORM},
        {"getattr(x, \"a\" \"b\")", UNKNOWN_FORM},
        {"getattr(x, \"a\").b", NULL},
        {"a = [\"_print\"]\n    a = \"b\"", NULL},
        {"a = \"any other\\n\"", NULL},
        {"return __setstate__", NULL},
        {"(x)._print(x)", PRINTS},
        {"(self x._print(x))", PRINTS},
        {"a = (self)._print(x)", NULL},
        {"return (self)._print(x)", NULL},
    };
    check_between(SPAN(MODULE METHOD), lines, COUNT_OF(lines), "\n");
}

static void a_member_of_self_is_an_operator_once_self_may_be_something_else(void **state) {
    (void)state;
    static const example lines[] = {
        {"a = x", NULL},       {"self.a = x", NULL},       {"a = self", NULL},
        {"for a in x:", NULL}, {"for self in x:", PRINTS}, {"a, self = x", PRINTS},
    };
    check_between(SPAN(MODULE METHOD), lines, COUNT_OF(lines), "\n    self._print(x)\n");
    check_scan(with_source(SPAN(MODULE "  def f(me):\n    self._print(me)\n")), PRINTS);
}

/* Each is three levels deep: two for its link, and one for its body. */
static span methods(size_t count) {
    blob text = {0};
    blob_add(&text, SPAN(MODULE));
    for (size_t i = 0; i < count; i++) blob_add(&text, span_of(spelt("  def m%zu(self):\n    pass\n", i)));
    return kept(text);
}

static void methods_add_up_once_self_is_passed_on(void **state) {
    (void)state;
    static const example statements[] = {
        {"a = self.b", NULL},
        {"a = (self).b", NULL},
        {"return (self).b", NULL},
        {"getattr(self, \"b\")", NULL},
        {"a = x.self, x.__torch__.M", NULL},
        {"a = self, b", LONG_CHAIN},
        {"a = [self]", LONG_CHAIN},
        {"g(self).b", LONG_CHAIN},
        {"a = (self,.b)", LONG_CHAIN},
        {"a = (self) + b", LONG_CHAIN},
        {"a = (x, -self).b", LONG_CHAIN},
        {"g(self, \"b\")", LONG_CHAIN},
        {"getattr(self, name)", LONG_CHAIN},
        {"getattr(self, \"b\", x)", LONG_CHAIN},
        {"getattr(self, \"\\x62\")", LONG_CHAIN},
        {"self.", LONG_CHAIN},
        {"(self).", LONG_CHAIN},
    };
    span many = methods(67);
    check_between(JOINED(many, SPAN(METHOD)), statements, COUNT_OF(statements), "\n");
    static const example headings[] = {
        {"  def f(self: __torch__.M):", NULL},
        {"  def f(self, a: __torch__.M):", LONG_CHAIN},
        {"  def f(me):", LONG_CHAIN},
        {"  def f(self, a=self):", LONG_CHAIN},
        {"def f(x):", NULL},
    };
    check_between(many, headings, COUNT_OF(headings), "\n");
}

static span negated(const char *before, size_t levels, const char *after) {
    return with_source(JOINED(span_of(before), repeated(SPAN("-"), levels), span_of(after)));
}

static void source_may_be_exactly_200_levels_deep(void **state) {
    (void)state;
    check_scan(negated("def f(x):\n  ", 199, "x\n"), NULL);
    check_scan(negated("def f(x):\n  ", 200, "x\n"), "nests too deeply");
    check_scan(negated("def f(x):\n  ", 198, "__torch__.g\n"), NULL);
    check_scan(negated("def f(x):\n  ", 198, "__torch__.g\ndef g(x):\n"), LONG_CHAIN);
    /* Neither a declaration nor a class that others name is counted twice. */
    check_scan(negated(MODULE "  a : Final[int] = ", 150, "1\n  def f(me):\n"), NULL);
    check_scan(with_source(JOINED(methods(50), SPAN("  def f(me):\nclass N(Module):\n  a : __torch__.M\n"))), NULL);
    /* The early exits of a method do not deepen what follows it. */
    span exits = JOINED(SPAN(MODULE METHOD), repeated(SPAN("return x\n    "), 150), SPAN("pass\n  a : Final[int] = "));
    check_scan(negated(exits.data, 100, "1\n"), NULL);
}

static void a_definition_is_named_in_full_under_the_root(void **state) {
    (void)state;
    static const example lines[] = {{"a = __torch__ + M", "is passed on"}, {"a = __torch__.", "is passed on"}};
    check_between(SPAN(MODULE METHOD), lines, COUNT_OF(lines), "\n");
    check_scan(SCRIPT_ZIP({"code/other/__torch__.py", SPAN(MODULE)}), "defined outside");
    check_scan(SCRIPT_ZIP({"code/other.py", SPAN("def f\n")}), "defined outside");
    check_scan(SCRIPT_ZIP({"code/other.py", SPAN("import a\n")}), NULL);
    check_scan(
        SCRIPT_ZIP({"code/__torch__/a.py", SPAN("")}, {"code/__torch__.py", SPAN("class a:\n  b : __torch__.a\n")}),
        NULL);
}

static const char *names_under(const char *body, const char *attributes) {
    return rendered_names(
        opened(TORCH_ZIP({"data.pkl", pickled(spelt("__torch__.M@() with {%s}", attributes))}, {"data/0", SIX_FLOATS},
                         {"constants.pkl", pickled("()")}, {"code/__torch__.py", span_of(spelt(MODULE "%s", body))}),
               NULL));
}

static void the_source_says_what_a_modules_state_means(void **state) {
    (void)state;
    check_text(names_under("  __buffers__ = [\"b\"]\n" METHOD "pass\n", "'b': " TENSOR ", '_buffers_': " TENSOR),
               "b:b _buffers_");
    check_text(names_under("  __buffers__ = [\"b\"]\n  def __setstate__(self, s):\n", "'b': " TENSOR), "b");
}

static span early_script_with(span code) {
    return TORCH_ZIP({"model.json", json("{'mainModule': {'torchscriptArena': {'key': 'code/m.py'}}}")},
                     {"code/m.py", code});
}

static void the_bare_functions_of_an_early_archive_are_its_modules_methods(void **state) {
    (void)state;
    span file = early_script_with(SPAN("op_version_set = 0\ndef f(self):\n  self._print()\ndef g(self):\n  pass\n"));
    check_scan(file, NULL);
    const tongs_module *module = tongs_value_module(tongs_document_root(opened(file, NULL)));
    assert_int_equal(module->member_count, 2);
    check_text(tongs_module_find(module, "f")->source.data, "def f(self):\n  self._print()");
    check_scan(early_script_with(SPAN("def f(self):\n  self.g()\ndef g(self):\n  self.f()\n")), "needs itself");
}

static void an_enums_member_has_the_value_that_python_would_read(void **state) {
    (void)state;
    static const struct {
        const char *line, *asked;
        bool is_member;
    } members[] = {
        {"A = 0", "0", true},         {"A = 1e2", "100.0", true},
        {"A = -1.5", "-1.5", true},   {"A = 9223372036854775808", "-9223372036854775808", false},
        {"A = 1_0.5", "10.5", false}, {"A = 100000000000000000000", "100000000000000000000.0", false},
        {"A : 1", "1", false},        {"A = 1 + 2", "2", false},
        {"A = name", "'am'", false},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        span asked = shortened(span_after(pickled(members[i].asked), 2), 1);
        span file = TORCH_ZIP({"data.pkl", JOINED(SPAN("\x80\2c__torch__\nE\n"), asked, SPAN("R."))},
                              {"constants.pkl", pickled("()")},
                              {"code/__torch__.py", span_of(spelt("class E(Enum):\n  %s\n", members[i].line))});
        check_report_at(members[i].line, scanned(file, NULL), members[i].is_member ? "safe" : "unchecked-call");
    }
}

static const tongs_report *as_source_ranges(span opcodes) {
    return scanned(SCRIPT_ZIP({"a.debug_pkl", opcodes}), NULL);
}

static void a_misfit_in_a_pickle_is_reported_at_its_opcode(void **state) {
    (void)state;
    span deepest = JOINED(SPAN(")"), repeated(SPAN("\x85"), 200));
    const struct {
        span before;
        const char *opcode, *words;
    } misfits[] = {
        {SPAN("(ctorch\ndevice\nt"), "Q", "a global is not used"},
        {SPAN("(ctorch.jit._pickle\nrestore_type_tag\nt"), "Q", "a global is not used"},
        {SPAN("ctorch\nFloatStorage\nN"), "R", "a global is not used"},
        {SPAN("N"), "cbuiltins\ndevice\n", "none that libtorch writes"},
        {SPAN("NN(\x86"), "t", "beneath a MARK"},
        {SPAN("]q\1h\1"), "a", "could hold itself"},
        {JOINED(SPAN("N"), repeated(SPAN("\x85"), 200)), "\x85", "nest so deeply"},
        {JOINED(SPAN("]"), deepest), "a", "nest so deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        span opcodes = JOINED(misfits[i].before, span_of(misfits[i].opcode), SPAN("NNN"));
        const tongs_finding *f = finding_with(as_source_ranges(opcodes), misfits[i].words);
        check_text_at(spelt("misfit %zu", i), f != NULL ? spelt("%zu", (size_t)f->offset) : NULL,
                      spelt("%zu", misfits[i].before.size));
    }
    span long_value = JOINED(SPAN("c__torch__\nE\nU\xFF"), repeated(SPAN("("), 255), SPAN("R"));
    check_no_finding(as_source_ranges(long_value), "libtorch");
}

static void nothing_is_followed_past_an_opcode_at_which_libtorch_stops(void **state) {
    (void)state;
    static const char *const stops[] = {"\xFF", "I", "N2", "U\xFF"};
    span misfit = SPAN("NN(\x86t");
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        check_no_finding_at(stops[i], as_source_ranges(JOINED(span_of(stops[i]), misfit)), "beneath a MARK");
}

#define MISFIT "as PyTorch writes them"
#define TABLE(instructions, operators, constants, types)                                                               \
    "(('instructions', " instructions "), ('operators', " operators "), ('constants', " constants                      \
    "), ('types', " types "))"
#define NO_CODE TABLE("()", "()", "()", "()")
#define SCHEMA(arguments) "(('arguments', " arguments "), ('returns', ()))"

static void each_table_of_bytecode_is_a_tuple_of_its_own(void **state) {
    (void)state;
    static const example functions[] = {
        {"('f', " NO_CODE ", " SCHEMA("()") ")", NULL},
        {"('f', " NO_CODE ")", MISFIT},
        {"(5, " NO_CODE ", " SCHEMA("()") ")", MISFIT},
        {"('f', " TABLE("[]", "()", "()", "()") ", " SCHEMA("()") ")", MISFIT},
        {"('f', " TABLE("()", "[]", "()", "()") ", " SCHEMA("()") ")", MISFIT},
        {"('f', " TABLE("()", "()", "[]", "()") ", " SCHEMA("()") ")", MISFIT},
        {"('f', " TABLE("()", "()", "()", "[]") ", " SCHEMA("()") ")", MISFIT},
        {"('f', " TABLE("()", "()", "()", "(5)") ", " SCHEMA("()") ")", MISFIT},
        {"('f', " NO_CODE ", " SCHEMA("[]") ")", MISFIT},
        {"('f', " NO_CODE ", " SCHEMA("((('name', 'x'), ('type', 'int')))") ")", MISFIT},
        {"('f', " NO_CODE " as 0, " SCHEMA("()") "), ('g', $0, " SCHEMA("()") ")", MISFIT},
        {"('f', " NO_CODE ", " SCHEMA("()") " as 0), ('g', " NO_CODE ", $0)", MISFIT},
        {"('f', " TABLE("()", "(('relu'))", "()", "()") ", " SCHEMA("()") ")", "has no namespace"},
    };
    for (const example *e = functions; e < functions + COUNT_OF(functions); e++)
        check_scan_at(e->notation, SCRIPT_ZIP({"bytecode.pkl", pickled(spelt("(5, %s)", e->notation))}), e->wanted);
    check_rules(SCRIPT_ZIP({"bytecode.pkl", BROKEN}), "malformed");
    check_scan(SCRIPT_ZIP({"bytecode.pkl", pickled("(8)")}, {"mobile_debug_handles.pkl", pickled("(8, ('f'))")}),
               MISFIT);
    span by_truth = pickled("(4, ('f', " TABLE("(('OP', False, 0))", "(('aten::relu'))", "()", "()") "))");
    check_scan(SCRIPT_ZIP({"bytecode.pkl", by_truth}), MISFIT);
}

static span with_named_brackets(size_t hundreds, const char *more) {
    const char *hundred = spelt("'NamedTuple%s'", repeated(SPAN("[],"), 100).data);
    const char *types = spelt("(%s as 0, %s%s)", hundred, repeated(SPAN("$0, "), hundreds - 1).data, more);
    return SCRIPT_ZIP({"bytecode.pkl", pickled(spelt("(4, ('f', " TABLE("()", "()", "()", "%s") "))", types))});
}

static void the_named_tuples_of_a_function_have_4000_brackets_at_most(void **state) {
    (void)state;
    check_scan(with_named_brackets(40, ""), NULL);
    check_scan(with_named_brackets(40, "'NamedTuple[]'"), MISFIT);
}

static void source_ranges_have_numbers_and_the_usual_heading(void **state) {
    (void)state;
    check_finding(as_source_ranges(pickled("((0, (('x', None, 0), 'start', 5)))")), "not source ranges");
    check_finding(as_source_ranges(pickled("('OTHER', ('x'), ())")), "not source ranges");
    check_finding(as_source_ranges(pickled("('FORMAT_WITH_STRING_TABLE', ('x'), ((0, (([None], 0, 0), 0, 5))))")),
                  "not source ranges");
}

/* Given the type "other\0.X", PyTorch 2.13 compiled the record `code/other`, and ran its default arguments. */
static void a_record_that_a_type_could_name_is_named_as_source(void **state) {
    (void)state;
    check_scan(SCRIPT_ZIP({"code/other", SPAN(MODULE)}), "not named as source");
    check_scan(SCRIPT_ZIP({"CODE/__torch__/other", SPAN(MODULE)}), "not named as source");
    check_scan(PACKAGE({".data/ts_code/code/other", SPAN(MODULE)}), "not named as source");
    check_scan(SCRIPT_ZIP({"code/other", SPAN("")}, {"code/notes.txt", SPAN(MODULE)}, {"extra/a", SPAN(MODULE)}), NULL);
}

static void records_beside_the_top_folder_are_not_the_archives_source(void **state) {
    (void)state;
    check_rules(ZIP({"a/data.pkl", pickled("None")}, {"a/constants.pkl", pickled("()")}, {"a/version", SPAN("3")},
                    {"code/__torch__.py", SPAN("f()\n")}, {"b.debug_pkl", pickled("None")}),
                "carries-code");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_declaration_holds_only_names_and_literals),
        file_test(a_statement_reaches_no_operator_without_naming_it),
        file_test(a_member_of_self_is_an_operator_once_self_may_be_something_else),
        file_test(methods_add_up_once_self_is_passed_on),
        file_test(source_may_be_exactly_200_levels_deep),
        file_test(a_definition_is_named_in_full_under_the_root),
        file_test(the_source_says_what_a_modules_state_means),
        file_test(the_bare_functions_of_an_early_archive_are_its_modules_methods),
        file_test(an_enums_member_has_the_value_that_python_would_read),
        file_test(a_misfit_in_a_pickle_is_reported_at_its_opcode),
        file_test(nothing_is_followed_past_an_opcode_at_which_libtorch_stops),
        file_test(each_table_of_bytecode_is_a_tuple_of_its_own),
        file_test(the_named_tuples_of_a_function_have_4000_brackets_at_most),
        file_test(source_ranges_have_numbers_and_the_usual_heading),
        file_test(a_record_that_a_type_could_name_is_named_as_source),
        file_test(records_beside_the_top_folder_are_not_the_archives_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
