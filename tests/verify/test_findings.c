/* What the judge says: how many findings a mistake costs, their words, and the allowance that each suggests. */
#include "judging.h"
#include "verify/misfit.h"

#define LINEAR(state) "torch.nn.modules.linear.Linear@() with {" state "}"
#define BAG "argparse.Namespace@()"
#define SCALER "sklearn.preprocessing._data.StandardScaler"
#define SPARSE                                                                                                         \
    "torch._utils._rebuild_sparse_tensor(torch.serialization._get_layout('torch.sparse_coo'), (" TENSOR                \
    " as 0, $0, (9)))"

static void check_rules_under(const char *policy, const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_text_at(e->notation, rules_of(scanned_under(policy, checkpoint_of(e->notation))), e->wanted);
}

#define check_rules(policy, ...) check_rules_under(policy, ARRAY_AND_COUNT(example, __VA_ARGS__))

static void a_class_is_blamed_once_for_each_rule(void **state) {
    (void)state;
    check_rules("", {"[m.f, m.f]", "unknown-global"}, {"[m.f(), m.f()]", "unknown-global unchecked-call"},
                {"[m.f(), m.g()]", "unknown-global unchecked-call unknown-global unchecked-call"},
                {"[" BAG " add [1], " BAG " add [1]]", "unchecked-state"}, {PAYLOAD, "dangerous-global dangerous-call"},
                {"torch.jit._pickle.restore_type_tag(collections.OrderedDict() add {'_extra_state': ?}, 'x')",
                 "dangerous-global dangerous-call"});
    check_rules("allow acme.*", {"[acme.Net@(1), acme.Net@(2)]", "unchecked-call"},
                {"'`cacme\nNet\n)cacme\nNet\n)\x81\x92'", "ambiguous unchecked-call"});
}

static void what_was_reported_is_not_blamed_again_wherever_it_goes(void **state) {
    (void)state;
    check_rules("", {"{builtins.list([1]): 1}", "unchecked-call"}, {"builtins.range(1) with {}", "unchecked-call"},
                {"pandas.StringDtype('x') add [1]", "unchecked-call"},
                {LINEAR("'a': torch._utils._rebuild_parameter(" SPARSE ", True, 5)"), "unchecked-call"},
                {"joblib.numpy_pickle.NDArrayWrapper@() with 5", "unchecked-state"},
                {"m.C@()() add [1]", "unknown-global unchecked-call"}, {"m.C@()@()", "unknown-global unchecked-call"});
}

static void a_scan_reads_on_after_a_fault_that_a_loader_might_survive(void **state) {
    (void)state;
    check_rules("", {"[" STORAGE " with {}, " PAYLOAD "]", "malformed dangerous-global dangerous-call"},
                {"[<5>, " PAYLOAD "]", "malformed dangerous-global dangerous-call"}, {"'`Pid\n'", "malformed"},
                {"[_codecs.encode('\xC4\x80', 'latin1'), '`I10\n']", "malformed"});
}

static void a_persistent_id_without_a_loader_is_reported_once(void **state) {
    (void)state;
    check_text(rules_of(scanned(SPAN("\x80\2Pa\nPb\n."), NULL)), "persistent-id");
    check_text(rules_of(scanned(SPAN("Pa\ncbuiltins\nset\n2)R0)R."), NULL)), "persistent-id");
    assert_int_equal(finding_of(scanned(SPAN("Pa\nPb\ncbuiltins\nset\n)R."), NULL), "persistent-id")->offset, 0);
    check_verdict(JOINED(SPAN("Pa\n"), pickled(PAYLOAD)), "dangerous-call");
    /* A line of prose that starts with P, and then a full stop. */
    check_verdict(SPAN("Please\n."), "invalid");
}

static void a_dangerous_name_counts_even_if_no_pickle_follows(void **state) {
    (void)state;
    check_verdict(SPAN("cos\nsystem\n\0"), "dangerous-global");
    check_verdict(pickled("m.osx"), "unknown-global");
    check_verdict(SPAN("\x80\4cimport m\nos.system\n."), "unknown-global");
}

static void a_finding_says_what_was_done_and_what_would_fit(void **state) {
    (void)state;
#define PACKED "torch.nn.utils.rnn.PackedSequence@(" TENSOR " as 0, $0, $0, 5)"
    static const example examples[] = {
        {"m.f(1)", "calls m.f(1), which tongs cannot vouch for"},
        {"builtins.list(1)", "calls builtins.list(1), which is not a use that tongs knows"},
        {"m.C@()(1)", "calls <m.C>(1), which is an object"},
        {"[" SCALER "]", "the table lets"},
        {BAG " add [1]", "adds items to argparse.Namespace, which takes none"},
        {"collections.OrderedDict() with {} add {1: 2}", "OrderedDict, after it was checked or given a state"},
        {"[" LINEAR("'a': [] as 0") ", $0 add [1]]", "adds items to a list, after it was checked as part of"},
        {"m.C@()() with {} with {}", "gives a state to an object, which already has one"},
        {LINEAR("'_buffers': {} as 0, 'a': $0"), "in `a`, which something else holds too"},
        {"m.C@() with collections.deque()", "or plain data, a tensor or an array"},
        {"pandas.StringDtype('x')", "expects text among `python`"},
        {"torch.utils.hooks.RemovableHandle@() with (None, -1)", "expects an integer from 0 to 2147483647"},
        {BAG " with {'__a__': 1}", "expects text to which neither Python nor a loader gives a meaning"},
        {"m.C@() with {'__a__': 1}", "expects text to which neither"},
        {"_io.BytesIO@() with (b'', 0, {'a': 1})", "expects an empty dict"},
        {"torch.torch_version.TorchVersion@('v')", "expects a version, which starts with a digit"},
        {"datetime.time(b'', 5)", "has 5 in `tzinfo`, where tongs expects a timezone"},
        {"fractions.Fraction(None, 1)", "has None in `numerator`"},
        {PACKED, "has 5 in `unsorted_indices`"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_finding_at(e->notation, scanned(checkpoint_of(e->notation), NULL), e->wanted);
}

static void a_long_path_keeps_its_outermost_slot(void **state) {
    (void)state;
    misfit found = {0};
    for (size_t i = 0; i < 10; i++) misfit_within(&found, span_of(spelt("%zu", i)));
    assert_int_equal(found.path_size, COUNT_OF(found.path));
    check_text(found.path[0].data, "0");
    check_text(found.path[found.path_size - 1].data, "9");
}

static void an_allowance_is_suggested_only_if_it_would_lift_the_finding(void **state) {
    (void)state;
    static const struct {
        const char *policy, *notation, *rule, *allow;
    } examples[] = {
        {"", "m.f()", "unchecked-call", "m.f"},
        {"", "m.C@()()", "unchecked-call", "(none)"},
        {"", "m.C with {}", "unchecked-state", "(none)"},
        {"", "'`cm m\nC\n'", "unknown-global", "(none)"},
        {"", SCALER "@() add [1]", "unchecked-state", SCALER},
        {"deny sklearn.*", SCALER "@(1)", "unchecked-call", "(none)"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const tongs_finding *f =
            finding_of(scanned_under(examples[i].policy, checkpoint_of(examples[i].notation)), examples[i].rule);
        assert_non_null(f);
        check_text_at(examples[i].notation, f->allow != NULL ? f->allow : "(none)", examples[i].allow);
    }
}

/* ---- the second reading of a joblib file ---- */

/* Whatever `first` puts in the memo, pickle.load gives to STACK_GLOBAL among the array's bytes. */
static span joblib_after(span first) {
    span wrapper = pickled("joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (6), "
                           "'order': 'C', 'dtype': numpy.dtype('u1', False, True)}");
    return JOINED(SPAN("\x80\4"), first, SPAN("\x94"), span_head(wrapper, wrapper.size - 1), SPAN("h\0Vx\n\x93."));
}

static void only_what_may_be_text_can_name_a_global(void **state) {
    (void)state;
    static const example examples[] = {
        {"cm\nC\n)\x81", "unknown-global"},
        {"cm\nC\nN\x85\x81", "unknown-global ambiguous"},
        {"cm\nC\n)}\x92", "unknown-global ambiguous"},
        {"cm\nf\n)R", "unknown-global unchecked-call ambiguous"},
        {"cm\nC\n)\x81)R", "unknown-global unchecked-call ambiguous"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++) {
        const char *rules = rules_of(scanned(joblib_after(span_of(e->notation)), NULL));
        bool is_computed = span_ends(span_of(e->wanted), SPAN("ambiguous"));
        check_text_at(e->notation, rules, spelt("%s%s", e->wanted, is_computed ? " unknown-global" : ""));
    }
    static const char *const others[] = {BAG, STORAGE, "torch._utils._rebuild_parameter(" TENSOR ", True, 5)"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        span file = checkpoint_of(spelt("('m', %s, '`\x93')", others[i]));
        check_finding_at(others[i], scanned(file, NULL), "not given two strings");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(a_class_is_blamed_once_for_each_rule),
        file_test(what_was_reported_is_not_blamed_again_wherever_it_goes),
        file_test(a_scan_reads_on_after_a_fault_that_a_loader_might_survive),
        file_test(a_persistent_id_without_a_loader_is_reported_once),
        file_test(a_dangerous_name_counts_even_if_no_pickle_follows),
        file_test(a_finding_says_what_was_done_and_what_would_fit),
        file_test(a_long_path_keeps_its_outermost_slot),
        file_test(an_allowance_is_suggested_only_if_it_would_lift_the_finding),
        file_test(only_what_may_be_text_can_name_a_global),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
