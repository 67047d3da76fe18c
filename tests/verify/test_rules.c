/* The four rules of docs/why-safe.md, each with files that break it and honest ones that look alike. */
#include "judging.h"

#define LAYER(class, state) "torch.nn.modules." class "@() with {" state "}"
#define LINEAR(state) LAYER("linear.Linear", state)
#define BLANK "torch.nn.modules.linear.Identity@()"
#define BAG(state) "argparse.Namespace@() with {" state "}"
#define NET(state) "acme.Net@() with {" state "}"
#define TENSOR_WITH(state) "torch._utils._rebuild_parameter_with_state(" TENSOR ", False, None, {" state "})"
#define ORDERED(entries) "collections.OrderedDict() add {" entries "}"
#define INT8 "numpy.dtype('i1', False, True)"
#define OVER(buffer) "numpy._core.numeric._frombuffer(" buffer ", " INT8 ", (1), 'C')"

#define check_all(...) check_verdicts(ARRAY_AND_COUNT(example, __VA_ARGS__))

/* ---- inert and live ---- */

static void a_live_value_fits_only_where_nothing_looks(void **state) {
    (void)state;
    check_all({"[builtins.int, {'a': (" BLANK ")}, " ORDERED("'f': torch.nn.functional.silu") "]", "safe"},
              {BAG("'loss': " BLANK ", 'dtype': numpy.float32"), "safe"}, {BAG("'modules': [" BLANK "]"), "safe"},
              {BAG("'to': " BLANK), "unchecked-state"}, {BAG("'backward': builtins.int"), "unchecked-state"},
              {BAG("'_metadata': [builtins.int]"), "unchecked-state"},
              {LINEAR("'note': [(" BAG("'cast': builtins.int") ")]"), "unchecked-state"},
              {LINEAR("'note': collections.deque() add [" BLANK "]"), "unchecked-state"},
              {LINEAR("'note': builtins.type(None)"), "unchecked-state"},
              {TENSOR_WITH("'note': " BLANK), "unchecked-state"},
              {"collections.OrderedDict() with {'_metadata': " BAG("'other': " BLANK) "}", "unchecked-state"},
              {"collections.Counter({'a': " BAG("") "})", "unchecked-call"},
              {"collections.Counter() add {'a': " BAG("") "}", "unchecked-state"});
}

static void inert_data_may_hide_a_method_but_not_reach_a_setter(void **state) {
    (void)state;
    check_all(
        {LINEAR("'type': 'Conv', 'i': 1, 'f': [-1, 4], 'dtype': torch.float16"), "safe"},
        {LINEAR("'args': " BAG("'lr': 0.1, 'by_class': collections.defaultdict(builtins.list)")), "safe"},
        {LINEAR("'itself': [] as 0 add [$0]"), "safe"}, {TENSOR_WITH("'size': 3"), "safe"},
        {TENSOR_WITH("'grad': " TENSOR), "unchecked-state"}, {TENSOR_WITH("'_backward_hooks': {}"), "unchecked-state"},
        {BAG("'__array_interface__': {}"), "unchecked-state"}, {LINEAR("'__array_interface__': {}"), "unchecked-state"},
        {LINEAR("'__overloads__': {'forward': ['forward__0']}"), "safe"});
}

static void the_classes_of_arrays_fit_only_the_slots_that_name_them(void **state) {
    (void)state;
    check_all({"[numpy.ndarray]", "stray-function"}, {"{'subclass': numpy.memmap}", "stray-function"},
              {"{numpy.memmap: 1}", "stray-function"}, {"[[] as 0, $0 add [numpy.memmap]]", "stray-function"},
              {"[" BAG("'later': [] as 0") ", $0 add [numpy.memmap]]", "stray-function"});
}

/* ---- where Python's values could differ from ours ---- */

static void no_verdict_rests_on_which_keys_are_equal(void **state) {
    (void)state;
    check_all({LINEAR("'_state_dict_hooks': {0: " BLANK "}, '_state_dict_hooks': {}"), "unchecked-state"},
              {"{1: [numpy.memmap], 1: None}", "unchecked-state"}, {"{1: 'a', 1: 2.5}", "unchecked-state"},
              {"collections.OrderedDict() add {1: [], 1: []}", "unchecked-state"});
    check_all_under(
        "allow acme.Net",
        {"acme.Net@() with [('_state_dict_hooks', {0: " BLANK "}), builtins.set(['x', torch.float, torch.float32])]",
         "unchecked-state"},
        {"acme.Net@() with [('_state_dict_hooks', {0: " BLANK "}), builtins.set(['x', 'y', 'z'])]", "safe"});
}

static void a_string_of_python_2_is_not_turned_into_other_text_or_bytes(void **state) {
    (void)state;
    /* SHORT_BINSTRING has a length of one byte. */
    static const char as_name[] = "\x80\x02"
                                  "cargparse\nNamespace\n)\x81}cnumpy.core.multiarray\nscalar\ncnumpy\ndtype\n"
                                  "U\x02S1\x89\x88\x87RU\x01x\x86RK\x01sb.",
                      encoded[] = "\x80\x02"
                                  "c_codecs\nencode\nU\x02\xc3\xa9U\x06latin1\x86R.";
    check_report_at("a name", scanned((span){as_name, sizeof as_name - 1}, NULL), "unchecked-state");
    check_report_at("encoded", scanned((span){encoded, sizeof encoded - 1}, NULL), "unchecked-call");
}

static void what_load_state_dict_calls_on_an_entry_cannot_be_supplied(void **state) {
    (void)state;
    check_all({"{'weight_u': " BAG("'unsqueeze': " BLANK) "}", "unchecked-state"},
              {"{'weight_u': " LINEAR("'_modules': {'unsqueeze': " BLANK "}") "}", "unchecked-state"},
              {"{'weight_orig': " BAG("'size': " BLANK) "}", "unchecked-state"},
              {"{'weight_orig': " BAG("'dim': " BLANK) "}", "unchecked-state"},
              {"{'weight_orig': " LINEAR("'_modules': {'size': " BLANK "}") "}", "unchecked-state"},
              {"[" BAG("'size': 3, 'dim': [1]") ", " LINEAR("'_buffers': {'size': " TENSOR "}") "]", "safe"});
    check_all_under("allow acme.Net", {"{" NET("'startswith': " BLANK) ": 1}", "unchecked-state"},
                    {NET("'train': acme.Net@() add {'lr': 1}"), "safe"},
                    {NET("'train': acme.Net@()"), "unchecked-state"});
}

#define THROUGH_DILL(maker, attributes)                                                                                \
    "dill._dill._create_array(" maker ", (numpy.ndarray, (0), b'b'), (1, (1), " INT8 ", False, b'a'), " attributes ")"

#define STACK(name) "acme.Net(" ORDERED("'" name "': " BLANK) ")"
#define LOAD_HOOK_OF(layer) LINEAR("'_load_state_dict_pre_hooks': {0: builtins.getattr(" layer ", '_lazy_load_hook')}")

/* acme.Net may be a Sequential or a ModuleDict, whose constructor and __setitem__ make members. */
static void a_constructed_layer_stands_nowhere_that_its_members_are_called(void **state) {
    (void)state;
    check_all_under("allow acme.Net\n", {NET("'train': acme.Net(" BLANK ") add {0: " BLANK "}"), "unchecked-state"},
                    {NET("'train': acme.Net() add {'a': None}"), "unchecked-state"},
                    {NET("'_metadata': " STACK("get")), "unchecked-state"},
                    {LOAD_HOOK_OF(STACK("_lazy_load_hook")), "unchecked-call"},
                    {"{" STACK("startswith") ": 1}", "unchecked-state"},
                    {"{acme.Net((('startswith', " BLANK "), ('a', None))): 1}", "unchecked-state"},
                    {"[acme.Net() add {'startswith': " BLANK "} as 0, {$0: 1}]", "unchecked-state"},
                    {"[{acme.Net() as 0: 1}, $0 add {'startswith': " BLANK "}]", "unchecked-state"},
                    {"{acme.Net(1): 1, acme.Net(('a', 2)): 2}", "safe"},
                    {"[{acme.Net@() as 0: 1}, $0 with {}]", "safe"}, {NET("'_metadata': acme.Net@()"), "safe"},
                    {LOAD_HOOK_OF("acme.Net@()"), "safe"}, {NET("'body': " STACK("first")), "safe"});
}

static void dill_may_only_pass_on_the_making_of_an_array(void **state) {
    (void)state;
    check_all({THROUGH_DILL("numpy._core.multiarray._reconstruct", "None"), "safe"},
              {THROUGH_DILL("numpy.memmap", "None"), "unchecked-call"},
              {THROUGH_DILL("numpy._core.multiarray._reconstruct", "{'a': " BLANK "}"), "unchecked-call"});
}

#define ON_DEVICE(array) "torch._utils._rebuild_device_tensor_from_numpy(" array ", torch.int8, 'cpu', False)"

static void no_tensor_lies_over_immutable_bytes(void **state) {
    (void)state;
    check_all({ON_DEVICE(OVER("_codecs.encode('a', 'latin1')")), "unchecked-call"},
              {ON_DEVICE(OVER("builtins.bytearray('a', 'latin1')")), "safe"});
}

/* ---- schemas ---- */

#define OBJECTS(code) "numpy.dtype('" code "', False, True) with (3, '|', None, None, None, -1, -1, 63)"

static void an_object_takes_eight_bytes_of_a_record(void **state) {
    (void)state;
#define RECORD(code)                                                                                                   \
    "numpy.dtype('V8', False, True) with (3, '|', None, ('a'), {'a': (" OBJECTS(code) ", 0)}, 8, 1, 27)"
    check_all({RECORD("O8"), "safe"}, {RECORD("O4"), "unchecked-state"}, {OBJECTS("O4"), "safe"});
}

static void a_record_is_filled_from_nothing_that_hides_its_depth(void **state) {
    (void)state;
#define FILLED(part)                                                                                                   \
    "numpy._core.multiarray._reconstruct(numpy.ndarray, (0), b'b') with (1, (1), " RECORD("O8") ", False, [(" part ")" \
                                                                                                "]"                    \
                                                                                                ")"
    check_all({FILLED("[1, {'a': 2}]"), "safe"}, {FILLED("collections.deque() add [1]"), "unchecked-state"});
}

static void a_fields_name_is_the_same_under_any_encoding(void **state) {
    (void)state;
    /* The name is SHORT_BINSTRING or SHORT_BINUNICODE, and the key is always the second. */
#define NAMED_BY(opcode)                                                                                               \
    SPAN("\x80\x04"                                                                                                    \
         "cnumpy\ndtype\nq\0VV1\n\x89\x88\x87R(K\3V|\nN" opcode                                                        \
         "\2\xc3\xa9\x85}\x8c\2\xc3\xa9h\0Vi1\n\x89\x88\x87RK\0\x86sK\1K\1K\x10tb.")
    check_report_at("text", scanned(NAMED_BY("\x8c"), NULL), "safe");
    span mixed =
        SPAN("\x80\x02"
             "cnumpy\ndtype\nq\0VV1\n\x89\x88\x87R(K\3V|\nNVx\n\x85}U\1xh\0Vi1\n\x89\x88\x87RK\0\x86sK\1K\1K\x10tb.");
    check_report_at("a key of Python 2's", scanned(mixed, NULL), "unchecked-state");
    check_all({"numpy.dtype('V1', False, True) with (3, '|', None, ('a'), {'a': (" INT8 ", 0, 'a')}, 1, 1, 16)",
               "malformed"});
    check_report_at("Python 2's", scanned(NAMED_BY("U"), NULL), "unchecked-state");
}

static void an_array_is_not_its_own_item(void **state) {
    (void)state;
#define HOLDING(item)                                                                                                  \
    "numpy._core.multiarray._reconstruct(numpy.ndarray, (0), b'b') as 0 with (1, (), " OBJECTS("O8") ", False, [" item \
                                                                                                     "])"
    check_all({HOLDING("None"), "safe"}, {HOLDING("$0"), "unchecked-state"});
}

static void a_dtype_of_objects_has_no_byte_order(void **state) {
    (void)state;
    check_all({"numpy.dtype('O8', False, True) with (3, '|', None, None, None, -1, -1, 63)", "safe"},
              {"numpy.dtype('O8', False, True) with (3, '>', None, None, None, -1, -1, 63)", "unchecked-state"},
              {"numpy.dtype('U2', False, True) with (3, '>', None, None, None, 8, 4, 8)", "safe"});
}

static void a_layers_members_and_hooks_are_of_their_kinds(void **state) {
    (void)state;
    check_all({LINEAR("'_modules': {'keys': " BLANK ", 'none': None}, '_buffers': {'weight': " TENSOR "}"), "safe"},
              {LINEAR("'_modules': {'a': " TENSOR "}"), "unchecked-state"},
              {LINEAR("'_modules': {'a': " BAG("") "}"), "unchecked-state"},
              {LINEAR("'_parameters': {'a': " BLANK "}"), "unchecked-state"},
              {LINEAR("'_modules': collections.defaultdict()"), "unchecked-state"},
              {LINEAR("'_modules': {'get': " BLANK "}"), "unchecked-state"},
              {LINEAR("'_modules': {'_lazy_load_hook': " BLANK "}"), "unchecked-state"},
              {LINEAR("'_parameters': {'_is_full_backward_hook': None}"), "unchecked-state"},
              {LINEAR("'_forward_hooks': {0: torch.nn.functional.relu}"), "unchecked-state"},
              {LINEAR("'_state_dict_hooks': {0: " BLANK "}"), "unchecked-state"},
              {LINEAR("'_state_dict_hooks': {0: torch.nn.utils.weight_norm.WeightNorm@()}"), "unchecked-state"},
              {LINEAR("'_forward_pre_hooks': {0: torch.nn.utils.weight_norm.WeightNorm@()}"), "safe"},
              {LINEAR("'activation': builtins.getattr(torch._C._VariableFunctionsClass, 'tanh')"), "safe"},
              {"builtins.getattr(torch._C._VariableFunctionsClass, 'from_file')", "unknown-global"},
              {"builtins.getattr(" BLANK ", '_lazy_load_hook')", "safe"},
              {"builtins.getattr(" BLANK ", 'forward')", "unchecked-call"},
              {"torch.nn.modules.module._WrappedHook@() with {'hook': " BLANK "}", "unchecked-state"},
              {"torch.utils.hooks.RemovableHandle@() with (None, 1)", "safe"},
              {"torch.utils.hooks.RemovableHandle@() with (None, 1.5)", "unchecked-state"});
}

static void what_native_code_trusts_has_its_shape_and_range(void **state) {
    (void)state;
#define MT19937(position) "numpy.random._pickle.__bit_generator_ctor('MT19937') with {'state': {'pos': " position "}}"
    check_all({"torch._C.Generator() with ()", "unchecked-state"}, {MT19937("624"), "safe"},
              {MT19937("625"), "unchecked-state"}, {MT19937("-1"), "unchecked-state"},
              {INT8 " with (4, '|', None, None, None, -1, -1, 0, {'unit': 'm'})", "safe"},
              {INT8 " with (4, '|', None, None, None, -1, -1, 0, 5)", "unchecked-state"},
              {"uuid.UUID@() with {'int': 1, 'is_safe': [1]}", "unchecked-state"});
    check_verdict(SPAN("\x80\5carray\narray\nVb\n\x85R\x98."), "unchecked-state");
}

static void a_key_is_inert_or_a_class(void **state) {
    (void)state;
    check_all({"{(1, ('a', None)): 1, builtins.int: 2, " TENSOR ": 3, pathlib.PosixPath('a'): 4}", "safe"},
              {"{" BLANK ": 1}", "unchecked-state"}, {"{(1, " BLANK "): 1}", "unchecked-state"},
              {"builtins.frozenset([" BLANK "])", "unchecked-call"},
              {"collections.OrderedDict([[" BLANK ", 1]])", "unchecked-call"},
              {ORDERED(BLANK ": 1"), "unchecked-state"});
}

/* `before`, then `wrap` so many times, then `after`. */
static span nested(const char *before, span wrap, size_t times, const char *after) {
    return JOINED(SPAN("\x80\4"), span_of(before), repeated(wrap, times), span_of(after), SPAN("."));
}

/* CPython dies of each of the deep ones, when it hashes or frees the value. */
static void what_native_code_recurses_through_is_of_bounded_depth(void **state) {
    (void)state;
    static const struct {
        const char *before, *wrap, *after, *rule;
    } kinds[] = {
        {"})", "\x85", "Ns", "unchecked-state"},
        {"\x8F()", "\x85", "\x90", "unchecked-state"},
        {"()", "\x85", "\x91", "unchecked-state"},
        {"N",
         "q\1"
         "0cbuiltins\nslice\nh\1NN\x87R",
         "", "unchecked-call"},
        {"N",
         "q\1"
         "0ccollections\ndeque\n)Rh\1a",
         "", "unchecked-state"},
        {"N",
         "q\1"
         "0ccollections\ndefaultdict\n)RNh\1s",
         "", "unchecked-state"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        span wrap = span_of(kinds[i].wrap);
        check_verdict_at(kinds[i].wrap, nested(kinds[i].before, wrap, 20, kinds[i].after), NULL, "safe");
        check_verdict_at(kinds[i].wrap, nested(kinds[i].before, wrap, 2000, kinds[i].after), NULL, kinds[i].rule);
    }
    /* Each deque is filled only after it was put into the one before. */
    check_verdict(nested("ccollections\ndeque\n)R", SPAN("ccollections\ndeque\n)Rq\1ah\1"), 2, ""), "unchecked-state");
    check_verdict(nested("N", SPAN("\x85"), 2000, ""), "safe");
}

static void a_finding_names_the_slot_and_what_was_expected(void **state) {
    (void)state;
    static const example examples[] = {
        {LINEAR("'_modules': {'fc': 5}"), "has 5 in `_modules.fc`, where tongs expects a layer,"},
        {LINEAR("'note': [builtins.int]"), "has builtins.int in `note`, where tongs expects inert data"},
        {"uuid.UUID@() with {'hex': 1}", "has the key \"hex\", where tongs expects one of (int, is_safe)"},
        {"builtins.range(1, 'a', 1)", "the call of builtins.range has \"a\" in `stop`, where tongs expects an integer"},
        {"builtins.range(1)", "expects a tuple of (start, stop, step)"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        const tongs_finding *first = tongs_report_finding(scanned(pickled(e->notation), NULL), 0);
        assert_non_null(first);
        if (strstr(first->message, e->wanted) == NULL) check_text_at(e->notation, first->message, e->wanted);
    }
}

/* ---- sealing ---- */

static void what_was_matched_is_sealed(void **state) {
    (void)state;
    check_all({"[" LINEAR("'note': [[] as 0]") ", $0 add [1]]", "unchecked-state"},
              {"[" LINEAR("'note': [1] as 0") ", $0 add {0: 2}]", "unchecked-state"},
              {"[" LINEAR("'note': argparse.Namespace@() as 0") ", $0 with {'a': 1}]", "unchecked-state"},
              {"[" LINEAR("'note': collections.deque() as 0") ", $0 add [1]]", "unchecked-state"},
              {"[" TENSOR_WITH("'note': {} as 0") ", $0 add {'a': 1}]", "unchecked-state"},
              {"[torch._utils._rebuild_parameter(" TENSOR ", True, " HOOKS " as 0), $0 add {0: 1}]", "unchecked-state"},
              {"[" BAG("'free': [] as 0") ", $0 add [builtins.int]]", "safe"},
              {"[" LINEAR("'_modules': {'a': " BLANK " as 0}") ", $0 with {'b': 1}]", "safe"});
}

static void what_python_keeps_or_writes_to_has_one_owner(void **state) {
    (void)state;
#define DATAPIPE(bytes)                                                                                                \
    "torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper@() with (" bytes ", False)"
    check_all({"[" LINEAR("'note': {} as 0") ", " LINEAR("'other': $0") "]", "safe"},
              {"[" LINEAR("'note': {} as 0") ", " LINEAR("'_buffers': $0") "]", "unchecked-state"},
              {LINEAR("'_parameters': {} as 0, '_buffers': $0"), "unchecked-state"},
              {"[" BLANK " with {} as 0, " LINEAR("'note': $0") "]", "unchecked-state"},
              {"[" OVER("b'a' as 0") ", " OVER("$0") "]", "safe"}, {OVER("builtins.bytearray(b'a')"), "safe"},
              {"[" OVER("builtins.bytearray(b'a') as 0") ", " OVER("$0") "]", "unchecked-call"},
              {DATAPIPE("b'N.'"), "safe"}, {DATAPIPE("builtins.bytearray(b'N.')"), "unchecked-state"});
}

/* ---- allowed classes ---- */

static void an_allowed_class_is_held_to_a_layers_slots(void **state) {
    (void)state;
    check_all_under(
        "allow acme.Net\nallow acme.hook",
        {NET("'steps': [" BLANK "], 'act': torch.nn.functional.gelu, 'then': acme.hook"), "safe"},
        {NET("'children': [acme.Net@()], 'type': acme.Net(1), 'value': acme.Net@()"), "safe"},
        {NET("'_modules': {'a': acme.Net@()}, '_state_dict_hooks': {0: acme.hook}"), "safe"},
        {LINEAR("'_forward_hooks': {0: acme.Net@()}"), "safe"},
        {NET("'_state_dict_hooks': {0: acme.Net@()}"), "unchecked-state"},
        {NET("'register_parameter': " BLANK), "unchecked-state"}, {NET("'train': acme.hook"), "unchecked-state"},
        {NET("'_all_weights': [acme.Net@()]"), "unchecked-state"},
        {NET("'_modules': {'a': builtins.int}"), "unchecked-state"}, {NET("'__class__': acme.Net"), "unchecked-state"},
        {NET("acme.Net@('train'): 1"), "unchecked-state"}, {NET("'open': numpy.memmap"), "stray-function"},
        {"acme.hook([torch.storage._load_from_bytes])", "stray-function"},
        {LINEAR("'note': acme.Net@()"), "unchecked-state"});
}

static void no_other_form_of_state_brings_attributes_in(void **state) {
    (void)state;
    check_all_under("allow acme.Net", {"acme.Net@() with (1, [" BLANK "], 'a')", "safe"},
                    {"acme.Net@() with (None, {'a': " BLANK "})", "safe"},
                    {"acme.Net@() with ((2, 3), (4, 5))", "safe"},
                    {"acme.Net@() with (None, {'train': " BLANK "})", "unchecked-state"},
                    {"acme.Net@() with " ORDERED("'train': " BLANK), "unchecked-state"},
                    {"acme.Net@() with collections.defaultdict() add {'train': " BLANK "}", "unchecked-state"},
                    {"acme.Net@() with acme.Net@() add {'train': " BLANK "}", "unchecked-state"},
                    {"acme.Net@() with (acme.Net@() add {'train': " BLANK "}, None)", "unchecked-state"},
                    {"acme.Net@() with [('train', " BLANK ")]", "unchecked-state"},
                    {"acme.Net@() with (['train', " BLANK "], 'ab', (1, 2))", "unchecked-state"},
                    {"acme.Net@() with [collections.deque(['train', " BLANK "])]", "unchecked-state"});
}

static void a_wildcard_covers_only_plain_loading(void **state) {
    (void)state;
    static const example examples[] = {
        {"acme.Net@('marker', 'w+')", "unchecked-call"},
        {"copyreg.__newobj_ex__(acme.Net, (), {'mode': 'w+'})", "unchecked-call"},
        {"acme.Net()", "unchecked-call"},
        {"acme.Net@() add [1]", "unchecked-state"},
        {"acme.Net@() add {'a': 1}", "unchecked-state"},
        {"acme.Net@() with (None, {'a': 1})", "unchecked-state"},
        {"acme.Net@() with [1]", "unchecked-state"},
        {NET("1: 1"), "unchecked-state"},
        {"{acme.Net@(): 1}", "unchecked-state"},
        {"[acme.Net]", "stray-function"},
        {LINEAR("'_forward_hooks': {0: acme.Net}"), "unchecked-state"},
        {"numpy._core.multiarray._reconstruct(acme.Net, (0), b'b')", "unchecked-call"},
    };
    check_all_under("allow acme.*", {NET("'_modules': {'a': acme.Net@()}, 'b': [acme.Net@()]"), "safe"},
                    {"copyreg._reconstructor(acme.Net, builtins.object, None) with {'a': 1}", "safe"});
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        span file = pickled(e->notation);
        const tongs_finding *found = finding_of(scanned_under("allow acme.*", file), e->wanted);
        check_text_at(e->notation, found != NULL ? found->allow : NULL, "acme.Net");
        check_report_at(e->notation, scanned_under("allow acme.Net", file), "safe");
    }
}

static void bytes_for_an_allowed_class_are_judged_if_they_are_a_pickle(void **state) {
    (void)state;
    static const char *const handed_over[] = {NET("'blob': ?"),
                                              NET("'deep': [" BAG("'blob': ?") "]"),
                                              "acme.Net@() with ?",
                                              "acme.Net@(?)",
                                              "[" NET("'later': [] as 0") ", $0 add [?]]",
                                              "acme.Net@() add [?]",
                                              NET("'outputs': torchvision.models.inception.InceptionOutputs@(?, None)"),
                                              NET("'counts': collections.defaultdict(acme.Net) add {1: ?}"),
                                              NET("'file': _io.BytesIO@() with (?, 0, None)")};
    span cut = pickled("builtins.set([1])");
    cut.size--;
    for (size_t i = 0; i < COUNT_OF(handed_over); i++) {
        const char *notation = handed_over[i];
        check_report_at(notation, scanned_under("allow acme.Net", pickled_around(notation, pickled(PAYLOAD))),
                        "dangerous-call");
        check_report_at(notation, scanned_under("allow acme.Net", pickled_around(notation, SIX_FLOATS)), "safe");
        /* No loader is known to read them, so their faults do not keep the file from opening. */
        check_verdict_at(notation, pickled_around(notation, cut), NULL, "unjudged-file");
    }
    check_verdict(pickled_around(BAG("'blob': ?"), pickled(PAYLOAD)), "safe");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_live_value_fits_only_where_nothing_looks),
        file_test(inert_data_may_hide_a_method_but_not_reach_a_setter),
        file_test(the_classes_of_arrays_fit_only_the_slots_that_name_them),
        file_test(no_verdict_rests_on_which_keys_are_equal),
        file_test(a_string_of_python_2_is_not_turned_into_other_text_or_bytes),
        file_test(what_load_state_dict_calls_on_an_entry_cannot_be_supplied),
        file_test(a_constructed_layer_stands_nowhere_that_its_members_are_called),
        file_test(dill_may_only_pass_on_the_making_of_an_array),
        file_test(no_tensor_lies_over_immutable_bytes),
        file_test(an_object_takes_eight_bytes_of_a_record),
        file_test(an_array_is_not_its_own_item),
        file_test(a_record_is_filled_from_nothing_that_hides_its_depth),
        file_test(a_fields_name_is_the_same_under_any_encoding),
        file_test(a_dtype_of_objects_has_no_byte_order),
        file_test(a_layers_members_and_hooks_are_of_their_kinds),
        file_test(what_native_code_trusts_has_its_shape_and_range),
        file_test(a_key_is_inert_or_a_class),
        file_test(what_native_code_recurses_through_is_of_bounded_depth),
        file_test(a_finding_names_the_slot_and_what_was_expected),
        file_test(what_was_matched_is_sealed),
        file_test(what_python_keeps_or_writes_to_has_one_owner),
        file_test(an_allowed_class_is_held_to_a_layers_slots),
        file_test(no_other_form_of_state_brings_attributes_in),
        file_test(a_wildcard_covers_only_plain_loading),
        file_test(bytes_for_an_allowed_class_are_judged_if_they_are_a_pickle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
