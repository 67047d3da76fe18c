#include "cli/choose.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/pattern.h"
#include "export/quote.h"

enum { DEFAULT_MAX_NAME = 4096, STEPS_FOR_A_MATCH = 10, COMPARISONS_IN_A_STEP = 8 };

static bool matches_any(const flag_values *patterns, const char *name) {
    for (size_t i = 0; i < patterns->count; i++)
        if (pattern_matches(patterns->words[i], name)) return true;
    return false;
}

/* A name is matched as `ls` prints it, so a NUL cannot hide its end. */
static bool is_chosen(const request *r, tongs_text name, bool *chosen, tongs_error *error) {
    char *escaped = NULL;
    if (!text_is_printable(name)) {
        size_t capacity = tongs_escape(name.data, name.size, NULL, 0) + 1;
        escaped = malloc(capacity);
        if (escaped == NULL) return set_out_of_memory(error);
        (void)tongs_escape(name.data, name.size, escaped, capacity);
    }
    const char *printed = escaped != NULL ? escaped : name.data;
    *chosen = (r->includes.count == 0 || matches_any(&r->includes, printed)) && !matches_any(&r->excludes, printed);
    free(escaped);
    return true;
}

/* `rule` is OLD=NEW, here and below. Returns the first OLD between `from` and `end`, or NULL. */
static const char *find_old(const char *from, const char *end, const char *rule) {
    size_t old_size = strcspn(rule, "=");
    for (; (size_t)(end - from) >= old_size; from++)
        if (*from == *rule && memcmp(from, rule, old_size) == 0) return from;
    return NULL;
}

static void put_replaced(sink *out, tongs_text name, const char *rule) {
    size_t old_size = strcspn(rule, "=");
    const char *rest = name.data, *end = name.data + name.size;
    for (const char *found; (found = find_old(rest, end, rule)) != NULL; rest = found + old_size) {
        put_bytes(out, rest, (size_t)(found - rest));
        put(out, rule + old_size + 1);
    }
    put_bytes(out, rest, (size_t)(end - rest));
}

static void free_name(const selected_tensor *row) {
    if (row->name.data != tongs_tensor_name(row->tensor).data) free((void *)row->name.data);
}

static bool apply_rule(const request *r, const char *rule, selected_tensor *row, tongs_error *error) {
    if (find_old(row->name.data, row->name.data + row->name.size, rule) == NULL) return true;
    char scrap[256];
    sink meter = sink_new(scrap, sizeof scrap, NULL, NULL);
    put_replaced(&meter, row->name, rule);
    uint64_t most = r->options.max_name > 0 ? r->options.max_name : DEFAULT_MAX_NAME;
    if (sink_size(&meter) > most && sink_size(&meter) > row->name.size)
        return set_failure(error, TONGS_E_LIMIT, "--rename makes '%s' longer than %" PRIu64 " bytes; raise --max-name",
                           printable(row->name).text, most);
    size_t size = (size_t)sink_size(&meter);
    char *data = calloc(size + 1, 1);
    if (data == NULL) return set_out_of_memory(error);
    sink renamed = sink_new(data, size, NULL, NULL);
    put_replaced(&renamed, row->name, rule);
    free_name(row);
    row->name = (tongs_text){data, size};
    return true;
}

static bool refuse_clashes(const tensor_selection *selected, tongs_error *error) {
    named_row *sorted = selection_sorted(selected, error);
    if (sorted == NULL) return false;
    size_t i = 1;
    while (i < selected->count && compare_texts(sorted[i - 1].name, sorted[i].name) != 0) i++;
    if (i < selected->count)
        set_failure(error, TONGS_E_ARGUMENT, "--rename makes '%.120s' and '%.120s' clash, as '%.120s'",
                    printable(tongs_tensor_name(selection_tensor(selected, sorted[i - 1].row))).text,
                    printable(tongs_tensor_name(selection_tensor(selected, sorted[i].row))).text,
                    printable(sorted[i].name).text);
    free(sorted);
    return i >= selected->count;
}

static uint64_t length_of(const flag_values *list) {
    uint64_t length = 0;
    for (size_t i = 0; i < list->count; i++) length += strlen(list->words[i]);
    return length;
}

bool choose_tensors(const request *r, const tongs_document *document, tensor_selection *selected, tongs_error *error) {
    *selected = select_all(document);
    if (!chooses_tensors(r)) return true;
    *selected = (tensor_selection){document, 0, calloc(tongs_tensor_count(document) + 1, sizeof *selected->rows)};
    if (selected->rows == NULL) return set_out_of_memory(error);
    uint64_t length = length_of(&r->includes) + length_of(&r->excludes) + length_of(&r->renames);
    for (size_t i = 0; i < tongs_tensor_count(document); i++) {
        const tongs_tensor *tensor = tongs_tensor_at(document, i);
        tongs_text name = tongs_tensor_name(tensor);
        bool chosen = false;
        if (tongs_document_charge(document, STEPS_FOR_A_MATCH + name.size * length / COMPARISONS_IN_A_STEP, error) !=
                TONGS_OK ||
            !is_chosen(r, name, &chosen, error))
            return false;
        if (!chosen) continue;
        selected_tensor *row = &selected->rows[selected->count++];
        *row = (selected_tensor){tensor, name};
        for (size_t rule = 0; rule < r->renames.count; rule++)
            if (!apply_rule(r, r->renames.words[rule], row, error)) return false;
    }
    return r->renames.count == 0 || refuse_clashes(selected, error);
}

void chosen_tensors_free(tensor_selection *selected) {
    for (size_t i = 0; selected->rows != NULL && i < selected->count; i++) free_name(&selected->rows[i]);
    free(selected->rows);
}
