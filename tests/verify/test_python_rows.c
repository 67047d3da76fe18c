/* Python's data types and PyTorch's layers: their honest uses, and those that we must not vouch for. */
#include "checks.h"

#define NAMESPACE "argparse.Namespace@()"
#define LINEAR "torch.nn.modules.linear.Linear@()"
#define KNOWN_FUNCTION "torch.storage._load_from_bytes"

static void containers_become_their_built_in_kind(void **state) {
    (void)state;
    static const example examples[] = {
        {"collections.OrderedDict() add {'b': 1, 'a': 2} with {'_metadata': {}}", "{'b': 1, 'a': 2}"},
        {"collections.OrderedDict([['b', 1], ['a', 2]])", "{'b': 1, 'a': 2}"},
        {"collections.defaultdict(builtins.list) add {'a': [1]}", "{'a': [1]}"},
        {"collections.defaultdict()", "{}"},
        {"collections.Counter({'a': 2})", "{'a': 2}"},
        {"collections.deque((), 5) add [1, 2]", "[1, 2]"},
        {"collections.deque([1, 2])", "[1, 2]"},
        {"__builtin__.set([1, 2, 1.0])", "set(1, 2)"},
        {"builtins.frozenset([1])", "frozenset(1)"},
        {"__builtin__.bytes()", "x''"},
        {"builtins.bytearray(b'a')", "bytearray'61'"},
        {"__builtin__.bytearray('\xC3\xBF', 'latin-1')", "bytearray'ff'"},
        {"_codecs.encode('a\xC2\x80', 'latin1')", "x'6180'"},
        {"torch.Size((2, 3))", "(2, 3)"},
        {"torch.jit._pickle.build_intlist([1])", "[1]"},
        {"torch.jit._pickle.restore_type_tag({}, 'Dict[str, int]')", "{}"},
    };
    check_honest(examples, COUNT_OF(examples));
}

static void small_values_keep_their_arguments(void **state) {
    (void)state;
    static const example examples[] = {
        {"builtins.complex(1.0, -2.0)", NULL},
        {"builtins.range(0, 9, 2)", NULL},
        {"builtins.slice(None, 2, None)", NULL},
        {"builtins.object@()", "builtins.object()"},
        {"builtins.type(None)", NULL},
        {"[builtins.int, builtins.Ellipsis, torch.bfloat16, torch.int4, torch.channels_last, torch.nn.functional.relu]",
         NULL},
        {"datetime.date(x'07e00102')", NULL},
        {"datetime.datetime(x'07e00102000000000000', datetime.timezone(datetime.timedelta(0, 3600, 0), 'CET'))", NULL},
        {"datetime.time(x'010203000000')", NULL},
        {"decimal.Decimal('1.5')", NULL},
        {"fractions.Fraction(1, 3)", NULL},
        {"fractions.Fraction('1/3')", NULL},
        {"pathlib.PosixPath('/', 'runs', 'a')", "pathlib.PosixPath('/runs/a')"},
        {"uuid.UUID@() with {'int': 5}", "uuid.UUID() with {'int': 5}"},
        {NAMESPACE " with {'lr': 0.5}", "argparse.Namespace() with {'lr': 0.5}"},
        {"types.SimpleNamespace() with {'a': 1}", NULL},
        {"copy_reg._reconstructor(argparse.Namespace, __builtin__.object, None)", "argparse.Namespace()"},
        {"copy_reg.__newobj__(argparse.Namespace)", "argparse.Namespace()"},
        {"copyreg.__newobj_ex__(argparse.Namespace, (), {})", "argparse.Namespace()"},
        {"torch.device('cuda', 1)", NULL},
        {"torch.serialization._get_layout('torch.strided')", NULL},
        {"torch.torch_version.TorchVersion@('2.1.0')", "torch.torch_version.TorchVersion('2.1.0')"},
        {"torch.nn.parameter.UninitializedParameter(True)", NULL},
        {"random.Random() with (3, (1, 2), None)", NULL},
        {"torch._C.Generator(torch.device('cpu')) with (1, None, torch.ByteTensor([2]))",
         "torch._C.Generator(torch.device('cpu')) with (1, None, uint8[1](2))"},
        {"numpy.random._pickle.__randomstate_ctor('MT19937', numpy.random._pickle.__bit_generator_ctor) with "
         "{'state': {'key': [1], 'pos': 624}}",
         NULL},
        {"numpy.random._pickle.__generator_ctor(numpy.random._pickle.__bit_generator_ctor(numpy.random._pcg64.PCG64))",
         NULL},
        {"torch.distributed.checkpoint.metadata._MEM_FORMAT_ENCODING(0)", NULL},
        {LINEAR " with {'_parameters': {}, 'in_features': 2}",
         "torch.nn.modules.linear.Linear() with {'_parameters': {}, 'in_features': 2}"},
    };
    check_honest(examples, COUNT_OF(examples));
}

static void hostile_arguments_are_not_vouched_for(void **state) {
    (void)state;
    static const example examples[] = {
        /* These import by name, or allocate as much as they are told to. */
        {"_codecs.encode('a', 'rot13')", "unchecked-call"},
        {"_codecs.encode('a')", "unchecked-call"},
        {"builtins.bytes('a', 'idna')", "unchecked-call"},
        {"builtins.bytearray('a', 'latin1', 'namereplace')", "unchecked-call"},
        {"builtins.bytearray(99999999999)", "unchecked-call"},
        {"_codecs.encode('\xC4\x80', 'latin1')", "malformed"},
        /* These iterate over, convert or call what they are given. */
        {"builtins.set(builtins.range(0, 99999999999, 1))", "unchecked-call"},
        {"builtins.list(builtins.range(0, 9, 1))", "unchecked-call"},
        {"collections.deque(" NAMESPACE ")", "unchecked-call"},
        {"collections.Counter(" NAMESPACE ")", "unchecked-call"},
        {"collections.OrderedDict(" NAMESPACE ")", "unchecked-call"},
        {"collections.OrderedDict([[1, 2, 3]])", "unchecked-call"},
        {"collections.defaultdict(" KNOWN_FUNCTION ")", "unchecked-call"},
        {"collections.defaultdict(torch.bool)", "unchecked-call"},
        {"collections.defaultdict(numpy.bool)", "unchecked-call"},
        {"collections.defaultdict(torch.FloatTensor)", "unchecked-call"},
        {"builtins.complex(" NAMESPACE ", 1)", "unchecked-call"},
        {"builtins.range(" NAMESPACE ", 1, 1)", "unchecked-call"},
        {"datetime.datetime(x'07e00102000000000000', " NAMESPACE ")", "unchecked-call"},
        {"datetime.date(" NAMESPACE ")", "unchecked-call"},
        {"datetime.timedelta(" NAMESPACE ", 0, 0)", "unchecked-call"},
        {"datetime.timezone(" NAMESPACE ")", "unchecked-call"},
        {"decimal.Decimal('1', " NAMESPACE ")", "unchecked-call"},
        {"fractions.Fraction(" NAMESPACE ", 1)", "unchecked-call"},
        {"pathlib.Path(" NAMESPACE ")", "unchecked-call"},
        {"uuid.UUID(" NAMESPACE ")", "unchecked-call"},
        {"torch.Size(builtins.range(0, 9, 1))", "unchecked-call"},
        {"torch.device(" NAMESPACE ")", "unchecked-call"},
        {"torch.serialization._get_layout(" NAMESPACE ")", "unchecked-call"},
        {"torch.torch_version.TorchVersion@(" NAMESPACE ")", "unchecked-call"},
        {"torch._C.Generator(" NAMESPACE ")", "unchecked-call"},
        {"random.Random(" NAMESPACE ")", "unchecked-call"},
        {"numpy.random._pickle.__bit_generator_ctor(torch.FloatTensor)", "unchecked-call"},
        {"numpy.random._pickle.__randomstate_ctor(b'a', " KNOWN_FUNCTION ")", "unknown"},
        {"numpy.random.bit_generator.__pyx_unpickle_SeedSequence(argparse.Namespace, 1, None)", "unchecked-call"},
        {"torch.jit._pickle.restore_type_tag(" KNOWN_FUNCTION ", 'a')", "unknown"},
        /* These make or reach classes. */
        {"builtins.type('C', (), {})", "unchecked-call"},
        {"builtins.type(" NAMESPACE ")", "unchecked-call"},
        {"builtins.getattr(collections.OrderedDict, '__init__')", "unchecked-call"},
        {"builtins.getattr(collections.OrderedDict, 'fromkeys')", "unknown-global"},
        {"builtins.getattr(" NAMESPACE ", 'a')", "unchecked-call"},
        {"builtins.getattr(pathlib.Path, 'unlink')", "dangerous-global"},
        {"copyreg._reconstructor(argparse.Namespace, torch.FloatTensor, 5)", "unchecked-call"},
        {"copyreg._reconstructor(builtins.bytearray, builtins.int, 99999999999)", "unchecked-call"},
        {"copyreg.__newobj__(builtins.type, 'C', (), {})", "unknown"},
        {"copyreg.__newobj_ex__(argparse.Namespace, (), {'a': 1})", "unchecked-call"},
        /* A constructor runs far more than __new__ does, and an instance runs `forward`. */
        {"torch.nn.modules.linear.Linear(99999, 99999)", "unchecked-call"},
        {LINEAR "(1)", "unchecked-call"},
        {"torch.nn.functional.relu(1)", "unchecked-call"},
        {"torch.float32()", "unchecked-call"},
        {"torch.storage.UntypedStorage(9)", "unchecked-call"},
        {"torch.jit._script.unpackage_script_module('0')", "unchecked-call"},
        {"torch.jit._pickle.build_tensor_from_id(0)", "unchecked-call"},
        {"__main__.TensorID@() with 0", "unknown-global"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void state_may_not_change_what_methods_do(void **state) {
    (void)state;
    static const example examples[] = {
        {NAMESPACE " with {'__setstate__': builtins.set}", "unchecked-state"},
        {NAMESPACE " with {'_get_kwargs': builtins.set}", "unchecked-state"},
        {NAMESPACE " with {'a': 1} with {'b': 1}", "unchecked-state"},
        {NAMESPACE " with {'extend': builtins.bytearray} add [1]", "unchecked-state"},
        {NAMESPACE " with (None, {'__class__': uuid.UUID})", "unchecked-state"},
        {NAMESPACE " with " NAMESPACE, "unchecked-state"},
        {NAMESPACE " add {'a': 1}", "unchecked-state"},
        {"types.SimpleNamespace() with {'__class__': uuid.UUID}", "unchecked-state"},
        {"collections.OrderedDict() with {'items': builtins.set}", "unchecked-state"},
        {"collections.OrderedDict() with {'a': 1} add {'b': 1}", "unchecked-state"},
        {"collections.OrderedDict() add [1]", "unchecked-state"},
        {"collections.Counter() with {'a': 1}", "unchecked-state"},
        {"collections.defaultdict() with (None, {'default_factory': torch.FloatTensor})", "unchecked-state"},
        {"collections.deque() add {0: 1}", "unchecked-state"},
        {"uuid.UUID@() with {'hex': 1}", "unchecked-state"},
        {"pathlib.PosixPath('a') with (None, {'_str': 'b'})", "unchecked-state"},
        {"datetime.timezone(datetime.timedelta(0, 0, 0)) with {'a': 1}", "unchecked-state"},
        {"torch.device('cpu') with {'a': 1}", "unchecked-state"},
        {"torch.distributed.checkpoint.metadata.Metadata@() with {'__dict__': {}}", "unchecked-state"},
        {LINEAR " with {'forward': builtins.set}", "unchecked-state"},
        {LINEAR " with {'_call_impl': builtins.set}", "unchecked-state"},
        {LINEAR " with {'_parameters': " NAMESPACE "}", "unchecked-state"},
        {LINEAR " with {b'forward': 1}", "unchecked-state"},
        {"argparse.Namespace with (None, {'a': 1})", "unchecked-state"},
        {"collections.OrderedDict add {'a': 1}", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void a_state_is_copied_when_it_is_given(void **state) {
    (void)state;
    check_root(pickled("{} as 0 add {0: (" NAMESPACE " with $0), '__setstate__': 1}"),
               "{0: (argparse.Namespace() with {}), '__setstate__': 1}");
}

static void a_known_function_may_not_be_kept_as_data(void **state) {
    (void)state;
    static const example examples[] = {
        {KNOWN_FUNCTION, "stray-function"},
        {"[" KNOWN_FUNCTION "]", "stray-function"},
        {"(1, (" KNOWN_FUNCTION "))", "stray-function"},
        {"{" KNOWN_FUNCTION ": 1}", "stray-function"},
        {"builtins.slice(builtins.getattr, 1, 1)", "unknown"},
        {"builtins.set((builtins.getattr))", "unknown"},
        {"collections.deque() add [_codecs.encode]", "stray-function"},
        {LINEAR " with {'activation': " KNOWN_FUNCTION "}", "unchecked-state"},
        {"random.Random() with (builtins.getattr)", "unknown"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void only_an_exact_name_is_known(void **state) {
    (void)state;
    static const example examples[] = {
        {"collections.OrderedDic", "unknown-global"},
        {"collections.OrderedDict2", "unknown-global"},
        {"collections.ordereddict", "unknown-global"},
        {"my.collections.OrderedDict", "unknown-global"},
        {"my.FloatStorage", "unknown-global"},
        {"torch.int9", "unknown-global"},
        {"torch.nn.modules.linear.F", "unknown-global"},
        {"__torch__.M@()", "unknown-global"},
        {"os.getcwd", "dangerous-global"},
        {"cloudpickle.cloudpickle._builtin_type('CodeType')", "dangerous-call"},
        {"pyspark.cloudpickle._builtin_type('LambdaType')", "dangerous-call"},
        {"cloudpickle.cloudpickle._builtin_type('MethodType')", "unknown"},
        {"cloudpickle.cloudpickle._builtin_type()", "unknown"},
        {"cloudpickle.cloudpickle._fill_function", "dangerous-global"},
        {"ray.cloudpickle.cloudpickle_fast._function_setstate", "dangerous-global"},
        {"srsly.cloudpickle.cloudpickle._make_skel_func", "dangerous-global"},
        {"sklearn.externals.joblib.externals.cloudpickle.cloudpickle._make_function", "dangerous-global"},
        {"dill._dill._load_type('CodeType')", "dangerous-call"},
        {"dill.dill._load_type('FunctionType')", "dangerous-call"},
        {"dill._dill._load_type('dict')", "unknown"},
        {"dill.dill._unmarshal", "dangerous-global"},
        {"dill._dill._create_code", "dangerous-global"},
        {"m.vendored.dill._dill._create_function", "dangerous-global"},
        {"m._load_type('CodeType')", "unknown"},
        {"torch/serialization.os.system", "dangerous-global"},
        {"collections/OrderedDict.__init__.__globals__", "dangerous-global"},
    };
    check_verdicts(examples, COUNT_OF(examples));
    check_verdict(SPAN("\x80\2cbuiltins\nset frozenset\n."), "unknown-global");
    check_verdict(SPAN("\x80\4\x8C\x08"
                       "builtins\x8C\4set\0\x93."),
                  "unknown-global");
    check_verdict(SPAN("\x80\4\x8C\x08"
                       "builtins\x8C\0\x93."),
                  "unknown-global");
}

static void an_unknown_object_is_inert_and_gives_up_its_tensors(void **state) {
    (void)state;
    span file = pickled("m.C(1) add [2] add {3: 4} with {'w': " LOOSE_TENSOR "}");
    check_verdict(file, "unknown");
    check_root(file, "m.C(1) with {'w': float32[1](1)} add [2] add {3: 4}");
    check_text(rendered_names(opened(file, NULL)), "w");
}

static void no_object_stands_in_for_a_layers_containers(void **state) {
    (void)state;
    static const example examples[] = {
        {LINEAR " with {'_non_persistent_buffers_set': builtins.set(['a']), '_modules': {'a': None}}", "safe"},
        {LINEAR " with {'_non_persistent_buffers_set': " NAMESPACE "}", "unchecked-state"},
        {LINEAR " with {'_flat_weights_names': collections.OrderedDict() with {'index': builtins.set}}",
         "unchecked-state"},
        {LINEAR " with {'_modules': {'_flat_weights_names': " NAMESPACE "}}", "unchecked-state"},
        {LINEAR " with {'_buffers': collections.OrderedDict() add {'_all_weights': []}}", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void a_version_is_text_wherever_it_could_be_a_key(void **state) {
    (void)state;
#define VERSION(text) "torch.torch_version.TorchVersion@('" text "')"
    static const example examples[] = {
        {"types.SimpleNamespace() with {" VERSION("__array_interface__") ": 1}", "unchecked-state"},
        {"types.SimpleNamespace() with {" VERSION("2.1.0") ": 1}", "unchecked-state"},
        {"types.SimpleNamespace() with {1: 1}", "unchecked-state"},
        {VERSION("v2"), "unchecked-call"},
    };
    check_verdicts(examples, COUNT_OF(examples));
    check_root(pickled("{'offset': 1, " VERSION("offset") ": 2}"), "{'offset': 2}");
    check_verdict(pickled_around("{" VERSION("0._extra_state") ": ?}", pickled(PAYLOAD)), "dangerous-call");
}

static void no_dunder_reaches_an_object_through_a_dict_that_it_keeps(void **state) {
    (void)state;
#define BYTES_IO "_io.BytesIO@() with (b'', 0, {} as 0)"
    static const example examples[] = {
        {LINEAR " with {'_modules': {'__array__': builtins.range}}", "unchecked-state"},
        {"m.Net@() with {'_buffers': {'__array__': builtins.range}}", "unchecked-state"},
        {"[" LINEAR " with {'_parameters': {} as 0}, $0 add {'__array__': builtins.range}]", "unchecked-state"},
        {"[" LINEAR " with {'_modules': collections.OrderedDict() as 0}, $0 add {'__array__': builtins.range}]",
         "unchecked-state"},
        {"[" LINEAR " with {'_parameters': {} as 0}, $0 add {'_modules': argparse.Namespace@()}]", "unchecked-state"},
        {"{} as 0 add {'child': " LINEAR " with {'parent': " LINEAR " with {'_modules': $0}}}", "unchecked-state"},
        {"[" LINEAR " with {'_modules': {} as 0}, " LINEAR " with {'_modules': $0}]", "unchecked-state"},
        {BYTES_IO, "safe"},
        {"[" BYTES_IO ", $0 add {'__array__': builtins.range}]", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void an_rnn_writes_only_into_a_list_of_its_own(void **state) {
    (void)state;
#define LSTM(names) "torch.nn.modules.rnn.LSTM@() with {'_flat_weights': [None] as 0, '_flat_weights_names': " names "}"
    static const example examples[] = {
        {LSTM("['weight_ih_l0']"), "safe"},
        {LSTM("['proj_size'], 'other': $0"), "unchecked-state"},
        {"[" LSTM("['proj_size']") ", builtins.set($0)]", "unchecked-call"},
        {LSTM("[" LOOSE_TENSOR "]"), "unchecked-state"},
        {"m.Rnn@() with {'_flat_weights_names': ('proj_size')}", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

static void typed_arrays_and_packed_sequences_are_data(void **state) {
    (void)state;
#define PACKED(rest) "torch.nn.utils.rnn.PackedSequence@(" LOOSE_TENSOR " as 0, " rest ")"
    static const example examples[] = {
        {"array.array('i', [1])", "safe"},
        {"array.array('i')", "safe"},
        {"array._array_reconstructor(array.array, 'i', 8, x'01000000')", "safe"},
        {"array._array_reconstructor(argparse.Namespace, 'i', 8, x'01000000')", "unchecked-call"},
        {"array.array('i', " NAMESPACE ")", "unchecked-call"},
        {"array.array('i') add [1]", "unchecked-state"},
        {PACKED("$0, None, None"), "safe"},
        {PACKED("$0, $0, $0"), "safe"},
        {PACKED(NAMESPACE ", None, None"), "unchecked-call"},
        {PACKED("$0, $0, None"), "unchecked-call"},
        {PACKED("$0, None, None") " with {'a': 1}", "unchecked-state"},
    };
    check_verdicts(examples, COUNT_OF(examples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(containers_become_their_built_in_kind),
        file_test(small_values_keep_their_arguments),
        file_test(hostile_arguments_are_not_vouched_for),
        file_test(state_may_not_change_what_methods_do),
        file_test(a_state_is_copied_when_it_is_given),
        file_test(a_known_function_may_not_be_kept_as_data),
        file_test(only_an_exact_name_is_known),
        file_test(an_unknown_object_is_inert_and_gives_up_its_tensors),
        file_test(no_object_stands_in_for_a_layers_containers),
        file_test(a_version_is_text_wherever_it_could_be_a_key),
        file_test(no_dunder_reaches_an_object_through_a_dict_that_it_keeps),
        file_test(an_rnn_writes_only_into_a_list_of_its_own),
        file_test(typed_arrays_and_packed_sequences_are_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
