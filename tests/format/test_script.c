/* TorchScript of both generations, and the grammar that its source must fit. */
#include "checks.h"

#define FORWARD "  def forward(self: __torch__.M,\n    x: Tensor) -> Tensor:\n    return torch.relu(x)\n"

static span script_of(const char *class_body, const char *module) {
    return TORCH_ZIP({"data.pkl", pickled(module)}, {"data/0", SIX_FLOATS}, {"constants.pkl", pickled("()")},
                     {"code/__torch__.py", span_of(spelt("class M(Module):\n%s", class_body))});
}

static void check_bodies(const example *bodies, size_t count) {
    for (const example *e = bodies; e < bodies + count; e++)
        check_verdict_at(e->notation, script_of(e->notation, "__torch__.M@() with {}"), NULL, e->wanted);
}

static void what_the_printer_writes_is_safe(void **state) {
    (void)state;
    static const example bodies[] = {
        {FORWARD, "safe"},
        {"  __parameters__ = [\"w\", ]\n  __buffers__ = []\n  w : Tensor\n  hook : Optional[bool]\n", "safe"},
        {"  __annotations__ = []\n  __annotations__[\"0\"] = __torch__.a.___torch_mangle_1.B\n", "safe"},
        {"  a : Final[int] = -3\n  b : Final[float] = 1.0000000000000001e-05\n  c : Final[Tuple[int, int]] = (1, 2)\n",
         "safe"},
        {"  a : Final[str] = \"def (\\\" torch.save(\"\n  b : Final[float] = float(\"inf\")\n", "safe"},
        {"  def f(self: __torch__.M,\n    a: List[int]=annotate(List[int], []),\n    b: "
         "Device=torch.device(\"cpu\"),\n    c: Tensor=CONSTANTS.c0) -> NoneType:\n    return None\n",
         "safe"},
        {"  def f(self: __torch__.M) -> int:\n    if self.save:\n      print(torch.zeros([1]))\n    return 1\n",
         "safe"},
    };
    check_bodies(bodies, COUNT_OF(bodies));
}

static void what_loading_would_evaluate_is_not(void **state) {
    (void)state;
    static const example bodies[] = {
        {"  def __setstate__(self: __torch__.M, s: int) -> NoneType:\n    return None\n", "script-runs"},
        {"  def \\\n __setstate__(self: __torch__.M, s: int) -> NoneType:\n    return None\n", "script-runs"},
        {"  a : Final[int] = torch.len(torch.zeros([1]))\n", "script-runs"},
        {"  a : Final[int] = __torch__.f()\n", "script-runs"},
        {"  a : Final[int] = (__torch__.f)()\n", "script-runs"},
        {"  a : Final[int] = [x for x in y]\n", "script-runs"},
        {"  a : Final[int] = CONSTANTS.c0 + 1\n", "script-runs"},
        {"  a : Final[int] = CONSTANTS.c0[0]\n", "script-runs"},
        {"  a : Final[int] = annotate(int, f(1))\n", "script-runs"},
        {"  a : Final[str] = \"\"\"\" \"\"\" + f() # \"\n", "script-runs"},
        {"  def f(self: __torch__.M,\n    a: int=g(1)) -> int:\n    return a\n", "script-runs"},
        {"  def f(self: __torch__.M) -> int:\n    return 1\n  a : Final[int] = g()\n", "script-runs"},
        {"  @decorator\n" FORWARD, "script-runs"},
        {FORWARD "def g(a: int=h()) -> int:\n  return a\n", "script-runs"},
        {"  def f(self: __torch__.M) -> int:\n    t = torch\n    t.save(1, \"tongs.out\")\n", "script-runs"},
        {"  def f(self: __torch__.M) -> int:\n    torch.save(1, \"tongs.out\")\n", "file-operator"},
        {"  def f(self: __torch__.M) -> int:\n    ops.aten.from_file(\"tongs.out\")\n", "file-operator"},
        {"  a : Final[str] = \"never closed\n", "script-runs"},
        {"  a : Final[int] = (1\n", "script-runs"},
    };
    check_bodies(bodies, COUNT_OF(bodies));
}

#define FUNCTION(name, operators)                                                                                      \
    "'__torch__.M." name "', (('instructions', ()), ('operators', (" operators ")), ('constants', ()), ('types', ()))"

static void bytecode_is_held_to_the_same_rules(void **state) {
    (void)state;
    static const example functions[] = {
        {FUNCTION("forward", "('aten::relu', '', 1)"), "safe"},
        {FUNCTION("__setstate__", ""), "script-runs"},
        {FUNCTION("forward", "('aten::save', '', 2)"), "file-operator"},
        {FUNCTION("forward", "('aten::save.x', '', 2)"), "file-operator"},
        {FUNCTION("forward", "('aten::add.int', '', 2)"), "safe"},
        {FUNCTION("forward", "('prim::TupleUnpack', '')"), "safe"},
        {FUNCTION("forward", "('aten::_print', '', 1)"), "script-runs"},
        {FUNCTION("forward", "('mine::relu', '', 1)"), "script-runs"},
        {FUNCTION("forward", "('relu', '', 1)"), "script-runs"},
        {FUNCTION("forward", "(5, '', 1)"), "script-runs"},
    };
    for (const example *e = functions; e < functions + COUNT_OF(functions); e++)
        check_verdict_at(e->notation,
                         TORCH_ZIP({"data.pkl", pickled("None")}, {"constants.pkl", pickled("()")},
                                   {"bytecode.pkl", pickled(spelt("(4, (%s))", e->notation))}),
                         NULL, e->wanted);
}

static void a_class_is_known_only_where_its_source_is(void **state) {
    (void)state;
    check_verdict(script_of(FORWARD, "__torch__.N@() with {}"), "unknown-global");
    check_verdict(script_of(FORWARD, "__torch__.M()"), "unchecked-call");
    check_verdict(TORCH_ZIP({"data.pkl", pickled("m.M@()")}, {"constants.pkl", pickled("()")},
                            {"code/m.py", SPAN("class M(Module):\n  a : int\n")}),
                  "unknown-global");
}

static void roles_and_methods_come_from_the_source(void **state) {
    (void)state;
    const tongs_document *document =
        opened(script_of("  __parameters__ = [\"w\", \"bias\", ]\n  __buffers__ = [\"b\", ]\n" FORWARD,
                         "__torch__.M@() with {'training': True, 'a': " TENSOR ", 'b': " TENSOR ", 'w': " TENSOR
                         ", 'bias': None, 'sub': __torch__.M@() with {}}"),
               NULL);
    check_text(rendered_names(document), "a b:b w:p");
    const tongs_module *module = tongs_value_module(tongs_document_root(document));
    assert_true(module->training);
    assert_int_equal(tongs_module_find(module, "bias")->kind, TONGS_MEMBER_PARAMETER);
    assert_int_equal(tongs_module_find(module, "sub")->kind, TONGS_MEMBER_SUBMODULE);
    const tongs_member *method = tongs_module_member(module, module->member_count - 1);
    assert_int_equal(method->kind, TONGS_MEMBER_METHOD);
    check_text(method->name.data, "forward");
    check_text(method->signature.data, "(self: __torch__.M,\n    x: Tensor) -> Tensor");
    check_text(spelt("  %s\n", method->source.data), FORWARD);
}

static void constants_have_storages_of_their_own(void **state) {
    (void)state;
    const tongs_document *document =
        opened(TORCH_ZIP({"data.pkl", pickled(TENSOR)}, {"data/0", SIX_FLOATS},
                         {"constants.pkl", pickled("(" TENSOR ")")}, {"constants/0", repeated(SPAN("\0\0\0\x3F"), 6)}),
               NULL);
    check_text(rendered(tongs_document_root(document)), "float32[2](1, 2)");
    check_text(rendered(tongs_value_get(tongs_document_details(document), "constants")), "(float32[2](0.5, 0.5))");
}

static void its_pickles_depart_from_pythons(void **state) {
    (void)state;
    span coloured = TORCH_ZIP({"data.pkl", SPAN("\x80\2c__torch__\nColour\nK\1R.")}, {"constants.pkl", pickled("()")},
                              {"code/__torch__.py", SPAN("class Colour(Enum):\n  RED = 1\n")});
    check_verdict(coloured, "safe");
    check_root(coloured, "__torch__.Colour(1)");
    check_root(script_of("", TENSOR_ON("<('storage', torch.UInt16Storage, '0', 'cpu', 12)>")), "uint16[2](0, 16256)");
    span sparse =
        script_of("", "{'s': torch._utils._rebuild_sparse_tensor(1, (9), False, " TENSOR ", " TENSOR ", " HOOKS ")}");
    check_text(rendered_names(opened(sparse, NULL)), "s.indices s.values");
}

#define TENSOR_TABLE(fields) "\"tensors\": [{\"dataType\": \"FLOAT\", \"data\": {\"key\": \"tensors/0\"}, " fields "}]"
#define FIRST_TWO TENSOR_TABLE("\"dims\": [\"2\"], \"strides\": [\"1\"], \"offset\": \"0\"")
#define BY_INDEX "torch.jit._pickle.build_tensor_from_id(0)"

static span early_script_of(const char *main_module, const char *tensors, member table) {
    return TORCH_ZIP(
        {"model.json", span_of(spelt("{\"mainModule\": {\"name\": \"m\", %s}, %s}", main_module, tensors))},
        {"tensors/0", SIX_FLOATS}, table);
}

static const tongs_value *submodule(const tongs_value *parent, const char *name) {
    const tongs_member *found = tongs_module_find(tongs_value_module(parent), name);
    assert_non_null(found);
    return found->value;
}

static void model_json_gives_parameters_buffers_and_attributes(void **state) {
    (void)state;
    span file =
        early_script_of("\"parameters\": [{\"name\": \"w\", \"tensorId\": \"0\"}, {\"name\": \"old\", \"tensorId\": "
                        "\"0\", \"isBuffer\": true}], "
                        "\"attributes\": [{\"name\": \"b\", \"type\": \"Tensor\", \"id\": \"0\"}, {\"name\": \"n\", "
                        "\"type\": \"int\", \"id\": \"1\"}]",
                        FIRST_TWO, (member){"attributes.pkl", SPAN("\x80\2(c__main__\nTensorID\n)\x81K\0bK\xFDt.")});
    check_verdict(file, "safe");
    const tongs_document *document = opened(file, NULL);
    check_text(rendered_names(document), "w:p old:b b:b");
    check_text(rendered(submodule(tongs_document_root(document), "n")), "-3"); /* BININT1 was signed */
    check_text(tongs_value_module(tongs_document_root(document))->name.data, "m");
}

static void states_pkl_has_an_entry_for_each_module_in_definition_order(void **state) {
    (void)state;
    const char *tree = "\"submodules\": [{\"name\": \"a\", \"submodules\": [{\"name\": \"b\"}]}, {\"name\": \"c\"}]";
    const tongs_document *document = opened(
        early_script_of(tree, FIRST_TWO, (member){"states.pkl", pickled("[None, 1, (2, " BY_INDEX "), 3]")}), NULL);
    const tongs_value *root = tongs_document_root(document), *a = submodule(root, "a");
    check_text(rendered(tongs_value_part(a, TONGS_PART_STATE)), "1");
    check_text(rendered(tongs_value_part(submodule(a, "b"), TONGS_PART_STATE)), "(2, float32[2](1, 2))");
    check_text(rendered(tongs_value_part(submodule(root, "c"), TONGS_PART_STATE)), "3");
    assert_int_equal(tongs_tensor_count(document), 1);
    check_verdict(early_script_of(tree, FIRST_TWO, (member){"states.pkl", pickled("[None]")}), "malformed");
    check_verdict(early_script_of(tree, FIRST_TWO, (member){"states.pkl", pickled(PAYLOAD)}), "dangerous-call");
}

static void get_state_attribute_id_indexes_the_attributes(void **state) {
    (void)state;
    member table = {"attributes.pkl", pickled("(5, (" BY_INDEX ", 6))")};
    span file = early_script_of(
        "\"getStateAttributeId\": \"1\", \"parameters\": [{\"name\": \"w\", \"tensorId\": \"-1\"}]", FIRST_TWO, table);
    check_text(rendered(tongs_value_part(tongs_document_root(opened(file, NULL)), TONGS_PART_STATE)),
               "(float32[2](1, 2), 6)");
    check_verdict(early_script_of("\"getStateAttributeId\": \"2\"", FIRST_TWO, table), "malformed");
}

static void a_damaged_model_json_is_refused(void **state) {
    (void)state;
    static const char *const parts[][2] = {
        {"\"parameters\": [{\"name\": \"w\", \"tensorId\": \"1\"}]", FIRST_TWO},
        {"\"submodules\": [{\"name\": \"a\"}, {\"name\": \"a\"}]", FIRST_TWO},
        {"\"submodules\": [5]", FIRST_TWO},
        {"\"parameters\": [5]", FIRST_TWO},
        {"\"parameters\": [{\"name\": \"w\", \"tensor_id\": \"1\"}]", FIRST_TWO},
        {"\"parameters\": \"w\"", FIRST_TWO},
        {"\"torchscriptArena\": {\"key\": \"code/absent.py\"}", FIRST_TWO},
        {"\"torchscript_arena\": {\"key\": \"note\"}", FIRST_TWO},
        {"\"optimize\": tru", FIRST_TWO},
        {"\"optimize\": true", TENSOR_TABLE("\"dims\": [\"7\"], \"strides\": [\"1\"]")},
        {"\"optimize\": true", TENSOR_TABLE("\"dims\": [\"2\"]")},
        {"\"optimize\": true", TENSOR_TABLE("\"offset\": \"1x\"")},
        {"\"optimize\": true", TENSOR_TABLE("\"dims\": \"2\", \"strides\": \"1\"")},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        check_verdict_at(spelt("%s, %s", parts[i][0], parts[i][1]),
                         early_script_of(parts[i][0], parts[i][1], (member){"note", SPAN("")}), NULL, "malformed");
}

static void an_operator_cannot_be_given_another_name(void **state) {
    (void)state;
    static const example statements[] = {
        {"self = torch\n    self.save(x, \"tongs.out\")", "script-runs"},
        {"self = ops.aten\n    self.save(x, \"tongs.out\")", "script-runs"},
        {"getattr(torch, \"sa\" \"ve\")(x, \"tongs.out\")", "script-runs"},
        {"g = getattr\n    g(torch, \"save\")(x, \"tongs.out\")", "script-runs"},
        {"x.save(\"tongs.out\")", "script-runs"},
        {"(torch).save(x, \"tongs.out\")", "script-runs"},
        {"torch.autograd.save(x, \"tongs.out\")", "file-operator"},
        {"ops.aten.autograd.save(x, \"tongs.out\")", "file-operator"},
        {"t = torch.autograd\n    t.relu(x)", "script-runs"},
        {"t = ops.aten\n    t.relu(x)", "script-runs"},
        {"getattr(x, \"\\x73ave\")(\"tongs.out\")", "script-runs"},
        {"getattr(x, \"sa\" \"ve\")(\"tongs.out\")", "script-runs"},
        {"a = getattr(me, \"0\").weight", "safe"},
        {"a = ops.prim.NumToTensor(torch.size(me.ops, 0))", "safe"},
    };
    for (const example *e = statements; e < statements + COUNT_OF(statements); e++) {
        const char *body = spelt("  def f(me: __torch__.M, x: Tensor) -> Tensor:\n    %s\n    return x\n", e->notation);
        check_bodies(&(example){body, e->wanted}, 1);
    }
    check_bodies(&(example){"  ops : __torch__.M\n", "safe"}, 1);
}

static span script_with_statement(const char *statement) {
    return script_of(spelt("  def f(self: __torch__.M, x: Tensor) -> Tensor:\n    %s\n    return x\n", statement),
                     "__torch__.M@() with {}");
}

static void operators_that_only_compute_or_never_run_are_safe(void **state) {
    (void)state;
    static const char *const statements[] = {
        "torch.add_(x, torch.remainder(5, 2))",
        "torch.Bool(torch.zfill(\"1\", 2))",
        "x.relu().sum()",
        "getattr(x, \"relu\")()",
        "ops.aten.relu(ops.quantized.add(x, x, 1., 0))",
        "torch.autograd.grad([x], [x])",
        "ops.prim.RaiseException(torch.format(\"{}\", x))",
        "torch.warn(\"old\")",
        "torch.set_grad_enabled(False)",
        "ops.torchvision.nms(x, x, 0.5)",
        "ops.prim.Int(torch.rfft(x, 1))",
        "a = self.save",
        "a = (self)._print(x, )",
        "return (self).manual_seed(x, )",
        "a = self.options.seed",
    };
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        check_verdict_at(statements[i], script_with_statement(statements[i]), NULL, "safe");
}

static void any_other_operator_is_named_by_a_finding(void **state) {
    (void)state;
    static const example statements[] = {
        {"torch._print(\"a\")", "`aten::_print`"},
        {"torch.manual_seed(1)", "`aten::manual_seed`"},
        {"torch.promote_types(1, 100)", "`aten::promote_types`"},
        {"torch.rel(x)", "`aten::rel`"},
        {"torch.relu_x(x)", "`aten::relu_x`"},
        {"f = torch._cufft_clear_plan_cache", "`aten::_cufft_clear_plan_cache`"},
        {"ops.mine.relu(x)", "`mine::relu`"},
        {"ops . prim . rpc_sync(x)", "`prim::rpc_sync`"},
        {"ops.c10d.barrier(x)", "`c10d::barrier`"},
        {"ops.debugprims.load_tensor(\"tongs.out\")", "`debugprims::load_tensor`"},
        {"ops.prim.autograd.dtype(x)", "`aten::dtype`"},
        {"x._backward([x])", "`aten::_backward`"},
        {"torch.relu(x).record_stream(s)", "`aten::record_stream`"},
        {"getattr(x, \"_backward\")([x])", "`aten::_backward`"},
        {"getattr(x, (\"_backward\"))([x])", "`aten::_backward`"},
        {"g(self)._backward([x])", "`aten::_backward`"},
        {"a.self._backward([x])", "`aten::_backward`"},
        {"self = x\n    (self)._backward([x])", "`aten::_backward`"},
        {"a = [self._backward([x]) for self in [x]]", "`aten::_backward`"},
    };
    for (const example *e = statements; e < statements + COUNT_OF(statements); e++) {
        const tongs_report *report = scanned(script_with_statement(e->notation), NULL);
        check_report_at(e->notation, report, "script-runs");
        const tongs_finding *finding = finding_of(report, "script-runs");
        assert_non_null(finding);
        if (strstr(finding->message, e->wanted) == NULL) check_text_at(e->notation, finding->message, e->wanted);
    }
    span long_name = repeated(SPAN("n"), 200);
    check_verdict(script_with_statement(spelt("ops.prim.%.*s(x)", (int)long_name.size, long_name.data)), "script-runs");
}

static void source_cannot_vouch_for_a_class_of_pytorchs_own(void **state) {
    (void)state;
    check_verdict(TORCH_ZIP({"data.pkl", pickled("__torch__.torch.classes.quantized.Packed@() with (None, None)")},
                            {"constants.pkl", pickled("()")},
                            {"code/__torch__/torch/classes/quantized.py", SPAN("class Packed:\n  a : int\n")}),
                  "unknown-global");
}

static void only_a_traces_inputs_may_lack_their_bytes(void **state) {
    (void)state;
    member none = {"data.pkl", pickled("None")};
    span tensors = pickled("(" TENSOR ")");
    check_verdict(TORCH_ZIP(none, {"constants.pkl", pickled("()")}, {"traced_inputs.pkl", tensors},
                            {"traced_inputs/0", SPAN("")}),
                  "safe");
    check_verdict(TORCH_ZIP(none, {"constants.pkl", tensors}, {"constants/0", SPAN("")}), "malformed");
}

#define META_STORAGE "<('storage', torch.FloatStorage, '0', 'meta', 6)>"

static span script_with_data(const char *notation, span data) {
    return TORCH_ZIP({"data.pkl", pickled(notation)}, {"constants.pkl", pickled("()")}, {"data/0", data});
}

static void an_empty_record_serves_only_the_meta_device(void **state) {
    (void)state;
    span meta = script_with_data(TENSOR_ON(META_STORAGE), SPAN(""));
    check_verdict(meta, "safe");
    assert_null(tongs_tensor_storage(tongs_value_tensor(tongs_document_root(opened(meta, NULL)))));
    check_verdict(script_with_data(TENSOR_ON(META_STORAGE), SPAN("1234")), "malformed");
    check_verdict(script_with_data("[" TENSOR_ON(META_STORAGE) ", " TENSOR "]", SPAN("")), "malformed");
    check_verdict(TORCH_ZIP({"data.pkl", pickled(TENSOR_ON(META_STORAGE))}, {"data/0", SPAN("")}), "malformed");
}

static void a_storage_id_may_end_with_none_as_in_2019(void **state) {
    (void)state;
    const char *tensor = TENSOR_ON("<('storage', torch.FloatStorage, '0', 'cpu', 6, None)>");
    check_root(script_with_data(tensor, SIX_FLOATS), "float32[2](1, 2)");
    check_verdict(script_with_data(tensor, SIX_FLOATS), "safe");
    check_verdict(zip_checkpoint(pickled(tensor)), "invalid");
    const char *view = TENSOR_ON("<('storage', torch.FloatStorage, '0', 'cpu', 6, ('1', 2, 2))>");
    check_verdict(script_with_data(view, SIX_FLOATS), "invalid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(what_the_printer_writes_is_safe),
        file_test(what_loading_would_evaluate_is_not),
        file_test(bytecode_is_held_to_the_same_rules),
        file_test(a_class_is_known_only_where_its_source_is),
        file_test(roles_and_methods_come_from_the_source),
        file_test(constants_have_storages_of_their_own),
        file_test(its_pickles_depart_from_pythons),
        file_test(model_json_gives_parameters_buffers_and_attributes),
        file_test(states_pkl_has_an_entry_for_each_module_in_definition_order),
        file_test(get_state_attribute_id_indexes_the_attributes),
        file_test(a_damaged_model_json_is_refused),
        file_test(an_operator_cannot_be_given_another_name),
        file_test(operators_that_only_compute_or_never_run_are_safe),
        file_test(any_other_operator_is_named_by_a_finding),
        file_test(source_cannot_vouch_for_a_class_of_pytorchs_own),
        file_test(only_a_traces_inputs_may_lack_their_bytes),
        file_test(an_empty_record_serves_only_the_meta_device),
        file_test(a_storage_id_may_end_with_none_as_in_2019),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
