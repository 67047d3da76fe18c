/* Prints the table of verify/rows/ as JSON, one object a line, for the witness to write programs from.
 * Given `--libraries`, it prints their rows too.
 *
 * A type, a schema or a list of words is known by its address, which is 0 for NULL. Each is printed once. */
/* NOLINTBEGIN(misc-no-recursion): the walk is as deep as the table */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "verify/rows/libraries.h"
#include "verify/table.h"

enum { MOST_ENTRIES = 1 << 16 };

static bool is_new(const void *entry) {
    static const void *seen[MOST_ENTRIES];
    static size_t count;
    if (entry == NULL) return false;
    for (size_t i = 0; i < count; i++)
        if (seen[i] == entry) return false;
    if (count == MOST_ENTRIES) abort();
    seen[count++] = entry;
    return true;
}

static void print_quoted(const char *text) {
    putchar('"');
    for (const char *c = text; c != NULL && *c != '\0'; c++) {
        if (*c == '"' || *c == '\\') putchar('\\');
        putchar(*c);
    }
    putchar('"');
}

static void print_text(const char *key, const char *text) {
    printf(", \"%s\": ", key);
    print_quoted(text);
}

static void print_number(const char *key, int64_t number) { printf(", \"%s\": %" PRId64, key, number); }
static void print_address(const char *key, const void *entry) { printf(", \"%s\": %" PRIuPTR, key, (uintptr_t)entry); }

static void start_entry(const char *kind, const void *entry) {
    printf("{\"entry\": \"%s\"", kind);
    print_address("id", entry);
}

static void print_words(const word_list *list) {
    if (!is_new(list)) return;
    start_entry("words", list);
    printf(", \"words\": [");
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0) putchar(',');
        print_quoted(list->sorted[i]);
    }
    puts("]}");
}

static void print_slots(const char *key, const slot *slots) {
    static const char *const kinds[] = {
        [SLOT_NAMED] = "named",           [SLOT_OPTIONAL] = "optional",       [SLOT_AMONG] = "among",
        [SLOT_OWN_METHOD] = "own method", [SLOT_OTHER_NAMES] = "other names", [SLOT_NO_NAME] = "no name"};
    if (slots == NULL) return;
    printf(", \"%s\": [", key);
    for (const slot *s = slots; s->name.data != NULL; s++) {
        printf("%s{\"kind\": \"%s\"", s == slots ? "" : ",", kinds[s->kind]);
        print_text("name", s->name.data);
        print_address("holds", s->holds);
        print_address("among", s->among);
        putchar('}');
    }
    putchar(']');
}

static void print_schema(const schema *s);

static void print_type(const type *t) {
    if (!is_new(t)) return;
    start_entry("type", t);
    print_text("name", t->name);
    print_number("is_inert", has_trait(t, TRAIT_INERT));
    print_number("is_container", has_trait(t, TRAIT_CONTAINER));
    print_number("is_keepable", has_trait(t, TRAIT_KEEPABLE));
    print_address("is_a", t->is_a);
    print_address("state", t->state);
    print_address("item", t->item);
    print_address("value", t->entry);
    puts("}");
    print_type(t->is_a);
    print_schema(t->state);
    print_schema(t->item);
    print_schema(t->entry);
}

static void print_what_slots_hold(const slot *slots) {
    for (const slot *s = slots; s != NULL && s->name.data != NULL; s++) {
        print_schema(s->holds);
        print_words(s->among);
    }
}

static void print_schema(const schema *s) {
    static const char *const reaches[] = {[REACH_NOTHING] = "", [REACH_INERT] = "inert", [REACH_KEPT] = "kept"};
    if (!is_new(s)) return;
    start_entry("schema", s);
    printf(", \"alternatives\": [");
    for (const schema *const *a = s->alternatives; a != NULL && *a != NULL; a++)
        printf("%s%" PRIuPTR, a == s->alternatives ? "" : ",", (uintptr_t)*a);
    putchar(']');
    print_address("type", s->type);
    print_text("words", s->words);
    if (s->has_range) printf(", \"range\": [%" PRId64 ", %" PRId64 "]", s->least, s->most);
    print_slots("items", s->items);
    print_slots("attributes", s->attributes);
    print_address("each", s->each);
    print_text("reach", reaches[s->reach]);
    print_number("needs_exact_name", s->exact != EXACT_NEITHER);
    print_address("makes", s->makes);
    puts("}");
    for (const schema *const *a = s->alternatives; a != NULL && *a != NULL; a++) print_schema(*a);
    print_type(s->type);
    print_what_slots_hold(s->items);
    print_what_slots_hold(s->attributes);
    print_schema(s->each);
    print_type(s->makes);
}

static void print_methods(const char *const *lists) {
    printf(", \"methods\": [");
    for (const char *const *list = lists; list != NULL && *list != NULL; list++) {
        if (list != lists) putchar(',');
        print_quoted(*list);
    }
    putchar(']');
}

static void print_rows(const row *rows, const char *library_name, bool is_surveyed) {
    for (const row *r = rows; r != NULL && r->modules != NULL; r++) {
        start_entry("row", r);
        print_text("modules", r->modules);
        print_text("names", r->names);
        print_address("named_as", r->named_as);
        print_address("call", r->call);
        print_address("instantiation", r->instantiation);
        print_text("library", library_name);
        print_number("is_surveyed", is_surveyed);
        print_methods(r->methods);
        puts("}");
        print_type(r->named_as);
        print_schema(r->call);
        print_schema(r->instantiation);
    }
}

static void print_label(const char *name, const void *entry) {
    start_entry("label", entry);
    print_text("name", name);
    puts("}");
}

/* The witness asks for these by name, since opcodes, formats or policies make their values. */
static void print_labels(void) {
    static const struct labelled_type {
        const char *name;
        const type *type;
    } types[] = {
        {"none", &none_type},
        {"bool", &bool_type},
        {"int", &int_type},
        {"float", &float_type},
        {"text", &text_type},
        {"bytes", &bytes_type},
        {"bytearray", &bytearray_type},
        {"list", &list_type},
        {"tuple", &tuple_type},
        {"dict", &dict_type},
        {"set", &set_type},
        {"frozenset", &frozenset_type},
        {"mapping", &mapping_type},
        {"storage", &storage_type},
        {"dense tensor", &dense_tensor_type},
        {"dtype", &dtype_type},
        {"array", &array_type},
        {"layer", &stock_layer_type},
        {"script instance", &script_instance_type},
        {"allowed global", &allowed_global_type},
        {"allowed instance", &allowed_instance_type},
        {"allowed tensor", &allowed_tensor_type},
        {"allowed array", &allowed_array_type},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        print_label(types[i].name, types[i].type);
        print_type(types[i].type);
    }
    print_label("key", &key_schema);
    print_schema(&key_schema);
}

int main(int argc, char **argv) {
    bool with_libraries = argc > 1 && strcmp(argv[1], "--libraries") == 0;
    for (const row *const *family = table_families; *family != NULL; family++) print_rows(*family, "", false);
    print_rows(early_script_rows, "", false);
    for (const library *l = libraries; with_libraries && l->name != NULL; l++) {
        print_rows(l->reviewed, l->name, false);
        print_rows(l->surveyed, l->name, true);
    }
    print_labels();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
/* NOLINTEND(misc-no-recursion) */
