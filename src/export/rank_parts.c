#include "export/rank_parts.h"

#include "export/id_map.h"
#include "export/quote.h"
#include "export/traversal.h"
#include "export/views.h"

enum { STEPS_FOR_A_VALUE = 8, SIZE_ARGUMENT = 2 };

typedef struct search {
    workspace *workspace;
    id_map whole; /* the views that have their DTensor's shape */
} search;

static bool imports(const tongs_document *document, const char *ending) {
    const tongs_import *import;
    for (size_t i = 0; (import = tongs_report_import(tongs_document_report(document), i)) != NULL; i++)
        if (text_ends(text_from(import->name), ending) && strstr(import->module, "torch.distributed") == import->module)
            return true;
    return false;
}

static bool has_size(const tongs_tensor *tensor, const tongs_value *size) {
    if (size == NULL || tongs_value_count(size) != tongs_tensor_rank(tensor)) return false;
    for (size_t i = 0; i < tongs_tensor_rank(tensor); i++)
        if ((uint64_t)tongs_value_int(tongs_value_item(size, i)) != tongs_tensor_shape(tensor)[i]) return false;
    return true;
}

static traversal_move enter(traversal *t, traversal_node *node, const traversal_node *first) {
    search *s = t->user;
    const tongs_value *value = node->branch.value, *state = tongs_value_part(value, TONGS_PART_STATE);
    t->out->effort += STEPS_FOR_A_VALUE; /* so that the traversal remembers a large shared value */
    if (!workspace_spend(s->workspace, STEPS_FOR_A_VALUE + tongs_value_count(state))) return SKIP_SIBLINGS;
    if (first != NULL || !text_ends(tongs_value_class(value), ".DTensor")) return VISIT_CHILDREN;
    const tongs_tensor *local = tongs_value_tensor(tongs_value_get(state, "_local_tensor"));
    if (local != NULL &&
        has_size(local, tongs_value_item(tongs_value_part(value, TONGS_PART_ARGUMENTS), SIZE_ARGUMENT)))
        (void)id_map_set(&s->whole, s->workspace, view_id(local), 1);
    return SKIP_CHILDREN;
}

size_t count_rank_parts(const tensor_selection *selected, workspace *w, size_t *first) {
    if (!imports(selected->document, "DTensor")) return 0;
    search s = {.workspace = w};
    char unused[1];
    sink meter = sink_new(unused, sizeof unused, NULL, NULL);
    meter.payer = selected->document;
    meter.max_scratch = w->memory_left;
    /* A partial sum has the whole shape, and is a part all the same. */
    if (!imports(selected->document, "Partial"))
        traversal_run(&meter, tongs_document_root(selected->document), NULL, &(traversal_visitor){.enter = enter}, &s);
    size_t count = 0;
    for (size_t row = 0; row < selected->count; row++) {
        const tongs_tensor *tensor = selection_tensor(selected, row);
        if (!text_ends(tongs_tensor_name(tensor), "_local_tensor") || id_map_get(&s.whole, w, view_id(tensor)) != 0)
            continue;
        if (count++ == 0) *first = row;
    }
    id_map_clear(&s.whole, w);
    return count;
}
