#include "verify/forwarding.h"

#include "verify/globals.h"

/* The bases that protocols 0 and 1 give to copyreg._reconstructor, and the content that each is made from. */
static const struct base {
    const char *names;
    const type *content;
} bases[] = {{"object", &none_type},   {"dict", &dict_type},      {"list set frozenset", &list_type},
             {"tuple", &tuple_type},   {"str", &text_type},       {"bytes", &bytes_type},
             {"int float", &int_type}, {"int float", &float_type}};

/* base.__new__(class, content), and then base.__init__. */
static bool reconstruction(values given, instantiation *out) {
    value base = nth(given, 1);
    bool is_understood = false;
    for (size_t i = 0; i < COUNT_OF(bases) && given.count == 3 && !is_understood; i++)
        is_understood = is_global_among(base, "builtins", bases[i].names) && has_type(given.at[2], bases[i].content);
    if (!is_understood) return false;
    if (is_global_among(base, "builtins", "dict list"))
        out->content = given.at[2];
    else if (!is_global_among(base, "builtins", "object"))
        out->arguments = values_after(given, 2);
    out->hashes_arguments = is_global_among(base, "builtins", "set frozenset");
    return true;
}

bool forwarded_instantiation(forwarding how, values given, instantiation *out) {
    *out = (instantiation){.class = nth(given, 0), .arguments = no_values()};
    if (!may_be_called(out->class)) return false;
    if (how == FORWARDS_RECONSTRUCTOR) return reconstruction(given, out);
    if (how == FORWARDS_NEW) {
        out->arguments = values_after(given, 1);
        return true;
    }
    out->arguments = tuple_items(nth(given, 1));
    out->keywords = nth(given, 2);
    return given.count == 3 && kind_of(given.at[1]) == TONGS_TUPLE && kind_of(out->keywords) == TONGS_DICT;
}

value forwarded_import(judge *j, values given) {
    const global_node *owner = as_global(nth(given, 0));
    span attribute = text_of(nth(given, 1));
    if (owner == NULL || given.count != 2 || attribute.size == 0 || attribute.data[0] == '_') return UNMADE;
    budget *b = judge_budget(j);
    buffer name = {0};
    bool ok = buffer_add(b, &name, global_name(owner), j->at.error) && buffer_add(b, &name, SPAN("."), j->at.error) &&
              buffer_add(b, &name, attribute, j->at.error);
    value found = ok ? judge_import(j, global_module(owner), buffer_span(&name)) : NO_VALUE;
    VECTOR_FREE(b, &name);
    return found;
}
