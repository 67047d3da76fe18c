/* What the argument for `safe` assumes of every row, checked over the whole table. */
/* NOLINTBEGIN(misc-no-recursion): each schema is entered once */
#include "checks.h"
#undef TENSOR /* the rows have their own */
#include "verify/rows/libraries.h"
#include "verify/table.h"

typedef struct visited {
    const void *addresses[8192];
    size_t count;
} visited;

static bool is_new(visited *seen, const void *address) {
    for (size_t i = 0; i < seen->count; i++)
        if (seen->addresses[i] == address) return false;
    assert_true(seen->count < COUNT_OF(seen->addresses));
    seen->addresses[seen->count++] = address;
    return true;
}

static void check_type(visited *seen, const type *t);

/* There is no "anything": each schema says what its value is, and what a container holds. */
static void check_schema(visited *seen, const schema *s, const char *owner, bool must_be_inert) {
    if (s == NULL || !is_new(seen, (const char *)s + must_be_inert)) return;
    for (const schema *const *a = s->alternatives; a != NULL && *a != NULL; a++)
        check_schema(seen, *a, owner, must_be_inert);
    if (s->alternatives != NULL) return;
    if (s->type == NULL && s->reach == REACH_NOTHING) fail_msg("%s has a slot for anything", owner);
    bool covers_contents = s->reach != REACH_NOTHING || s->items != NULL || s->each != NULL || s->attributes != NULL;
    bool may_be_live = s->reach == REACH_KEPT || (s->reach == REACH_NOTHING && !has_trait(s->type, TRAIT_INERT) &&
                                                  !(has_trait(s->type, TRAIT_CONTAINER) && covers_contents));
    if (must_be_inert && may_be_live) fail_msg("%s is inert, but its state may hold a live value", owner);
    check_schema(seen, s->each, owner, must_be_inert);
    for (const slot *item = s->items; item != NULL && item->name.data != NULL; item++) {
        assert_non_null(item->holds);
        check_schema(seen, item->holds, owner, must_be_inert);
    }
    for (const slot *attribute = s->attributes; attribute != NULL && attribute->name.data != NULL; attribute++)
        check_schema(seen, attribute->holds, owner, must_be_inert);
    check_type(seen, s->makes);
}

static void check_type(visited *seen, const type *t) {
    if (t == NULL || !is_new(seen, t)) return;
    /* A slot that takes an inert type does not expect a live one. */
    if (has_trait(t->is_a, TRAIT_INERT) && !has_trait(t, TRAIT_INERT)) fail_msg("%s is live", t->name);
    check_schema(seen, t->state, t->name, has_trait(t, TRAIT_INERT));
    check_schema(seen, t->item, t->name, has_trait(t, TRAIT_INERT));
    check_schema(seen, t->entry, t->name, has_trait(t, TRAIT_INERT));
}

static void check_rows(visited *seen, const row *rows) {
    for (const row *r = rows; r != NULL && r->modules != NULL; r++) {
        assert_non_null(r->named_as);
        check_schema(seen, r->call, r->names, false);
        check_schema(seen, r->instantiation, r->names, false);
    }
}

static void no_slot_takes_anything_and_inert_types_take_inert_states(void **state) {
    (void)state;
    static visited seen;
    check_type(&seen, &allowed_instance_type);
    for (const row *const *family = table_families; *family != NULL; family++) check_rows(&seen, *family);
    for (const library *l = libraries; l->name != NULL; l++) {
        check_rows(&seen, l->reviewed);
        check_rows(&seen, l->surveyed);
    }
}

/* The libraries are asked only about what the rest of the table lacks. */
static const row *row_of(span module, span name) {
    const library *owner = NULL;
    uint64_t steps = 0;
    const row *found = table_find(DIALECT_PYTHON, module, name);
    return found != NULL ? found : table_find_in_libraries(module, name, &owner, &steps);
}

static void check_names_are_found(const row *r) {
    for (span modules = span_of(r->modules); modules.size > 0;) {
        span module = span_cut(&modules, ' ');
        for (span names = span_of(r->names); names.size > 0;) {
            span name = span_cut(&names, ' ');
            if (row_of(module, name) != r) fail_msg("%.*s.%.*s has two rows", QUOTED(module), QUOTED(name));
        }
    }
}

static void each_global_has_one_row(void **state) {
    (void)state;
    for (const row *const *family = table_families; *family != NULL; family++)
        for (const row *r = *family; r->modules != NULL; r++) check_names_are_found(r);
}

static void each_global_of_a_library_has_one_row(void **state) {
    (void)state;
    for (const library *l = libraries; l->name != NULL; l++) {
        for (const row *r = l->reviewed; r != NULL && r->modules != NULL; r++) check_names_are_found(r);
        for (const row *r = l->surveyed; r != NULL && r->modules != NULL; r++) check_names_are_found(r);
    }
}

static void the_lists_of_names_are_sorted(void **state) {
    (void)state;
    const word_list *const lists[] = {&layer_methods, &layer_fields, &asked_of_layers, &tensor_methods,
                                      &tensor_setters};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t k = 1; k < lists[i]->count; k++)
            assert_true(strcmp(lists[i]->sorted[k - 1], lists[i]->sorted[k]) < 0);
}

/* Or a member could answer for a slot that the state leaves out. */
static void no_member_has_the_name_of_a_slot_that_loading_reads(void **state) {
    (void)state;
    for (const slot *s = stock_layer_type.state->attributes; s->kind == SLOT_NAMED; s++) {
        if (s->name.data[0] != '_') continue;
        const char *notation = spelt("torch.nn.modules.linear.Linear@() with {'_modules': {'%s': None}}", s->name.data);
        check_verdicts(&(example){notation, "unchecked-state"}, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_slot_takes_anything_and_inert_types_take_inert_states),
        cmocka_unit_test(each_global_has_one_row),
        cmocka_unit_test(each_global_of_a_library_has_one_row),
        cmocka_unit_test(the_lists_of_names_are_sorted),
        file_test(no_member_has_the_name_of_a_slot_that_loading_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
/* NOLINTEND(misc-no-recursion) */
