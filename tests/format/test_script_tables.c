/* Tables whose lengths and indices libtorch takes on trust. Under PyTorch 2.13, faulty ones of these kinds crashed
 * torch.jit.load as it worded a syntax error, or crashed the mobile loader. */
#include "samples.h"

#define MISFIT "unchecked-state"

static span script_with(const char *name, span content) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {name, content});
}

static span mobile_with(const char *name, span content) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"bytecode.pkl", pickled("(8)")},
                     {name, content});
}

#define WITH_TABLE(ranges) "('FORMAT_WITH_STRING_TABLE', ('', 'x = 1'), (" ranges "))"

static void source_ranges_have_the_form_that_libtorch_writes(void **state) {
    (void)state;
    static const example records[] = {
        {WITH_TABLE(""), "safe"},
        {WITH_TABLE("(0, (([], 0, 0), 0, 0), 0), (9, (([1, 0], 1, 7), 0, 5), -1)"), "safe"},
        {"((0, (('x = 1', None, 0), 0, 5)))", "safe"},
        {WITH_TABLE("(0, (([1, 2], 1, 7), 0, 5), 0)"), MISFIT},
        {WITH_TABLE("(0, (([-1], 1, 7), 0, 5), 0)"), MISFIT},
        {WITH_TABLE("(0, (([1], 2, 7), 0, 5), 0)"), MISFIT},
        {WITH_TABLE("(0, (([1], 1), 0, 5), 0)"), MISFIT},
        {WITH_TABLE("(0)"), MISFIT},
        {WITH_TABLE("()"), MISFIT},
        {"('FORMAT_WITH_STRING_TABLE', (''))", MISFIT},
        {"('FORMAT_WITH_STRING_TABLE', (1), ())", MISFIT},
        {"('FORMAT_WITH_STRING_TABLE', None, ())", MISFIT},
        {"((0, (('x = 1', 7, 0), 0, 5)))", MISFIT},
        {"(())", MISFIT},
        {"None", MISFIT},
    };
    for (const example *e = records; e < records + COUNT_OF(records); e++) {
        span ranges = pickled(e->notation);
        check_verdict_at(e->notation, script_with("code/__torch__.py.debug_pkl", ranges), NULL, e->wanted);
        check_verdict_at(e->notation, mobile_with("delegated_backends.debug_pkl", ranges), NULL, e->wanted);
        check_verdict_at(e->notation, PACKAGE({".data/ts_code/code/__torch__.py.debug_pkl", ranges}), NULL, e->wanted);
    }
}

#define ZERO "K\0"
#define NO_TEXT "X\0\0\0\0"
#define RANGES(source) "(" ZERO source ZERO ZERO "\x87\x86t"
#define PLAIN(line) RANGES(NO_TEXT "N" line "\x87")
#define TABLED(lines) "X\x18\0\0\0FORMAT_WITH_STRING_TABLE" NO_TEXT "\x85" RANGES(lines ZERO ZERO "\x87") "\x87"
#define PICKLE(opcodes) SPAN("\x80\2" opcodes ".")

static span beside_source(span ranges) {
    return SCRIPT_ZIP({"code/__torch__.py", SPAN("class M(Module):\n")}, {"code/__torch__.py.debug_pkl", ranges});
}

/* Ranges that libtorch cannot read abort PyTorch 2.13, if a function calls another that fails to compile. */
static void the_ranges_of_source_are_spelt_as_libtorch_spells_them(void **state) {
    (void)state;
    const span sound[] = {
        PICKLE(PLAIN(ZERO)),
        PICKLE(PLAIN("\x8A\x08\0\0\0\0\1\0\0\0")),
        PICKLE(PLAIN("M\0\1") "q\0r\1\0\0\0"),
        PICKLE(TABLED("ctorch.jit._pickle\nbuild_intlist\n(](" ZERO "etR")),
    };
    const span faulty[] = {
        SPAN(""),
        SPAN("hello"),
        SPAN(PLAIN(ZERO) "."),
        SPAN("\x80\3" PLAIN(ZERO) "."),
        PICKLE(")"),
        PICKLE("N" PLAIN(ZERO)),
        PICKLE(PLAIN("\x88")),
        PICKLE(PLAIN("\x8A\1\1")),
        PICKLE(PLAIN(ZERO) "r\xFF\xFF\0\0"),
        PICKLE(RANGES("\x8C\0N" ZERO "\x87")),
        PICKLE(TABLED("](" ZERO "e")),
        PICKLE(TABLED("ctorch.jit._pickle\nbuild_boollist\n(](" ZERO "etR")),
    };
    for (size_t i = 0; i < COUNT_OF(sound); i++)
        check_verdict_at(spelt("sound %zu", i), beside_source(sound[i]), NULL, "safe");
    for (size_t i = 0; i < COUNT_OF(faulty); i++)
        check_verdict_at(spelt("faulty %zu", i), beside_source(faulty[i]), NULL, MISFIT);
}

#define CODE(instructions, types)                                                                                      \
    "(('instructions', (" instructions ")), ('operators', (('aten::relu', '', 1))), ('constants', ()), "               \
    "('types', (" types ")), ('register_size', 1))"
#define SCHEMA(type) "(('arguments', ((('name', 'x'), ('type', " type "), ('default_value', None)))), ('returns', ()))"

static span with_bytecode(const char *notation) { return script_with("bytecode.pkl", pickled(notation)); }

static void bytecode_has_the_form_that_pytorch_writes(void **state) {
    (void)state;
    static const example records[] = {
        {"(8, ('f', " CODE("('OP', 0, 0), ('LOADC', 9, 0)", "'List[int]'") ", " SCHEMA("'Tensor'") "))", "safe"},
        {"(4, ('f', " CODE("", "") "))", "safe"},
        {"(8, ('f', " CODE("", "") "))", MISFIT},
        {"(4, ('f', " CODE("('OP', 1, 0)", "") "))", MISFIT},
        {"(4, ('f', " CODE("('OP', -1, 0)", "") "))", MISFIT},
        {"(4, ('f', " CODE("('OP')", "") "))", MISFIT},
        {"(4, ('f', " CODE("('NO_SUCH', 1, 0)", "") "))", MISFIT},
        {"(4, ('f', " CODE("('', 1, 0)", "") "))", MISFIT},
        {"(4, ('f', ()))", MISFIT},
        {"(8, ())", MISFIT},
    };
    for (const example *e = records; e < records + COUNT_OF(records); e++)
        check_verdict_at(e->notation, with_bytecode(e->notation), NULL, e->wanted);
}

static void no_table_stands_in_two_places(void **state) {
    (void)state;
    span start = SPAN("\x80\2(K\4X\1\0\0\0f(N)\x86N)\x86N)\x86N)\x86t\x86"); /* the version, and one function */
    check_verdict(script_with("bytecode.pkl", JOINED(start, SPAN("t."))), "safe");
    check_verdict(script_with("bytecode.pkl", JOINED(start, SPAN("q\0h\0t."))), MISFIT);
}

static const char *times(const char *piece, size_t count) {
    span all = repeated(span_of(piece), count);
    return spelt("%.*s", (int)all.size, all.data);
}

static void the_types_of_bytecode_are_of_bounded_depth(void **state) {
    (void)state;
    const char *deep = spelt("'%sint%s'", times("List[", 300), times("]", 300));
    check_verdict(with_bytecode(spelt("(4, ('f', " CODE("", "%s") "))", deep)), MISFIT);
    check_verdict(with_bytecode(spelt("(8, ('f', " CODE("", "") ", " SCHEMA("%s") "))", deep)), MISFIT);
}

static void a_mobile_archive_names_only_types_that_its_loader_knows(void **state) {
    (void)state;
    static const example types[] = {
        {"Dict[str, List[Optional[Tensor]]]", "safe"},
        {"__torch__.m.A[NamedTuple, [[first, int], [Union, Tuple[Device, __torch__.m.B]]]]", "safe"},
        {"Tuple[()]", "safe"},
        {"Union", MISFIT},
        {"List[Union[int, str]]", MISFIT},
        {"List [Union, int]", MISFIT},
        {"__torch__.A[NamedTuple, [[a, Union]]]", MISFIT},
        {"List[__torch__.torch.classes.x.y]", MISFIT},
    };
    for (const example *e = types; e < types + COUNT_OF(types); e++) {
        span bytecode = with_bytecode(spelt("(4, ('f', " CODE("", "'%s'") "))", e->notation));
        check_verdict_at(e->notation, bytecode, NULL, e->wanted);
        member data = {"data.pkl", pickled(spelt("[torch.device('cpu'), torch.jit._pickle.restore_type_tag([], '%s')]",
                                                 e->notation))};
        member constants = {"constants.pkl", pickled("()")};
        check_verdict_at(e->notation, TORCH_ZIP(data, constants, {"bytecode.pkl", pickled("(8)")}), NULL, e->wanted);
        check_verdict_at(e->notation, TORCH_ZIP(data, constants), NULL, "safe");
    }
}

static span with_named_tuples(size_t count) {
    span before = SPAN("\x80\2K\4X\1\0\0\0f(N)\x86N)\x86N)\x86N("), after = SPAN("t\x86t\x86\x86.");
    span type = SPAN("X\x23\0\0\0"
                     "__torch__.A[NamedTuple, [[a, Any]]]");
    return script_with("bytecode.pkl", JOINED(before, repeated(type, count), after));
}

static void named_tuples_that_hold_one_another_count_together(void **state) {
    (void)state;
    check_verdict(with_named_tuples(100), "safe");
    check_verdict(with_named_tuples(1400), MISFIT);
}

static void the_mobile_loaders_other_pickles_are_libtorchs_too(void **state) {
    (void)state;
    const char *handles = "mobile_debug_handles.pkl", *stacks = "callstack_debug_map.pkl";
    check_verdict(mobile_with(handles, pickled("(8, ('f', (('function_debug_handles', ([0, 1])))))")), "safe");
    check_verdict(mobile_with(handles, pickled("(8, ('f', (('function_debug_handles', ()))))")), MISFIT);
    check_verdict(mobile_with(stacks, pickled("((3, 1, 'aten::add', None))")), "safe");
    check_verdict(mobile_with(stacks, JOINED(SPAN("\x80\2)"), repeated(SPAN("\x85"), 300), SPAN("."))), MISFIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(source_ranges_have_the_form_that_libtorch_writes),
        file_test(the_ranges_of_source_are_spelt_as_libtorch_spells_them),
        file_test(bytecode_has_the_form_that_pytorch_writes),
        file_test(no_table_stands_in_two_places),
        file_test(the_types_of_bytecode_are_of_bounded_depth),
        file_test(a_mobile_archive_names_only_types_that_its_loader_knows),
        file_test(named_tuples_that_hold_one_another_count_together),
        file_test(the_mobile_loaders_other_pickles_are_libtorchs_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
