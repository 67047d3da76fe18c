#include "document/modules.h"

#include "document/children.h"
#include "pickle/collection.h"

enum { STEPS_PER_CHILD = 4 };

typedef struct module_description {
    tongs_module shown;
    const budget *budget;
    const script_class *class; /* or NULL */
    tongs_member *members;
    map non_persistent; /* the names of such buffers */
} module_description;

static module_description *description_of(value v) { return as_instance(v) != NULL ? as_instance(v)->module : NULL; }

static value attribute(const budget *b, value v, const char *name) {
    return dict_find(b, as_object(v)->state, span_of(name));
}

bool is_module(const budget *b, value v) {
    if (as_instance(v) == NULL) return false;
    if (script_class_of(v) != NULL) return script_class_of(v)->is_module;
    return shown_kind(attribute(b, v, "_modules")) == TONGS_DICT &&
           shown_kind(attribute(b, v, "_parameters")) == TONGS_DICT;
}

/* With `places` all zero and no members yet, it counts each kind; else it puts each member at its kind's next place.
 * Returns the work of both. */
static uint64_t gather_members(module_description *m, value module, size_t places[TONGS_MEMBER_METHOD + 1]) {
    child c;
    uint64_t steps = 0;
    for (children all = children_of(m->budget, module); children_next(&all, &c);
         steps += STEPS_PER_CHILD + 2 * c.steps) {
        if (!c.is_member) continue;
        size_t place = places[c.kind]++;
        if (m->members != NULL)
            m->members[place] = (tongs_member){published(text_of(c.key)), c.kind, c.slot, {"", 0}, {"", 0}};
    }
    for (const script_method *method = m->class != NULL ? m->class->methods : NULL; method != NULL;
         method = method->next) {
        size_t place = places[TONGS_MEMBER_METHOD]++;
        if (m->members != NULL)
            m->members[place] = (tongs_member){published(method->name), TONGS_MEMBER_METHOD, NULL,
                                               published(method->signature), published(method->source)};
    }
    return steps;
}

bool module_describe(heap *h, value module, span name, tongs_error *error) {
    if (description_of(module) != NULL) return true;
    module_description *m = arena_array(&h->arena, 1, sizeof *m, error);
    if (m == NULL) return false;
    m->budget = h->arena.budget;
    m->class = script_class_of(module);
    size_t places[TONGS_MEMBER_METHOD + 1] = {0}, count = 0;
    if (!budget_work(h->arena.budget, gather_members(m, module, places), error)) return false;
    for (size_t kind = 0; kind < COUNT_OF(places); kind++) {
        count += places[kind];
        places[kind] = count - places[kind];
    }
    if ((m->members = arena_array(&h->arena, count, sizeof *m->members, error)) == NULL) return false;
    gather_members(m, module, places);
    if (name.size == 0 && m->class != NULL && m->class->module_name.size > 0) name = m->class->module_name;
    m->shown = (tongs_module){published(name), int_of(attribute(m->budget, module, "training")) != 0, count};
    values forgotten = contents_of(attribute(m->budget, module, "_non_persistent_buffers_set"));
    for (size_t i = 0; i < forgotten.count; i++)
        if (!budget_work(h->arena.budget, 1 + text_of(forgotten.at[i]).size / 32, error) ||
            map_enter(&m->non_persistent, &h->arena, text_of(forgotten.at[i]), 0, error) == NULL)
            return false;
    as_instance(module)->module = m;
    return true;
}

bool module_forgets_buffer(const budget *b, value module, span name) {
    return map_find(&description_of(module)->non_persistent, b, name, 0) != NULL;
}

const tongs_module *tongs_value_module(const tongs_value *v) {
    return v != NULL && description_of(*v) != NULL ? &description_of(*v)->shown : NULL;
}

const tongs_member *tongs_module_member(const tongs_module *module, size_t index) {
    return module != NULL && index < module->member_count ? &((const module_description *)module)->members[index]
                                                          : NULL;
}

const tongs_member *tongs_module_find(const tongs_module *module, const char *name) {
    const tongs_member *member;
    for (size_t i = 0; (member = tongs_module_member(module, i)) != NULL; i++)
        if (span_is((span){member->name.data, member->name.size}, name)) break;
    return member;
}
