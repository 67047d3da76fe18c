/* A walk with a frame for each container that is open. A list or dict enters the memo before it is filled, so a cycle
 * ends there. A tuple that is met inside itself is written once more, as Python does. */
#include "export/torch/rewrite.h"

#include "export/dates.h"
#include "export/hidden_pickle.h"
#include "export/losses.h"
#include "export/quote.h"
#include "export/settings.h"
#include "export/torch/names.h"
#include "export/torch/text_array.h"

enum { STEPS_FOR_A_STEP = 4, SEARCHED = 1, BEING_SEARCHED = 2 };

typedef enum frame_kind {
    FRAME_ITEMS,      /* of a tuple, list or set */
    FRAME_ENTRIES,    /* of a dict, or of one that is made from an object */
    FRAME_ATTRIBUTES, /* of a tensor or an OrderedDict */
    FRAME_MODEL,      /* a dict of the tensors that this frame and those after it find */
    FRAME_SEARCH      /* something inside a model */
} frame_kind;

/* What is still to be written of the current entry. */
typedef enum entry_stage { STAGE_NEXT, STAGE_ITEM, STAGE_LOST_KEY } entry_stage;

typedef struct frame {
    frame_kind kind;
    form_kind form;
    const tongs_value *owner; /* NULL for a root that we make */
    step_list steps;
    step current;
    entry_stage stage;
    bool takes_strays;
    id_map keys;  /* the text keys so far; for a dict, all of them from the first time that one is made */
    size_t model; /* the index of the model's frame */
} frame;

typedef struct rewriting {
    const tensor_selection *selected;
    root_layout layout;
    forms *forms;
    tensor_writer *tensors;
    change_list *changes;
    pickler *pickler;
    workspace *workspace;
    frame *frames;
    size_t depth, capacity;
    id_map searched;
    name_buffer name, place;
    composite last_composite;
    bool has_placed_strays;
} rewriting;

static frame *top(rewriting *r) { return &r->frames[r->depth - 1]; }

/* Joins the current steps of the frames from `first` on. */
static void add_path(rewriting *r, name_buffer *name, size_t first, size_t most) {
    for (size_t i = first; i < r->depth && name->size < most && workspace_ok(r->workspace); i++) {
        if (i > first) name_add(name, text_from("."));
        name_add_step(name, &r->frames[i].current, most);
    }
}

/* The change is to the value at the current steps. */
static void note(rewriting *r, change_kind kind) {
    char *path = kind != CHANGE_NONE ? change_list_add(r->changes, kind) : NULL;
    if (path == NULL) return;
    r->place.size = 0;
    add_path(r, &r->place, 0, CHANGE_PATH_BYTES);
    tongs_text text = r->depth > 0 ? name_text(&r->place) : text_from("the root");
    (void)tongs_escape(text.data, text.size, path, CHANGE_PATH_BYTES);
}

static void note_each(rewriting *r, change_set set) {
    for (unsigned kind = 0; set >> kind != 0; kind++)
        if ((set >> kind & 1) != 0) note(r, (change_kind)kind);
}

static void push(rewriting *r, frame new) {
    frame *frames = workspace_reserve(r->workspace, r->frames, &r->capacity, r->depth + 1, sizeof *frames);
    if (frames == NULL) return;
    r->frames = frames;
    frames[r->depth++] = new;
}

static void pop(rewriting *r) { id_map_clear(&r->frames[--r->depth].keys, r->workspace); }

static void open_container(rewriting *r, frame_kind kind, const tongs_value *owner, const tongs_value *content,
                           form f) {
    bool is_dict = kind == FRAME_MODEL || (kind == FRAME_ENTRIES && (f.name == NULL || strcmp(f.name, "Counter") != 0));
    pickle_opcode(r->pickler, PICKLE_MARK);
    push(r, (frame){
                kind, f.kind, owner, {.parent = content}, .takes_strays = is_dict && r->depth == 0, .model = r->depth});
}

/* ---- Values ---- */

/* Whether any attribute is kept. If none is, each is noted here. */
static bool has_attributes(rewriting *r, const tongs_value *owner) {
    const tongs_value *state = tongs_value_part(owner, TONGS_PART_STATE);
    step s;
    if (tongs_value_kind(state) == TONGS_DICT)
        for (step_list all = {.parent = state}; step_list_next(&all, &s);)
            if (keeps_attribute(r->forms, owner, &s)) return true;
    if (state != NULL && (tongs_value_kind(state) != TONGS_DICT || tongs_value_count(state) > 0))
        note(r, CHANGE_ATTRIBUTE);
    return false;
}

static void open_attributes(rewriting *r, const tongs_value *owner, form_kind owners_form) {
    pickle_opcode(r->pickler, PICKLE_EMPTY_DICT);
    open_container(r, FRAME_ATTRIBUTES, owner, tongs_value_part(owner, TONGS_PART_STATE), (form){.kind = owners_form});
}

static void write_dense(rewriting *r, const tongs_value *value) {
    bool takes_attributes = has_attributes(r, value);
    note_each(r, write_dense_tensor(r->tensors, tongs_value_tensor(value), takes_attributes));
    if (takes_attributes)
        open_attributes(r, value, AS_DENSE);
    else
        pickle_remember(r->pickler, value);
}

static void write_of_parts(rewriting *r, const tongs_value *value) {
    composite c = composite_of(value);
    note_each(r, write_composite(r->tensors, value, &c));
    if (c.has_attributes) note(r, CHANGE_ATTRIBUTE);
    pickle_remember(r->pickler, value);
}

static void write_leaves(rewriting *r, const tongs_value *tuple) {
    for (size_t i = 0; i < tongs_value_count(tuple); i++) pickle_leaf(r->pickler, tongs_value_item(tuple, i));
}

static void open_dict(rewriting *r, const tongs_value *value, form f) {
    if (f.name != NULL) {
        pickle_begin_call(r->pickler, "collections", f.name);
        pickle_end_call(r->pickler);
    } else {
        pickle_opcode(r->pickler, PICKLE_EMPTY_DICT);
    }
    pickle_remember(r->pickler, value);
    if (f.kind == AS_MODEL) (void)id_map_set(&r->searched, r->workspace, tongs_value_identity(value), BEING_SEARCHED);
    open_container(r, f.kind == AS_MODEL ? FRAME_MODEL : FRAME_ENTRIES, value, value, f);
}

/* Writes a value whole, or opens a frame for the rest of it. */
static void write_value(rewriting *r, const tongs_value *value) {
    pickler *p = r->pickler;
    if (pickle_recall(p, value)) return;
    form f = form_of(r->forms, value);
    note(r, f.change);
    switch (f.kind) {
    case AS_LEAF: pickle_leaf(p, f.subject); break;
    case AS_CODE: pickle_opcode(p, PICKLE_NONE); break;
    case AS_CONSTANT: pickle_global(p, "torch", f.name); break;
    case AS_WORD: pickle_text(p, text_from(f.name)); break;
    case AS_DATE: pickle_text(p, text_from(format_date(value, 'T').text)); break;
    case AS_CALL:
        pickle_begin_call(p, f.module, f.name);
        write_leaves(r, f.subject);
        pickle_end_call(p);
        pickle_remember(p, value);
        break;
    case AS_SIZE:
        pickle_begin_call(p, "torch", "Size");
        open_container(r, FRAME_ITEMS, value, value, f);
        break;
    case AS_SET:
        pickle_begin_call(p, "builtins", "set");
        pickle_opcode(p, PICKLE_EMPTY_LIST);
        open_container(r, FRAME_ITEMS, value, value, f);
        break;
    case AS_TUPLE: open_container(r, FRAME_ITEMS, value, value, f); break;
    case AS_LIST:
        pickle_opcode(p, PICKLE_EMPTY_LIST);
        pickle_remember(p, value);
        open_container(r, FRAME_ITEMS, value, f.subject, f);
        break;
    case AS_TEXTS:
        pickle_text_array(p, text_array_of(value), &r->name);
        pickle_remember(p, value);
        break;
    case AS_DENSE: write_dense(r, value); break;
    case AS_COMPOSITE: write_of_parts(r, value); break;
    default: open_dict(r, value, f);
    }
}

/* Whether the value is a tensor that salvage could not give, or carries a pickle. */
static bool leaves_out(rewriting *r, const tongs_value *value, tongs_text key) {
    if (is_lost_tensor(value)) {
        note(r, CHANGE_LOST);
        return true;
    }
    const tongs_value *carrier = find_hidden_pickle(r->forms, value, is_hiding_place(key));
    if (carrier == NULL) return false;
    if (tongs_value_tensor(carrier) != NULL) cover_tensor(r->tensors, tongs_value_tensor(carrier));
    note(r, CHANGE_HIDDEN_PICKLE);
    return true;
}

static void write_item(rewriting *r, const tongs_value *value) {
    if (leaves_out(r, value, text_from("")))
        pickle_opcode(r->pickler, PICKLE_NONE);
    else
        write_value(r, value);
}

/* ---- Keys ---- */

/* Writes the name as a key of the frame's dict, made unlike the others. Returns whether it had to change for that. */
static bool write_made_key(rewriting *r, frame *dict) {
    if (dict->form == AS_DICT && dict->keys.count == 0) {
        step s;
        for (step_list all = {.parent = dict->owner}; workspace_spend(r->workspace, 1) && step_list_next(&all, &s);)
            if (tongs_value_kind(s.key) == TONGS_TEXT) name_reserve(r->workspace, tongs_value_text(s.key), &dict->keys);
    }
    bool has_changed = name_make_unique(&r->name, &dict->keys);
    pickle_text(r->pickler, name_text(&r->name));
    return has_changed;
}

/* A class such as EasyDict has each value twice, as an entry and as an attribute. */
static bool repeats_an_attribute(rewriting *r, frame *object, const step *s) {
    if (tongs_value_part(object->owner, TONGS_PART_ENTRIES) == NULL || tongs_value_tensor(s->value) != NULL)
        return false;
    tongs_kind kind = tongs_value_kind(s->value);
    tongs_text text = tongs_value_text(s->value);
    double real = tongs_value_float(s->value);
    uint64_t content = kind > TONGS_TEXT || kind == TONGS_BIG_INT ? tongs_value_identity(s->value)
                                                                  : (uint64_t)tongs_value_int(s->value);
    if (kind == TONGS_FLOAT) memcpy(&content, &real, sizeof content);
    if (!workspace_spend(r->workspace, text.size / 4)) return false;
    uint64_t id = id_add_number(id_add_text(id_add_text(kind, name_text(&r->name)), text), content);
    if (s->is_entry) return id_map_get(&object->keys, r->workspace, id) != 0;
    (void)id_map_set(&object->keys, r->workspace, id, 1);
    return false;
}

/* A path or an enum's member gives its text, and any other key that cannot stay gives way to the entry's position.
 * Returns whether the name says all that the key did. */
static bool name_the_key(rewriting *r, const step *s) {
    r->name.size = 0;
    if (tongs_value_kind(s->key) == TONGS_OBJECT) {
        form f = form_of(r->forms, s->key);
        if (f.kind == AS_DATE) name_add(&r->name, text_from(format_date(s->key, 'T').text));
        if (f.kind == AS_LEAF) name_add(&r->name, tongs_value_text(f.subject));
        if (r->name.size > 0) return true;
    }
    name_add_step(&r->name, s, SIZE_MAX);
    return s->key == NULL || tongs_value_kind(s->key) == TONGS_TEXT;
}

/* A state dict lists the scales of a quantized tensor after it, and the tensor has them already. */
static bool is_part_of_last_entry(rewriting *r, const tongs_value *value) {
    if (r->layout != ROOT_STATE_DICT || r->depth > 1) return false;
    for (size_t i = 0; i < r->last_composite.part_count; i++)
        if (tongs_value_identity(r->last_composite.parts[i]) == tongs_value_identity(value)) return true;
    if (workspace_spend(r->workspace, tongs_value_count(tongs_value_part(value, TONGS_PART_STATE))))
        r->last_composite = composite_of(value);
    return false;
}

/* Writes the key, and leaves the item to the next turn, since a key may open frames of its own. */
static void begin_entry(rewriting *r) {
    frame *dict = top(r);
    const step *s = &dict->current;
    bool is_text = tongs_value_kind(s->key) == TONGS_TEXT;
    if (s->is_entry && (dict->form == AS_DICT || !is_text) && is_plain_key(r->forms, s->key)) {
        if (is_part_of_last_entry(r, s->value) || leaves_out(r, s->value, tongs_value_text(s->key))) return;
        dict->stage = STAGE_ITEM;
        write_value(r, s->key);
        return;
    }
    if (s->label != NULL && has_dangerous_class(r->forms, dict->owner)) {
        note(r, CHANGE_ATTRIBUTE);
        return;
    }
    bool is_whole = name_the_key(r, s);
    if (dict->form == AS_OBJECT && is_text && repeats_an_attribute(r, dict, s)) return;
    if (leaves_out(r, s->value, name_text(&r->name))) return;
    if (write_made_key(r, dict) || (s->key != NULL && !is_text)) note(r, CHANGE_KEY);
    dict->stage = is_whole ? STAGE_ITEM : STAGE_LOST_KEY;
    /* The key that gave way follows as an entry of its own. */
    if (!is_whole) write_value(r, s->value);
}

static void continue_entry(rewriting *r) {
    frame *dict = top(r);
    entry_stage stage = dict->stage;
    dict->stage = STAGE_NEXT;
    if (stage == STAGE_ITEM) {
        write_value(r, dict->current.value);
        return;
    }
    r->name.size = 0;
    name_add_number(&r->name, "keys.", (int64_t)dict->current.index);
    (void)write_made_key(r, dict);
    write_item(r, dict->current.key);
}

static void write_attribute(rewriting *r) {
    step s = top(r)->current;
    if (!keeps_attribute(r->forms, top(r)->owner, &s)) {
        note(r, CHANGE_ATTRIBUTE);
        return;
    }
    pickle_leaf(r->pickler, s.key);
    write_value(r, s.value);
}

/* ---- Models ---- */

static void write_found_tensor(rewriting *r, const tongs_value *tensor) {
    size_t model = top(r)->model;
    r->name.size = 0;
    add_path(r, &r->name, model, SIZE_MAX);
    if (leaves_out(r, tensor, name_text(&r->name))) return;
    (void)write_made_key(r, &r->frames[model]);
    write_value(r, tensor);
}

static void search(rewriting *r) {
    step s = top(r)->current;
    tongs_kind kind = tongs_value_kind(s.value);
    if (kind < TONGS_LIST || kind == TONGS_GLOBAL) return;
    uint64_t id = tongs_value_identity(s.value), progress = id_map_get(&r->searched, r->workspace, id);
    if (kind > TONGS_OBJECT || is_lost_tensor(s.value) ||
        (kind == TONGS_OBJECT && progress == 0 && form_of(r->forms, s.value).kind == AS_COMPOSITE)) {
        write_found_tensor(r, s.value);
        return;
    }
    bool is_new = progress == 0 && !pickler_remembers(r->pickler, s.value);
    if (progress == BEING_SEARCHED || !(is_new || s.is_reentered)) return;
    (void)id_map_set(&r->searched, r->workspace, id, BEING_SEARCHED);
    push(r, (frame){FRAME_SEARCH, .owner = s.value, .steps = {.parent = s.value}, .model = top(r)->model});
}

/* ---- Tensors that have no other place ---- */

static bool is_stray(rewriting *r, const tongs_tensor *tensor) {
    if (!workspace_spend(r->workspace, STEPS_FOR_A_STEP + tongs_tensor_rank(tensor))) return false;
    return r->layout == ROOT_FLAT || !is_covered(r->tensors, tensor);
}

static bool has_strays(rewriting *r) {
    for (size_t row = 0; row < r->selected->count; row++)
        if (is_stray(r, selection_tensor(r->selected, row))) return true;
    return false;
}

static void write_stray(rewriting *r, size_t row) {
    tongs_text name = selection_name(r->selected, row);
    top(r)->current = (step){.label = name.data};
    if (row_hides_pickle(r->forms, r->selected, row)) {
        note(r, CHANGE_HIDDEN_PICKLE);
        return;
    }
    r->name.size = 0;
    name_add(&r->name, name);
    (void)write_made_key(r, top(r));
    if (r->layout != ROOT_FLAT) note(r, CHANGE_MOVED);
    note_each(r, write_dense_tensor(r->tensors, selection_tensor(r->selected, row), false));
}

/* All are found before any is written, so that a tied one keeps each of its names. */
static void write_strays(rewriting *r) {
    size_t count = r->selected->count;
    bool *strays = workspace_allocate(r->workspace, count, sizeof *strays);
    if (strays == NULL) return;
    for (size_t row = 0; row < count; row++) strays[row] = is_stray(r, selection_tensor(r->selected, row));
    for (size_t row = 0; row < count && workspace_ok(r->workspace); row++)
        if (strays[row]) write_stray(r, row);
    workspace_release(r->workspace, strays, count, sizeof *strays);
    r->has_placed_strays = true;
}

/* ---- The walk ---- */

static void close_items(pickler *p, const frame *closed) {
    pickle_opcode(p, closed->form == AS_TUPLE || closed->form == AS_SIZE ? PICKLE_TUPLE : PICKLE_APPENDS);
    if (closed->form == AS_SET || closed->form == AS_SIZE) pickle_end_call(p);
    if (closed->form != AS_LIST) pickle_remember(p, closed->owner);
}

static void close_frame(rewriting *r) {
    pickler *p = r->pickler;
    if (top(r)->takes_strays) write_strays(r);
    frame closed = *top(r);
    pop(r);
    if (closed.kind == FRAME_MODEL || closed.kind == FRAME_SEARCH)
        (void)id_map_set(&r->searched, r->workspace, tongs_value_identity(closed.owner), SEARCHED);
    if (closed.kind == FRAME_SEARCH) return;
    if (closed.kind == FRAME_ITEMS) {
        close_items(p, &closed);
        return;
    }
    pickle_opcode(p, PICKLE_SETITEMS);
    if (closed.kind == FRAME_ENTRIES && closed.form == AS_DICT && has_attributes(r, closed.owner)) {
        open_attributes(r, closed.owner, AS_DICT);
    } else if (closed.kind == FRAME_ATTRIBUTES && closed.form == AS_DICT) {
        pickle_opcode(p, PICKLE_BUILD);
    } else if (closed.kind == FRAME_ATTRIBUTES) {
        pickle_end_call(p);
        pickle_remember(p, closed.owner);
    }
}

/* Without omegaconf, its nodes are of no use. Inside a model they stay, as the names of tensors lead through them. */
static const tongs_value *without_node(rewriting *r, const tongs_value *value) {
    const tongs_value *held = unwrap_setting(value);
    if (held != value && is_settings_container(value)) note(r, CHANGE_CONTAINER);
    return held;
}

static bool take_step(rewriting *r, frame *f) {
    if (!step_list_next(&f->steps, &f->current)) return false;
    if (f->kind == FRAME_ITEMS || f->kind == FRAME_ENTRIES) f->current.value = without_node(r, f->current.value);
    return true;
}

static void take_turn(rewriting *r) {
    frame *f = top(r);
    if (f->stage != STAGE_NEXT)
        continue_entry(r);
    else if (!take_step(r, f))
        close_frame(r);
    else if (f->kind == FRAME_ITEMS)
        write_item(r, f->current.value);
    else if (f->kind == FRAME_ENTRIES)
        begin_entry(r);
    else if (f->kind == FRAME_ATTRIBUTES)
        write_attribute(r);
    else
        search(r);
}

static void begin_root(rewriting *r) {
    const tongs_value *root = without_node(r, tongs_document_root(r->selected->document));
    if (r->layout != ROOT_WRAPPED && r->layout != ROOT_FLAT) {
        write_item(r, root);
        return;
    }
    note(r, r->layout == ROOT_FLAT ? CHANGE_FLATTENED : CHANGE_WRAPPED);
    pickle_opcode(r->pickler, PICKLE_EMPTY_DICT);
    open_container(r, FRAME_ENTRIES, NULL, NULL, (form){.kind = AS_OBJECT});
    if (r->layout == ROOT_FLAT || !workspace_ok(r->workspace)) return;
    top(r)->current = (step){.label = tongs_value_tensor(root) != NULL ? "tensor" : "value"};
    name_add_step(&r->name, &top(r)->current, SIZE_MAX);
    (void)write_made_key(r, top(r));
    write_item(r, root);
}

bool rewrite_root(const tensor_selection *selected, root_layout layout, forms *f, tensor_writer *tensors,
                  change_list *changes) {
    workspace *w = f->workspace;
    rewriting r = {selected,
                   layout,
                   f,
                   tensors,
                   changes,
                   tensors->pickler,
                   w,
                   .name = {.workspace = w},
                   .place = {.workspace = w}};
    begin_root(&r);
    while (r.depth > 0 && workspace_spend(w, STEPS_FOR_A_STEP) && sink_ok(r.pickler->out)) take_turn(&r);
    bool is_complete = r.has_placed_strays || !has_strays(&r);
    if (tongs_value_count(tongs_value_get(tongs_document_details(selected->document), "appended")) > 0)
        memcpy(change_list_add(changes, CHANGE_DETAILS), "appended", sizeof "appended");
    while (r.depth > 0) pop(&r);
    workspace_release(w, r.frames, r.capacity, sizeof *r.frames);
    id_map_clear(&r.searched, w);
    name_free(&r.name);
    name_free(&r.place);
    return is_complete;
}
