/* The accessors of values, and the object graph. */
#include "checks.h"

static void accessors_accept_null_and_other_kinds(void **state) {
    (void)state;
    const tongs_value *root = tongs_document_root(opened(pickled("[None, 1.5, 'a', b'a', [], m.C]"), NULL));
    for (size_t i = 0; i <= tongs_value_count(root); i++) {
        const tongs_value *v = tongs_value_item(root, i);
        assert_int_equal(tongs_value_kind(v) == TONGS_ABSENT, i == 6);
        assert_int_equal(tongs_value_int(v), 0);
        assert_int_equal(tongs_value_float(v) != 0, i == 1);
        assert_string_equal(tongs_value_text(v).data, i == 2 ? "a" : "");
        assert_int_equal(tongs_value_size(v), i == 3);
        assert_string_equal(tongs_value_class(v).data, i == 5 ? "m.C" : "");
        assert_int_equal(tongs_value_count(v), 0);
        assert_true(tongs_value_item(v, 0) == NULL && tongs_value_key(v, 0) == NULL && tongs_value_get(v, "a") == NULL);
        assert_true(tongs_value_part(v, TONGS_PART_STATE) == NULL && tongs_value_tensor(v) == NULL &&
                    tongs_value_module(v) == NULL);
    }
}

static void identity_tells_shared_from_equal(void **state) {
    (void)state;
    const tongs_value *root = tongs_document_root(opened(pickled("[[] as 0, $0, [], 1]"), NULL));
    uint64_t identities[4];
    for (size_t i = 0; i < 4; i++) identities[i] = tongs_value_identity(tongs_value_item(root, i));
    assert_true(identities[0] == identities[1] && identities[1] != identities[2] && identities[3] == 0);
}

static void children_are_described_in_batches(void **state) {
    (void)state;
    const tongs_value *root = tongs_document_root(opened(pickled("[7, 0.5, 'ab', {'k': None}, m.A@() with 3]"), NULL));
    tongs_child c[8];
    assert_int_equal(tongs_value_describe(root).as.children, 5);
    assert_int_equal(tongs_value_children(root, 1, c, 2), 2);
    assert_true(c[0].kind == TONGS_FLOAT && c[0].as.real == 0.5 && c[1].value == tongs_value_item(root, 2));
    check_text(c[1].as.text.data, "ab");
    assert_int_equal(tongs_value_children(root, 3, c, 8), 2);
    assert_true(c[0].as.children == 2 && !c[0].has_parts && c[1].as.children == 6 && c[1].has_parts);
    assert_int_equal(tongs_value_children(c[1].value, TONGS_PART_KEYWORDS, c, 8), 4);
    assert_true(c[0].kind == TONGS_ABSENT && c[1].kind == TONGS_INT && c[1].as.integer == 3);
    assert_int_equal(tongs_value_children(root, SIZE_MAX, c, 8) + tongs_value_children(NULL, 0, c, 8), 0);
}

static void sharing_is_found_on_request(void **state) {
    (void)state;
    span file = pickled("[[[]] as 0, $0, [], 1, 'a' as 1, m.A@() with $1]");
    tongs_child c[6];
    const tongs_value *root = tongs_document_root(opened(file, OPTIONS(.flags = TONGS_FIND_SHARING)));
    assert_int_equal(tongs_value_children(root, 0, c, 6), 6);
    assert_true(c[0].is_shared && c[1].is_shared && c[4].is_shared);
    assert_false(c[2].is_shared || c[3].is_shared || c[5].is_shared || tongs_value_describe(root).is_shared);
    assert_false(tongs_value_describe(tongs_value_item(c[0].value, 0)).is_shared);
    assert_int_equal(tongs_value_children(tongs_document_root(opened(file, NULL)), 0, c, 6), 6);
    assert_true(c[2].is_shared && !c[3].is_shared);
}

static void large_bytes_are_read_in_ranges_and_never_copied_whole(void **state) {
    (void)state;
    span content = kept(blob_of_noise(1, 4 << 20));
    scratch_write("a.pkl", pickled_around("?", content));
    const tongs_value *bytes = tongs_document_root(opened_path("a.pkl", OPTIONS(.max_memory = 1 << 20)));
    assert_int_equal(tongs_value_size(bytes), content.size);
    char last[8];
    assert_int_equal(tongs_value_read(bytes, content.size - 8, last, 8, NULL), TONGS_OK);
    assert_memory_equal(last, content.data + content.size - 8, 8);
    assert_int_equal(tongs_value_read(bytes, content.size - 7, last, 8, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_value_read(bytes, UINT64_MAX, last, 8, NULL), TONGS_E_ARGUMENT);
}

/* The nodes, with `*` after each root, then the edges. */
static const char *graph_of(span file, const char *only, unsigned flags) {
    tongs_graph *graph;
    assert_int_equal(tongs_graph_new(opened(file, NULL), only, flags, &graph, NULL), TONGS_OK);
    const char *text = "";
    const tongs_node *n;
    for (size_t i = 0; (n = tongs_graph_node(graph, i)) != NULL; i++)
        text = spelt("%s%s%s ", text, n->class_name.data, n->is_root ? "*" : "");
    const tongs_edge *e;
    for (size_t i = 0; (e = tongs_graph_edge(graph, i)) != NULL; i++)
        text = spelt("%s| %zu %s %zu ", text, e->from, e->via.data, e->to);
    tongs_graph_free(graph);
    return text;
}

static void edges_lead_through_containers_and_cycles_end(void **state) {
    (void)state;
    check_text(graph_of(pickled("m.A@() with {'x': [{'k': m.B@()}], 'n': 1, 'f': m.f}"), NULL, 0),
               "m.A* m.B | 0 x.0.k 1 ");
    check_text(graph_of(pickled("m.A@() as 0 with {'x': m.B@() with {'back': $0}}"), NULL, 0),
               "m.A* m.B | 0 x 1 | 1 back 0 ");
    check_text(graph_of(pickled("[m.A@() with {'x': [m.C@()] as 0}, m.B@() with {'y': $0}]"), "m.?", 0),
               "m.A* m.B* m.C | 0 x.0 2 | 1 y.0 2 ");
    check_text(graph_of(pickled("[1, 'a']"), NULL, 0), "");
}

static void only_keeps_the_classes_that_match(void **state) {
    (void)state;
    span file = pickled("m.ZipPipe@() with {'a': m.Holder@() with {'b': m.MapPipe@()}}");
    check_text(graph_of(file, "*Pipe", 0), "m.ZipPipe* m.MapPipe | 0 a.b 1 ");
    check_text(graph_of(file, "m.M*", 0), "m.MapPipe* ");
    check_text(graph_of(file, "Pipe", 0), "");
}

static void callables_and_primitives_are_nodes_on_request(void **state) {
    (void)state;
    span file = pickled("m.A@() with {'f': m.f, 'n': 1.5}");
    check_text(graph_of(file, NULL, TONGS_GRAPH_CALLABLES), "m.A* m.f | 0 f 1 ");
    assert_non_null(strstr(graph_of(file, NULL, TONGS_GRAPH_PRIMITIVES), "| 0 n 1 "));
}

static void a_wrapped_datapipe_shows_its_pipeline(void **state) {
    (void)state;
    span file =
        pickled_around("torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper@() with (?, False)",
                       pickled("m.Mapper@() with {'datapipe': m.Source@()}"));
    check_text(graph_of(file, "m.*", 0), "m.Mapper* m.Source | 0 datapipe 1 ");
}

static void doubling_lists_cost_no_more_than_their_size(void **state) {
    (void)state;
    span file = JOINED(SPAN("\x80\2cm\nA\n)\x81}Vx\ncm\nB\n)\x81"), repeated(SPAN("2\x86"), 60), SPAN("sb."));
    assert_true(span_starts(span_of(graph_of(file, NULL, 0)), SPAN("m.A* m.B | 0 x.0.0.")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(accessors_accept_null_and_other_kinds),
        file_test(identity_tells_shared_from_equal),
        file_test(children_are_described_in_batches),
        file_test(sharing_is_found_on_request),
        file_test(large_bytes_are_read_in_ranges_and_never_copied_whole),
        file_test(edges_lead_through_containers_and_cycles_end),
        file_test(only_keeps_the_classes_that_match),
        file_test(callables_and_primitives_are_nodes_on_request),
        file_test(a_wrapped_datapipe_shows_its_pipeline),
        file_test(doubling_lists_cost_no_more_than_their_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
