/* Python's own containers and paths, the calls that copyreg passes on, and objects that carry their __dict__. */
#include "checks.h"

#define FX "torch.fx.graph_module.reduce_package_graph_module"
#define PERSISTENT "torch_utils.persistence._reconstruct_persistent_obj"
#define RECONSTRUCTOR "copy_reg._reconstructor"

static void containers_are_made_from_what_python_takes(void **state) {
    (void)state;
    static const example examples[] = {
        {"collections.defaultdict(None) add {1: 2}", "{1: 2}"},
        {"collections.Counter({1: 2})", "{1: 2}"},
        {"collections.deque([1], None)", "[1]"},
        {"collections.deque(None) add [1]", "[1]"},
        {"collections.deque('ab')", NULL},
        {"collections.OrderedDict([{1: 2}])", NULL},
        {"_codecs.encode(5, 'latin1')", NULL},
        {"torch.Size(('a'))", NULL},
    };
    check_roots(examples, COUNT_OF(examples));
    check_refusals(&(example){"torch.Size((1)) add [2]", "an item is assigned"}, 1);
    check_refusals(&(example){"builtins.bytearray(b'a') add {0: 1}", "an item is assigned"}, 1);
}

static void a_path_is_joined_as_its_system_would(void **state) {
    (void)state;
    static const example examples[] = {
        {"pathlib.PosixPath('/', 'a', 'b')", "pathlib.PosixPath('/a/b')"},
        {"pathlib.PosixPath('a', '', 'b')", NULL},
        {"pathlib.PosixPath('a', '/b', 'c')", NULL},
    };
    check_roots(examples, COUNT_OF(examples));
    const tongs_value *path = tongs_document_root(opened(pickled("pathlib.WindowsPath('C:\\', 'a', 'b')"), NULL));
    check_text(tongs_value_text(tongs_value_item(tongs_value_part(path, TONGS_PART_ARGUMENTS), 0)).data, "C:\\a\\b");
}

static void a_dict_of_attributes_moves_into_the_state(void **state) {
    (void)state;
    static const example examples[] = {
        {FX "({'a': 1}, 2)", FX "(2) with {'a': 1}"},
        {FX "(1, 2)", NULL},
        {PERSISTENT "({'type': 'class', 'state': {'a': 1}, 'version': 6})",
         PERSISTENT "({'type': 'class', 'version': 6}) with {'a': 1}"},
        {PERSISTENT "({'state': {'a': 1}}, 2)", NULL},
        {PERSISTENT "({'state': 1})", NULL},
        {PERSISTENT "(collections.OrderedDict() add {'state': {}})", PERSISTENT "({'state': {}})"},
    };
    check_roots(examples, COUNT_OF(examples));
}

static void copyreg_passes_on_only_what_it_would_accept(void **state) {
    (void)state;
    static const example examples[] = {
        {RECONSTRUCTOR "(m.C, builtins.object, None)", "m.C()"},
        {RECONSTRUCTOR "(m.C, builtins.dict, {1: 2})", "m.C() add {1: 2}"},
        {RECONSTRUCTOR "(m.C, builtins.list, [1, 2])", "m.C() add [1, 2]"},
        {RECONSTRUCTOR "(m.C, builtins.set, [1, 2])", "m.C([1, 2])"},
        {RECONSTRUCTOR "(m.C, builtins.float, 1.5)", "m.C(1.5)"},
        {"copyreg._reconstructor(m.C, builtins.dict, [1, 2])", NULL},
        {"copyreg._reconstructor(m.C, builtins.object, None, 1)", NULL},
        {"copyreg._reconstructor(5, builtins.object, None)", NULL},
        {"copyreg.__newobj__(5)", NULL},
        {"copyreg.__newobj_ex__(m.C, (1), {'a': 2})", "m.C(1)**{'a': 2}"},
        {"copyreg.__newobj_ex__(m.C, (1), {}, 3)", NULL},
        {"copyreg.__newobj_ex__(m.C, [1], {})", NULL},
        {"copyreg.__newobj_ex__(m.C, (1), [])", NULL},
        {"builtins.getattr(m.C, 'a')", "m.C.a"},
        {"builtins.getattr(m.C, 'a', 1)", NULL},
        {"builtins.getattr(m.C, '')", NULL},
    };
    check_roots(examples, COUNT_OF(examples));
    check_finding(scanned(pickled(RECONSTRUCTOR "(m.C, builtins.set, [torch.nn.modules.activation.ReLU@()])"), NULL),
                  "a key");
}

static void a_datapipe_holds_a_pickle_or_is_left_alone(void **state) {
    (void)state;
#define WRAPPER "torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper"
    check_root(pickled_around(WRAPPER "@() with (?, False)", pickled("7")), WRAPPER "() with (7, False)");
    check_root(pickled(WRAPPER "@() with (7, False)"), WRAPPER "() with (7, False)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(containers_are_made_from_what_python_takes), file_test(a_path_is_joined_as_its_system_would),
        file_test(a_dict_of_attributes_moves_into_the_state),  file_test(copyreg_passes_on_only_what_it_would_accept),
        file_test(a_datapipe_holds_a_pickle_or_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
