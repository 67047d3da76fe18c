#include "known/table.h"

#include "known/globals.h"
#include "known/tensors.h"

static bool row_covers(const row *r, span module, span name) {
    return span_among(module, r->modules) && (r->covers != NULL ? r->covers(name) : span_among(name, r->names));
}

const row *table_find(dialect d, span module, span name) {
    static const row *const families[] = {tensor_rows, python_rows, legacy_rows, composite_rows, dtype_rows,
                                          array_rows,  layer_rows,  script_rows, joblib_rows,    random_rows};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const row *r = families[i]; r->modules != NULL; r++)
            if (row_covers(r, module, name)) return r;
    return d == DIALECT_EARLY_SCRIPT && row_covers(&early_script_row, module, name) ? &early_script_row : NULL;
}

const row *row_of(value v) {
    if (as_object(v) != NULL) return as_object(v)->row;
    return meaning_of(v) != NULL ? meaning_of(v)->row : NULL;
}

bool is_known_as(value v, const char *names) {
    return as_global(v) != NULL && row_of(v) != NULL && span_among(global_name(as_global(v)), names);
}

static bool holds_integers(value v) {
    if (shown_kind(v) != TONGS_TUPLE && kind_of(v) != TONGS_LIST) return false;
    values items = contents_of(v);
    for (size_t i = 0; i < items.count; i++)
        if (kind_of(items.at[i]) != TONGS_INT) return false;
    return true;
}

static bool is_listed(value v, span names) {
    if (as_global(v) == NULL || row_of(v) == NULL) return false;
    while (names.size > 0)
        if (span_equal(span_cut(&names, ' '), global_name(as_global(v)))) return true;
    return false;
}

static bool term_fits(char letter, span names, value v) {
    tongs_kind kind = kind_of(v);
    bool is_integer = kind == TONGS_INT || kind == TONGS_BIG_INT || kind == TONGS_BOOL;
    tongs_dtype dtype;
    if (letter == '<') return is_listed(v, names);
    if (is_guarded(v)) return false;
    switch (letter) {
    case '[': return kind == TONGS_OBJECT && (row_of(v) == NULL || is_listed(as_object(v)->callable, names));
    case 'n': return kind == TONGS_NONE;
    case 'i': return is_integer;
    case 'o': return is_integer || kind == TONGS_NONE;
    case 'f': return is_integer || kind == TONGS_FLOAT;
    case 's': return kind == TONGS_TEXT || (kind == TONGS_BYTES && (node_of(v)->flags & NODE_PYTHON_2) != 0);
    case 'y': return is_bytes(v);
    case 'l': return kind == TONGS_LIST;
    case 't': return kind == TONGS_TUPLE;
    case 'd': return kind == TONGS_DICT;
    case 'h': return holds_integers(v);
    case 'T': return shown_kind(v) == TONGS_TENSOR;
    case 'D': return dtype_of_global(v, &dtype);
    default: return letter == 'a';
    }
}

static bool form_fits(span form, values left) {
    while (form.size > 0) {
        char letter = form.data[0];
        form = span_after(form, 1);
        span names = letter == '<' ? span_cut(&form, '>') : letter == '[' ? span_cut(&form, ']') : SPAN("");
        bool repeats = span_accept(&form, SPAN("*")), optional = repeats || span_accept(&form, SPAN("?"));
        span_accept(&form, SPAN(" "));
        size_t taken = 0;
        while (taken < left.count && (repeats || taken == 0) && term_fits(letter, names, left.at[taken])) taken++;
        if (taken == 0 && !optional) return false;
        left = values_after(left, taken);
    }
    return left.count == 0;
}

bool signature_fits(const char *signature, values arguments) {
    span forms = span_of(signature);
    do {
        if (form_fits(span_cut(&forms, '|'), arguments)) return true;
    } while (forms.size > 0);
    return false;
}

object *instance_new(judge *j, const known_call *call, tongs_kind shown_as) {
    object *o = make_object(j->heap, sizeof *o, shown_as, j->error);
    if (o == NULL) return NULL;
    o->callable = call->callee;
    o->arguments = call->tuple;
    o->row = row_of(call->callee);
    return o;
}

bool attributes_fit(value dict, const char *const *methods) {
    values entries = contents_of(dict);
    for (size_t i = 0; i < entries.count; i += 2) {
        span key = text_of(entries.at[i]);
        if (kind_of(entries.at[i]) != TONGS_TEXT && methods != NULL) return false;
        if (is_dunder(key)) return false;
        for (const char *const *line = methods; line != NULL && *line != NULL; line++)
            if (span_among(key, *line)) return false;
    }
    return true;
}
