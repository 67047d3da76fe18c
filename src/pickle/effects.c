/* Opcodes that import, call or change something: their checks, before the hook gives them a meaning. */
#include "pickle/effects.h"

#include <inttypes.h>
#include <stdio.h>

#include "pickle/collection.h"

static value result_of(machine *m, action *a) {
    if (!machine_act(m, a)) return NO_VALUE;
    if (a->is_spent) give_up_tuple(&m->spares, a->given);
    return share(a->result); /* it may be one of the arguments */
}

static value import_named(machine *m, span module, span name) {
    if (module.size == 0) {
        /* torch.load finds a storage's class by its name alone. */
        bool reads_on = span_contains(name, SPAN("Storage"))
                            ? machine_doubt(m, DOUBT_UNFOLLOWED, "a global has no module, which only some loaders need")
                            : FAULT(m, "a global has no module");
        if (!reads_on) return NO_VALUE;
        module = SPAN("(no module)");
    }
    return result_of(m, &(action){ACTION_IMPORT, .import = &(import){module, name, m->protocol}});
}

static bool read_name_line(machine *m, span *line) {
    if (!stream_line(m->in, line, m->error)) return false;
    if (!utf8_valid(*line, false)) return FAULT(m, "the name of a global is not valid UTF-8");
    if (!span_ends(*line, SPAN("\r"))) return true;
    /* Python finds no such module, but the file's owner will mend the line ends and load it again. */
    line->size--;
    return machine_doubt(m, DOUBT_FAINT, "the name of a global ends in CR: the pickle's line ends were changed");
}

value import_from_lines(machine *m) {
    span line;
    buffer module = {0}; /* the second line may move the window */
    budget *b = m->heap->arena.budget;
    bool ok = read_name_line(m, &line) && buffer_add(b, &module, line, m->error) && read_name_line(m, &line);
    value imported = ok ? import_named(m, buffer_span(&module), line) : NO_VALUE;
    VECTOR_FREE(b, &module);
    return imported;
}

static bool is_opaque(value v) { return kind_of(v) == TONGS_OBJECT || kind_of(v) == TONGS_GLOBAL; }

value import_from_stack(machine *m, value module, value name) {
    if (kind_of(module) == TONGS_TEXT && kind_of(name) == TONGS_TEXT)
        return import_named(m, text_of(module), text_of(name));
    if (!(is_string(module) || is_opaque(module)) || !(is_string(name) || is_opaque(name)))
        (void)FAULT(m, "STACK_GLOBAL is not given two strings");
    else if (machine_act(m, &(action){ACTION_NAMING, .target = module, .given = name}) &&
             machine_doubt(m, DOUBT_UNFOLLOWED, "STACK_GLOBAL is given a name that only loading would work out"))
        return import_named(m, SPAN("(computed)"), SPAN("(computed)"));
    return NO_VALUE;
}

value import_extension(machine *m, int64_t code) {
    char number[24];
    (void)snprintf(number, sizeof number, "%" PRId64, code);
    if (code > 0) return import_named(m, SPAN("(extension code)"), span_of(number));
    (void)FAULT(m, "an extension code is not positive");
    return NO_VALUE;
}

static bool is_iterable(value v) {
    tongs_kind kind = kind_of(v);
    return has_node(v) && kind != TONGS_INT && kind != TONGS_BIG_INT && kind != TONGS_FLOAT;
}

NOINLINE static value arguments_as_tuple(machine *m, value given) {
    values items = {&given, 1};
    if (m->setup->dialect != DIALECT_PYTHON) return make_tuple(m->heap, items, m->error); /* an enum's value */
    if (!is_iterable(given))
        (void)FAULT(m, "the arguments of a call are not a tuple");
    else if (machine_doubt(m, DOUBT_FOLLOWED,
                           "the arguments of a call are not a tuple, which only one unpickler takes"))
        return make_tuple(m->heap, kind_of(given) == TONGS_LIST ? contents_of(given) : items, m->error);
    return NO_VALUE;
}

FLATTENED value invoke(machine *m, action_kind kind, value target, value arguments, value keywords) {
    bool ok = is_opaque(target) || FAULT(m, "what is called is plain data");
    if (ok && exists(keywords) && kind_of(keywords) != TONGS_DICT)
        ok = is_opaque(keywords) ? machine_doubt(m, DOUBT_FOLLOWED, "the keywords of a call are not a plain dict")
                                 : FAULT(m, "the keywords of a call are not a dict");
    if (ok && kind_of(arguments) != TONGS_TUPLE) ok = exists(arguments = arguments_as_tuple(m, arguments));
    return ok ? result_of(m, &(action){kind, .target = target, .given = arguments, .keywords = keywords}) : NO_VALUE;
}

static bool is_empty_dict(value v) { return kind_of(v) == TONGS_DICT && node_of(v)->count == 0; }

/* Plain data has no attributes, so only a state that sets none can succeed. */
static bool build_plain(machine *m, value state) {
    values pair = tuple_items(state);
    if (is_none(state) || (pair.count == 2 && is_none(pair.at[0]) && is_empty_dict(pair.at[1]))) return true;
    if (kind_of(state) == TONGS_DICT && !is_empty_dict(state)) return FAULT(m, "BUILD gives attributes to plain data");
    return machine_doubt(m, DOUBT_FOLLOWED, "BUILD gives a state to plain data");
}

value build(machine *m, value target, value state) {
    if (!is_opaque(target)) return build_plain(m, state) ? target : NO_VALUE;
    if (stream_offset(m->in) == m->frame_end) m->frame_end = NO_FRAME;
    stream *after = m->frame_end == NO_FRAME ? m->in : NULL;
    return result_of(m, &(action){ACTION_BUILD, .target = target, .given = state, .after = after});
}

value load_persistent(machine *m, value id) {
    if (!exists(id)) {
        span line;
        if (!machine_act(m, &(action){.kind = ACTION_PERSISTENT}) || !stream_line(m->in, &line, m->error))
            return NO_VALUE;
        if (is_ascii(line) || FAULT(m, "a persistent id is not ASCII")) id = make_text(m->heap, line, m->error);
    }
    return exists(id) ? result_of(m, &(action){ACTION_PERSISTENT, .given = id}) : NO_VALUE;
}

static inline bool is_watched(const machine *m, value key) {
    span ending = m->setup->watched_ending;
    return has_node(key) && node_of(key)->count >= ending.size && ending.size > 0 && span_ends(text_of(key), ending);
}

static bool announce_key(machine *m, value key) {
    bool has_parts = kind_of(key) == TONGS_TUPLE || is_opaque(key);
    return !has_parts || machine_act(m, &(action){ACTION_KEY, .given = key});
}

bool announce_keys(machine *m, tongs_kind container, values items) {
    if (container == TONGS_LIST) return true;
    size_t width = container == TONGS_DICT ? 2 : 1;
    for (size_t i = 0; i + width <= items.count; i += width) {
        if (!announce_key(m, items.at[i])) return false;
        if (width == 2 && is_watched(m, items.at[i]) &&
            !machine_act(m, &(action){ACTION_WATCHED, .given = items.at[i + 1]}))
            return false;
    }
    return true;
}

NOINLINE static bool assign_into_list(machine *m, value list, values entries) {
    values items = contents_of(list);
    for (size_t i = 0; i < entries.count; i += 2) {
        value key = entries.at[i];
        if (is_opaque(key)) {
            if (!machine_doubt(m, DOUBT_FOLLOWED, "a list is assigned to at a slice or an object")) return false;
            continue;
        }
        int64_t index = int_of(key) < 0 ? int_of(key) + (int64_t)items.count : int_of(key);
        if ((kind_of(key) != TONGS_INT && kind_of(key) != TONGS_BOOL) || index < 0 || (uint64_t)index >= items.count)
            return FAULT(m, "a list is assigned to at an index that it lacks");
        items.at[index] = entries.at[i + 1];
    }
    return true;
}

FLATTENED bool insert_items(machine *m, action_kind kind, value target, values items) {
    tongs_kind natural = kind == ACTION_APPEND ? TONGS_LIST : kind == ACTION_ADD ? TONGS_SET : TONGS_DICT;
    tongs_kind found = kind_of(target);
    if (!announce_keys(m, natural, items)) return false;
    bool is_marked = has_node(target) && node_of(target)->marks != 0 && !is_opaque(target);
    if (is_marked && !machine_act(m, &(action){ACTION_CHANGE, .target = target, .items = items})) return false;
    if (found == natural) return collection_add(m->heap, &target, natural, items, m->error);
    if (kind == ACTION_ASSIGN && items.count == 0) return true;
    if (found == TONGS_BYTEARRAY || is_opaque(target))
        return machine_act(m, &(action){kind, .target = target, .items = items});
    if (kind == ACTION_ASSIGN && found == TONGS_LIST) return assign_into_list(m, target, items);
    if (items.count == 0 || (kind == ACTION_ADD && found == TONGS_FROZENSET))
        return machine_doubt(m, DOUBT_FOLLOWED,
                             "items are added to the wrong kind of value, which only one unpickler takes");
    return FAULT(m, "items are added to a value that cannot take them");
}
