/* Tensors' names, the module tree, and choosing a part by key or as a state dict. */
#include "checks.h"

#define T LOOSE_TENSOR
#define MODULE(parameters, buffers, modules, more)                                                                     \
    "m.Net@() with {'training': False, '_parameters': {" parameters "}, '_buffers': {" buffers                         \
    "}, '_modules': {" modules "}, " more "}"
#define LEAF MODULE("'w': " T, "", "", "")
#define MODEL                                                                                                          \
    MODULE("'w': " T ", 'bias': None", "'mean': " T ", 'cache': " T, "'fc': " LEAF " as 0, 'tied': $0",                \
           "'_non_persistent_buffers_set': builtins.set(['cache']), 'extra': [" T "]")

static void check_names(const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_text_at(e->notation, rendered_names(opened(pickled(e->notation), NULL)), e->wanted);
}

static void a_name_is_the_path_from_the_root(void **state) {
    (void)state;
    static const example examples[] = {
        {T, "tensor"},
        {"{'b': [1, (" T ")], 'a': {-7: " T "}}", "b.1.0 a.-7"},
        {"argparse.Namespace@() with {'w': " T "}", "w"},
        {"[torch.FloatStorage([1.0])]", "0"},
        {"{'a': " T " as 0, 'b': $0}", "a b"},
        {"{'a': [" T "] as 0, 'b': $0}", "a.0"},
        {"[] as 0 add [$0, " T "]", "1"},
        {"torch.fx.graph_module.reduce_graph_module({'_parameters': {'w': " T "}, '_modules': {}}, '')", "w:p"},
        {MODULE("", "", "'a': " LEAF " as 0, 'b': $0", ""), "a.w:p b.w:p"},
        {"m.Net@() as 0 with {'_parameters': {'w': " T "}, '_modules': {'self': $0}}", "w:p"},
    };
    check_names(examples, COUNT_OF(examples));
}

static void no_tensor_is_dropped_and_no_two_share_a_name(void **state) {
    (void)state;
    static const char *const notations[] = {
        "{'a.b': " T ", 'a': {'b': " T "}}",
        "{1: " T ", '1': " T "}",
        "{None: " T ", (1, 2): " T "}",
        "{1.5: " T ", b'a': " T "}",
        "{'': " T ", 'tensor': " T "}",
        "{" T ": " T "}",
        "m.f(" T ") with (1, " T ")",
        "m.C@() add [" T "] add {0: " T "}",
        "builtins.set([" T ", " T "])",
        "m.f(" T ")(" T ")",
        "m.C@() with ({'a': " T "}, {'a': " T "})",
        MODULE("'a': " T, "'a': " T, "", ""),
        "builtins.slice(" T ", " T ", None)",
    };
    for (size_t i = 0; i < COUNT_OF(notations); i++) {
        const tongs_document *document = opened(pickled(notations[i]), NULL);
        check_text_at(notations[i], spelt("%zu", tongs_tensor_count(document)), "2");
        for (size_t k = 0; k < tongs_tensor_count(document); k++) {
            const tongs_tensor *t = tongs_tensor_at(document, k);
            assert_ptr_equal(tongs_tensor_find(document, tongs_tensor_name(t).data), t);
        }
    }
}

static void a_suffix_never_takes_another_tensors_name(void **state) {
    (void)state;
    const char *clash = "1: torch.FloatTensor([1.0]), '1': torch.FloatTensor([2.0])";
    const char *suffixed = tongs_tensor_name(tongs_tensor_at(opened(pickled(spelt("{%s}", clash)), NULL), 1)).data;
    const tongs_document *document =
        opened(pickled(spelt("{%s, '%s': torch.FloatTensor([3.0])}", clash, suffixed)), NULL);
    check_text(rendered_tensor(tongs_tensor_find(document, "1")), "float32[1](1)");
    check_text(rendered_tensor(tongs_tensor_find(document, suffixed)), "float32[1](3)");
    assert_string_not_equal(tongs_tensor_name(tongs_tensor_at(document, 1)).data, suffixed);
    assert_null(tongs_tensor_find(document, "2"));
}

static void a_module_lists_its_members_by_kind(void **state) {
    (void)state;
    const tongs_document *document = opened(pickled(MODEL), NULL);
    const tongs_module *module = tongs_value_module(tongs_document_root(document));
    const char *listed = "";
    const tongs_member *m;
    for (size_t i = 0; (m = tongs_module_member(module, i)) != NULL; i++)
        if (m->kind != TONGS_MEMBER_ATTRIBUTE) listed = spelt("%s%c:%s ", listed, "pbasm"[m->kind], m -> name.data);
    check_text(listed, "p:w p:bias b:mean b:cache s:fc s:tied ");
    assert_false(module->training);
    assert_null(tongs_module_find(module, "absent"));
    assert_int_equal(tongs_module_find(module, "extra")->kind, TONGS_MEMBER_ATTRIBUTE);
    assert_null(tongs_value_module(tongs_module_find(module, "extra")->value));
    check_text(tongs_value_module(tongs_module_find(module, "tied")->value)->name.data, "fc");
    check_text(tongs_value_class(tongs_document_root(document)).data, "m.Net");
}

static void a_state_dict_has_parameters_and_persistent_buffers(void **state) {
    (void)state;
    const tongs_document *document = opened(pickled(MODEL), OPTIONS(.flags = TONGS_STATE_DICT));
    check_text(rendered_names(document), "w:p mean:b fc.w:p tied.w:p");
    check_text(rendered(tongs_value_get(tongs_document_root(document), "fc.w")), "float32[1](1)");
    assert_int_equal(tongs_tensor_count(opened(pickled(MODEL), NULL)), 6);
    document = opened(pickled("{'ema': " MODEL "}"), OPTIONS(.flags = TONGS_STATE_DICT, .key = "ema.fc"));
    check_text(rendered_names(document), "w:p");
}

static void a_key_starts_afresh_or_keeps_flat_keys(void **state) {
    (void)state;
    span file = pickled("{'epoch': 3, 'first': {'w': " T "} as 0, 'again': $0, 'list': [0, {'w': " T "}], "
                        "'state': {'module.a.w': " T ", 'module.b': " T ", 'modules.c': " T "}}");
    static const char *const keys[][2] = {
        {"again", "w"},
        {"list.1", "w"},
        {"state.module", "a.w b"},
        {"state.module.", "a.w b"},
        {"state.module.a", "w"},
        {"state.module.b", "tensor"},
        {"epoch", ""},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        check_text_at(keys[i][0], rendered_names(opened(file, OPTIONS(.key = keys[i][0]))), keys[i][1]);
    check_text(rendered(tongs_document_root(opened(file, OPTIONS(.key = "epoch")))), "3");
    assert_error(refusal(file, OPTIONS(.key = "stat")), TONGS_E_NOT_FOUND, "epoch, first, again, list, state");
    assert_error(refusal(file, OPTIONS(.key = "state.mod")), TONGS_E_NOT_FOUND, "module.a.w");
}

static void a_key_does_not_narrow_the_verdict(void **state) {
    (void)state;
    check_report(tongs_document_report(opened(pickled("{'a': 1, 'b': " PAYLOAD "}"), OPTIONS(.key = "a"))),
                 "dangerous");
}

static void tensors_outside_the_root_are_listed(void **state) {
    (void)state;
    span call = pickled("m.set_state(None, " T ")");
    span popped = JOINED(span_head(call, call.size - 1), SPAN("0N.")), appended = JOINED(pickled("1"), pickled(T));
    check_text(rendered_names(opened(popped, NULL)), "dropped.0.args.1");
    check_text(rendered_names(opened(appended, NULL)), "appended.0");
    check_text(rendered_names(opened(ZIP({"a", popped}, {"b", appended}), NULL)), "a.dropped.0.args.1 b.appended.0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_name_is_the_path_from_the_root),
        file_test(no_tensor_is_dropped_and_no_two_share_a_name),
        file_test(a_suffix_never_takes_another_tensors_name),
        file_test(a_module_lists_its_members_by_kind),
        file_test(a_state_dict_has_parameters_and_persistent_buffers),
        file_test(a_key_starts_afresh_or_keeps_flat_keys),
        file_test(a_key_does_not_narrow_the_verdict),
        file_test(tensors_outside_the_root_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
