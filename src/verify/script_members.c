#include "verify/script_members.h"

#include "pickle/collection.h"
#include "rebuild/objects.h"
#include "verify/match.h"
#include "verify/rows/rows.h"

enum { STEPS_PER_MEMBER = 50 };

static bool add_name(judge *j, value *names, span name) {
    if (!budget_work(judge_budget(j), STEPS_PER_MEMBER + name.size, j->at.error)) return false;
    /* The wrapper answers for each private name that a loader asks of a layer. */
    bool is_private = span_starts(name, SPAN("_")) && !span_starts(name, SPAN("__"));
    if (is_private || exists(dict_find(judge_budget(j), *names, name))) return true;
    return dict_put(j->at.heap, names, name, NONE_VALUE, j->at.error);
}

bool judge_script_members(judge *j, value module) {
    const script_class *class = script_class_of(module);
    if (class == NULL) return true; /* libtorch refuses it */
    value names = NO_VALUE, state = as_object(module)->state;
    for (const script_method *m = class->methods; m != NULL; m = m->next)
        if (!add_name(j, &names, m->name)) return false;
    values entries = kind_of(state) == TONGS_DICT ? contents_of(state) : no_values();
    if (!budget_work(judge_budget(j), entries.count, j->at.error)) return false;
    for (; entries.count > 0; entries = values_after(entries, 2))
        if (script_class_of(entries.at[1]) != NULL && !add_name(j, &names, text_of(entries.at[0]))) return false;
    occasion place = {RULE_UNCHECKED_STATE, "the members of ", module, .holder = &script_instance_type};
    return !exists(names) || match(j, &place, &script_members_schema, names);
}
