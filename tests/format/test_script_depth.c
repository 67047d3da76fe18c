/* TorchScript that libtorch would follow by recursion. On a stack of 8 MiB, PyTorch 2.13 dies of a few thousand levels
 * of source, so a few hundred are already a finding. */
#include "checks.h"

enum { HONEST = 30, DEEP = 300, WIDE = 5000 };

#define MODULE "class M(Module):\n"
#define METHOD(name) "  def " name "(self: __torch__.M, x: Tensor) -> Tensor:\n"
#define FORWARD MODULE METHOD("forward")

static span times(const char *piece, size_t count) { return repeated(span_of(piece), count); }

static span with_source(span text) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"code/__torch__.py", text});
}

static span with_constants(span pickle) {
    return TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickle}, {"code/__torch__.py", SPAN(MODULE)});
}

static span nested_tuples(size_t depth) { return JOINED(SPAN(")"), repeated(SPAN("\x85"), depth)); }

/* The pickle of a tuple whose item the opcodes make. */
static span tuple_of(span opcodes) { return JOINED(SPAN("\x80\2"), opcodes, SPAN("\x85.")); }

static void containers_are_of_bounded_depth(void **state) {
    (void)state;
    check_verdict(with_constants(tuple_of(nested_tuples(HONEST))), "safe");
    check_verdict(with_constants(JOINED(SPAN("\x80\2("), repeated(SPAN("]"), WIDE), SPAN("t."))), "safe");
    span lists = JOINED(repeated(SPAN("]("), DEEP), repeated(SPAN("e"), DEEP));
    span dicts = JOINED(repeated(SPAN("}N"), DEEP), SPAN("N"), repeated(SPAN("s"), DEEP));
    check_verdict(with_constants(tuple_of(nested_tuples(DEEP))), "unchecked-state");
    check_verdict(with_constants(tuple_of(lists)), "unchecked-state");
    check_verdict(with_constants(tuple_of(dicts)), "unchecked-state");
}

static void what_the_result_lacks_counts_too(void **state) {
    (void)state;
    check_verdict(with_constants(tuple_of(JOINED(SPAN("}N"), nested_tuples(DEEP), SPAN("sNNs")))), "unchecked-state");
    check_verdict(TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")},
                            {"code/__torch__.py.debug_pkl", tuple_of(nested_tuples(DEEP))}),
                  "unchecked-state");
}

static void packages_and_early_archives_have_the_same_bound(void **state) {
    (void)state;
    span deep = tuple_of(nested_tuples(DEEP));
    check_verdict(PACKAGE({".data/ts_code/0/constants.pkl", deep}), "unchecked-state");
    check_verdict(TORCH_ZIP({"model.json", SPAN("{\"mainModule\": {\"name\": \"m\"}}")}, {"attributes.pkl", deep}),
                  "unchecked-state");
}

static void a_container_is_complete_before_it_is_held(void **state) {
    (void)state;
    /* libtorch has only the binary opcodes of the memo: `q` stores a value, and `h` recalls it. */
    static const example values[] = {
        {"]q\1Nah\1\x86", "safe"},
        {"]q\1h\1a", "unchecked-state"},
        {"}q\1Nh\1\x85s", "unchecked-state"},
        {"c__torch__\nM\n)\x81q\1}U\1ah\1sb", "unchecked-state"},
        {"]q\1\x85h\1Na\x86", "unchecked-state"},
        {"ctorch.jit._pickle\nrestore_type_tag\n]q\1\x8C\4List\x86Rh\1a", "unchecked-state"},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++)
        check_verdict_at(spelt("value %zu", i), with_constants(tuple_of(span_of(values[i].notation))), NULL,
                         values[i].wanted);
}

static span with_tag(const char *before, const char *after, size_t count) {
    span tag = JOINED(SPAN("List["), times(before, count), SPAN("int"), times(after, count), SPAN("]"));
    return with_constants(tuple_of(
        JOINED(SPAN("ctorch.jit._pickle\nrestore_type_tag\n]X"), little_endian(tag.size, 4), tag, SPAN("\x86R"))));
}

static void a_type_tag_is_of_bounded_depth(void **state) {
    (void)state;
    check_verdict(with_tag("Dict[str, ", "]", HONEST), "safe");
    check_verdict(with_tag("List[__torch__.a.B], ", "", WIDE), "safe");
    check_verdict(with_tag("List[", "]", DEEP), "unchecked-state");
    check_verdict(with_tag("(", ")", DEEP), "unchecked-state");
    check_verdict(with_tag("not ", "", DEEP), "unchecked-state");
    check_verdict(with_tag("", "[a]", DEEP), "unchecked-state");
    check_verdict(with_tag("a.", "", DEEP), "unchecked-state");
}

static span returning(const char *before, const char *after, size_t count) {
    return with_source(
        JOINED(SPAN(FORWARD "    return ["), times(before, count), SPAN("x"), times(after, count), SPAN("]\n")));
}

static void a_statement_is_of_bounded_depth(void **state) {
    (void)state;
    static const char *const around[][2] = {
        {"(", ")"},  {"torch.neg(", ")"},  {"-", ""},  {"not ", ""},           {"", "+x"},       {"", "==x"},
        {"", "[0]"}, {"x if x else ", ""}, {"", "()"}, {"", " for a, b in x"}, {"", " + (x, x)"}};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        const char *before = around[i][0], *after = around[i][1];
        check_verdict_at(spelt("%sx%s", before, after), returning(before, after, HONEST), NULL, "safe");
        check_verdict_at(spelt("%sx%s", before, after), returning(before, after, DEEP), NULL, "script-runs");
    }
    check_verdict(returning("", ".a", WIDE), "script-runs");
    check_verdict(returning("torch.add(x, -1), ", "", WIDE), "safe");
}

static span nested_blocks(size_t depth) {
    span text = SPAN(FORWARD);
    for (size_t i = 0; i < depth; i++) text = JOINED(text, repeated(SPAN(" "), 4 + i), SPAN("if x:\n"));
    return with_source(JOINED(text, repeated(SPAN(" "), 4 + depth), SPAN("pass\n")));
}

static span with_body(const char *statements, size_t count) {
    return with_source(JOINED(SPAN(FORWARD "    if x:\n      pass\n"), times(statements, count)));
}

static void blocks_are_of_bounded_depth(void **state) {
    (void)state;
    check_verdict(nested_blocks(HONEST), "safe");
    check_verdict(nested_blocks(DEEP), "script-runs");
    check_verdict(with_body("    if x:\n      pass\n", WIDE), "safe");
    check_verdict(with_body("    elif x:\n      pass\n", DEEP), "script-runs");
    check_verdict(with_body("    if x:\n      return x\n", DEEP), "script-runs");
}

/* Each definition is its three parts, with its own number and the next one's between them. */
static span chain_of(const char *const parts[3], size_t length) {
    span text = SPAN(MODULE);
    for (size_t i = 0; i < length; i++)
        text = JOINED(text, span_of(spelt("%s%zu%s%zu%s\n", parts[0], i, parts[1], i + 1, parts[2])));
    return with_source(text);
}

static void a_chain_of_definitions_is_of_bounded_length(void **state) {
    (void)state;
    static const char *const chains[][3] = {
        {"class C", "(Module):\n  a : __torch__.C", ""},
        {"class C", "(Module):\n  a : \"__torch__.C", "\""},
        {"class C", "(Module):\n  a : __TORCH__.C", ""},
        {"def f", "(x):\n  return __torch__.f", "(x)"},
        {"  def f", "(self):\n    return (self).f", "()"},
        {"  def f", "(self):\n    return getattr(self, \"f", "\")()"},
        {"  def f", "(self):\n    me = self\n    return me.f", "()"},
        {"  def f", "(self, other: __torch__.M):\n    return other.f", "()"},
    };
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        check_verdict_at(chains[i][1], chain_of(chains[i], HONEST), NULL, "safe");
        check_verdict_at(chains[i][1], chain_of(chains[i], DEEP), NULL, "script-runs");
    }
    /* A trace writes a method for each call of a module. */
    static const char *const traced[] = {"  def forward", "(self: __torch__.M):\n    return (self.a).forward", "()"};
    check_verdict(chain_of(traced, DEEP), "safe");
}

static void the_depths_along_a_chain_add_up(void **state) {
    (void)state;
    const char *const parts[] = {"def f", spelt("(x):\n  return %s__torch__.f", times("-", HONEST).data), "(x)"};
    check_verdict(chain_of(parts, 1), "safe");
    check_verdict(chain_of(parts, HONEST), "script-runs");
}

static void a_chain_cannot_be_hidden(void **state) {
    (void)state;
    static const char *const sources[] = {
        "class A(Module):\n  b : __torch__.B\nclass B(Module):\n  a : __torch__.A\n",
        "def f(x):\n  space = __torch__\n  return space.g(x)\n",
        "class A(Module):\n  b : \"\\137_torch__.B\"\n",
        "class A(Module):\n  b : \"__torch__.\\102\"\n",
        "def f(x):\n  return annotate(\"__tor\" \"ch__.B\", x)\n",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        check_verdict_at(sources[i], with_source(span_of(sources[i])), NULL, "script-runs");
    check_verdict(TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")},
                            {"code/__torch__/a.py", SPAN("class A(Module):\n  b : __torch__.B.B\n")},
                            {"code/__torch__/b.py", SPAN("class B(Module):\n  a : \"__torch__/a.A\"\n")}),
                  "script-runs");
    check_verdict(
        TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")}, {"code/other.py", SPAN(MODULE)}),
        "script-runs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(containers_are_of_bounded_depth),
        file_test(what_the_result_lacks_counts_too),
        file_test(packages_and_early_archives_have_the_same_bound),
        file_test(a_container_is_complete_before_it_is_held),
        file_test(a_type_tag_is_of_bounded_depth),
        file_test(a_statement_is_of_bounded_depth),
        file_test(blocks_are_of_bounded_depth),
        file_test(a_chain_of_definitions_is_of_bounded_length),
        file_test(the_depths_along_a_chain_add_up),
        file_test(a_chain_cannot_be_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
