#include "checks.h"
#include "report/policy.h"

static tongs_policy *policy_of(const char *text) {
    tongs_policy *policy;
    assert_int_equal(tongs_policy_new(NULL, &policy, NULL), TONGS_OK);
    assert_int_equal(tongs_policy_parse(policy, text, strlen(text), NULL), TONGS_OK);
    return policy;
}

static ruling ruling_on(const tongs_policy *policy, const char *module, const char *name) {
    return policy_rule(policy, span_of(spelt("%s.%s", module, name)), strlen(module));
}

static void layout_changes_nothing(void **state) {
    (void)state;
    static const char *const texts[] = {
        "allow m.A\ndeny m.B\n",
        "allow m.A\r\ndeny m.B",
        "allow m.A\rdeny m.B\r",
        "\357\273\277allow m.A\ndeny m.B",
        "# deny m.A\n\n  allow\t m.A  # ours\n\tdeny\xC2\xA0m.B#theirs\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        tongs_policy *policy = policy_of(texts[i]);
        assert_int_equal(ruling_on(policy, "m", "A"), RULING_ALLOWED);
        assert_int_equal(ruling_on(policy, "m", "B"), RULING_DENIED);
        tongs_policy_free(policy);
    }
}

static void a_bad_line_gives_its_number_and_adds_no_rule(void **state) {
    (void)state;
    static const char *const lines[] = {"permit m.B",
                                        "allow",
                                        "m.B",
                                        "allow m",
                                        "allow *",
                                        "allow .*",
                                        "allow m.",
                                        "allow m..B",
                                        "deny m.B*",
                                        "deny m.*.B",
                                        "deny m.B m.C",
                                        "deny m.B,",
                                        "deny \"m.B\"",
                                        "deny m\xE2\x80\xA4Z",
                                        "deny m.\xFF",
                                        "allow **",
                                        "allow m.***",
                                        "allow m.**.B",
                                        "allow m**",
                                        "instantiate m",
                                        "instantiate m.*",
                                        "instantiate m.**"};
    tongs_policy *policy = policy_of("");
    tongs_error error;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *text = spelt("allow m.A\r\n\n%s\n", lines[i]);
        assert_int_equal(tongs_policy_parse(policy, text, strlen(text), &error), TONGS_E_ARGUMENT);
        assert_error(&error, TONGS_E_ARGUMENT, "line 3");
    }
    assert_int_equal(tongs_policy_parse(policy, "#\0d\0e\0", 6, NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_policy_allow(policy, "", NULL), TONGS_E_ARGUMENT);
    assert_int_equal(tongs_policy_deny(policy, "os", NULL), TONGS_E_ARGUMENT);
    assert_int_equal(ruling_on(policy, "m", "A"), RULING_NONE);
    tongs_policy_free(policy);
}

static void allowances_are_narrow_and_denials_wide(void **state) {
    (void)state;
    static const struct {
        const char *module, *name;
        ruling wanted;
    } rulings[] = {
        {"m", "A", RULING_ALLOWED},
        {"m", "AB", RULING_NONE},
        {"m", "A.method", RULING_NONE},
        {"wide", "C", RULING_CLASS_ALLOWED},
        {"wide.sub", "C", RULING_NONE},
        {"wide", "C.method", RULING_NONE},
        {"wide", "__builtins__", RULING_NONE},
        {"wider", "C", RULING_NONE},
        {"wide", "Bad", RULING_DENIED},
        {"wide", "Bad.method", RULING_DENIED},
        {"bad", "A", RULING_DENIED},
        {"bad.sub", "C", RULING_DENIED},
        {"badly", "C", RULING_NONE},
        {"deep", "C", RULING_CLASS_ALLOWED},
        {"deep.a._b", "C", RULING_CLASS_ALLOWED},
        {"deep.a", "C.method", RULING_NONE},
        {"deep.a", "__class__", RULING_NONE},
        {"deep.__main__", "C", RULING_NONE},
        {"deep.__main__.a", "C", RULING_NONE},
        {"deep..a", "C", RULING_NONE},
        {"deep./tmp/a", "C", RULING_NONE},
        {"deeper", "C", RULING_NONE},
        {"deep.worse", "C", RULING_DENIED},
        {"deep.worse.a", "C", RULING_DENIED},
        {"m", "Plain", RULING_CLASS_ALLOWED},
        {"m", "Plain.Inner", RULING_NONE},
        {"m", "Outer.Inner", RULING_CLASS_ALLOWED},
    };
    tongs_policy *policy =
        policy_of("allow m.A\nallow wide.*\ndeny wide.Bad\ndeny bad.*\nallow bad.A\n"
                  "allow deep.**\ndeny deep.worse.**\ninstantiate m.Plain\nINSTANTIATE m.Outer.Inner\n"
                  "instantiate m.A\ninstantiate bad.A");
    for (size_t i = 0; i < COUNT_OF(rulings); i++)
        assert_int_equal(ruling_on(policy, rulings[i].module, rulings[i].name), rulings[i].wanted);
    tongs_policy_free(policy);
}

static void rulings_reach_the_verdict(void **state) {
    (void)state;
    static const struct {
        const char *policy, *notation, *wanted;
    } cases[] = {
        {"allow m.f", "m.f(1)", "safe"},
        {"allow m.f", "m.f(m.g)", "unknown-global"},
        {"allow m.f", "m.f(1)(2)", "unchecked-call"},
        {"allow m.f", "m.f(torch.storage._load_from_bytes)", "stray-function"},
        {"allow m.*", "m.C@() with {'a': 1}", "safe"},
        {"allow m.*", "copy_reg._reconstructor(m.C, __builtin__.object, None)", "safe"},
        {"allow m.*", "m.f(1)", "unchecked-call"},
        {"allow m.*", "m.C@() with {'__setstate__': m.f}", "unchecked-state"},
        {"allow m.*", "m/C.method", "unknown-global"},
        {"allow m.*", "m/os.system", "dangerous-global"},
        {"allow m.**", "m.a.b.C@() with {'a': 1}", "safe"},
        {"allow m.**", "m.a.f(1)", "unchecked-call"},
        {"instantiate m.C", "m.C@() with {'a': 1}", "safe"},
        {"instantiate m.C", "m.C()", "unchecked-call"},
        {"instantiate m.C", "m.C@(1)", "unchecked-call"},
        {"instantiate m.C", "m.D@()", "unknown-global"},
        {"instantiate subprocess.Popen", "subprocess.Popen@()", "dangerous-global"},
        {"allow dill._dill._load_type", "dill._dill._load_type('dict')", "safe"},
        {"allow dill._dill._load_type", "dill._dill._load_type('CodeType')", "dangerous-call"},
        {"allow os.*", "os.system", "dangerous-global"},
        {"allow os.getcwd", "os.getcwd()", "safe"},
        {"deny collections.OrderedDict", "collections.OrderedDict", "denied-global"},
        {"deny builtins.*", "__builtin__.set([])", "dangerous-call"},
        {"deny m.f\nallow m.f", "m.f", "denied-global"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tongs_policy *policy = policy_of(cases[i].policy);
        check_verdict_at(cases[i].notation, pickled(cases[i].notation), OPTIONS(.policy = policy), cases[i].wanted);
        tongs_policy_free(policy);
    }
}

static const tongs_report *scanned_as_suggested(span file) {
    const tongs_report *first = scanned(file, NULL);
    tongs_policy *policy = policy_of("");
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(first, i)) != NULL; i++) {
        if (f->allow == NULL) continue;
        assert_string_not_equal(f->allow, "builtins.getattr");
        assert_int_equal(tongs_policy_allow(policy, f->allow, NULL), TONGS_OK);
    }
    const tongs_report *second = scanned(file, OPTIONS(.policy = policy));
    tongs_policy_free(policy);
    return second;
}

static void the_suggested_allowances_make_an_honest_file_safe(void **state) {
    (void)state;
    static const example examples[] = {
        {"__main__.Net@() with {'act': m.swish, 'w': " TENSOR "}", "safe"},
        {"[m.Colour(1), n.make(m.Colour(2))]", "safe"},
        {"builtins.getattr(m.Outer, 'Inner')@()", "safe"},
        {"m/Outer.Inner@()", "safe"},
        {"collections.defaultdict(m.Entry)", "safe"},
        {"builtins.getattr(m.C@(), 'method')", "unknown"},
        {"builtins.bytearray(99999999999)", "unknown"},
        {PAYLOAD, "dangerous"},
    };
    for (const example *e = examples; e < examples + COUNT_OF(examples); e++)
        check_report_at(e->notation, scanned_as_suggested(zip_checkpoint(pickled(e->notation))), e->wanted);
    const tongs_import *import = tongs_report_import(scanned_as_suggested(pickled("m.f()")), 0);
    assert_string_equal(import->name, "f");
    assert_int_equal(import->verdict, TONGS_SAFE);
}

static void a_policy_survives_each_refused_allocation(void **state) {
    (void)state;
    span text = SPAN("allow m.A\ndeny m.*\n");
    for (size_t nth = 1;; nth++) {
        test_heap heap = {.refuse_at = nth};
        tongs_policy *policy;
        tongs_status status = tongs_policy_new(heap_allocator(&heap), &policy, NULL);
        if (status == TONGS_OK) status = tongs_policy_parse(policy, text.data, text.size, NULL);
        assert_int_equal(status, heap.refused ? TONGS_E_NOMEM : TONGS_OK);
        tongs_policy_free(policy);
        assert_int_equal(heap.live, 0);
        if (!heap.refused) break;
    }
}

static bool can_name(uint32_t code) {
    char name[8] = "m.a";
    return policy_can_name((span){name, 3 + utf8_put(code, name + 3)});
}

static void a_name_holds_letters_and_nothing_that_looks_like_punctuation(void **state) {
    (void)state;
    static const uint32_t letters[] = {'-', '<', '>', 0xC0, 0x61B, 0x1FFF, 0x3040, 0xD7FF, 0x10000};
    static const uint32_t others[] = {'+', 0x80, 0xBF, 0x61C, 0x2000, 0x303F, 0xD800, 0xFFFF};
    for (size_t i = 0; i < COUNT_OF(letters); i++) assert_true(can_name(letters[i]));
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_false(can_name(others[i]));
}

static void unseen_spaces_part_the_words(void **state) {
    (void)state;
    static const char *const spaces[] = {"\xE2\x80\x80", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xE3\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        tongs_policy *policy = policy_of(spelt("deny%sm.B", spaces[i]));
        assert_int_equal(ruling_on(policy, "m", "B"), RULING_DENIED);
        tongs_policy_free(policy);
    }
}

static void the_longest_name_can_still_be_denied(void **state) {
    (void)state;
    const char *name = repeated(SPAN("n"), 400 - strlen("m.")).data;
    tongs_policy *policy = policy_of(spelt("deny m.%s", name));
    assert_int_equal(ruling_on(policy, "m", name), RULING_DENIED);
    assert_int_equal(tongs_policy_deny(policy, spelt("m.%sn", name), NULL), TONGS_E_ARGUMENT);
    tongs_policy_free(policy);
}

static void a_refusal_says_which_form_was_wanted(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"allow", "expected `allow NAME`"},
                                           {"allow m", "module.name, module.* or package.**"},
                                           {"instantiate m", "takes one module.name"},
                                           {"instantiate m.sub.*", "takes one module.name"}};
    tongs_policy *policy = policy_of("");
    tongs_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(tongs_policy_parse(policy, cases[i][0], strlen(cases[i][0]), &error), TONGS_E_ARGUMENT);
        assert_error(&error, TONGS_E_ARGUMENT, cases[i][1]);
    }
    assert_int_equal(tongs_policy_parse(policy, NULL, 0, NULL), TONGS_OK);
    tongs_policy_free(policy);
}

static void a_denied_module_is_not_a_name_in_its_package(void **state) {
    (void)state;
    tongs_policy *policy = policy_of("deny m.sub.*\ndeny m.\xE6\xA8\xA1");
    assert_int_equal(ruling_on(policy, "m.sub", "C"), RULING_DENIED);
    assert_int_equal(ruling_on(policy, "m", "sub"), RULING_NONE);
    assert_int_equal(ruling_on(policy, "m", "\xE6\xA8\xA1"), RULING_DENIED);
    tongs_policy_free(policy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(layout_changes_nothing),
        file_test(a_bad_line_gives_its_number_and_adds_no_rule),
        file_test(allowances_are_narrow_and_denials_wide),
        file_test(rulings_reach_the_verdict),
        file_test(the_suggested_allowances_make_an_honest_file_safe),
        file_test(a_policy_survives_each_refused_allocation),
        file_test(a_name_holds_letters_and_nothing_that_looks_like_punctuation),
        file_test(unseen_spaces_part_the_words),
        file_test(the_longest_name_can_still_be_denied),
        file_test(a_refusal_says_which_form_was_wanted),
        file_test(a_denied_module_is_not_a_name_in_its_package),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
