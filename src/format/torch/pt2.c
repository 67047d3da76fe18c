#include "format/torch/pt2.h"

#include "format/json/literal.h"
#include "format/torch/metadata.h"
#include "format/torch/storage_record.h"

typedef struct weights {
    session *session;
    archive *archive;
    span folder; /* of the config, with the top folder */
    span model;
    value root;
    tongs_error error;
} weights;

/* torch.export numbers the dtypes in its own way. */
static bool read_dtype(value number, tongs_dtype *dtype) {
    static const tongs_dtype from_28[] = {TONGS_UINT16,          TONGS_FLOAT8_E4M3FN,   TONGS_FLOAT8_E5M2,
                                          TONGS_FLOAT8_E4M3FNUZ, TONGS_FLOAT8_E5M2FNUZ, TONGS_FLOAT8_E8M0FNU,
                                          TONGS_UINT32,          TONGS_UINT64};
    int64_t n = int_of(number);
    bool is_early = n >= 1 && n <= 13, is_late = n >= 28 && n < 28 + (int64_t)COUNT_OF(from_28);
    *dtype = is_late ? from_28[n - 28] : n == 13 || !is_early ? TONGS_BFLOAT16 : (tongs_dtype)(n - 1);
    return is_early || is_late;
}

/* Each is {"as_int": n}. A symbolic one becomes None, which is no size. */
static value read_number(const weights *w, value wrapped) {
    value number = member_of(w->session->heap, wrapped, "as_int");
    return exists(number) ? number : NONE_VALUE;
}

static value read_numbers(weights *w, value list) {
    heap *h = w->session->heap;
    if (kind_of(list) != TONGS_LIST) return NONE_VALUE;
    value made = make_collection(h, TONGS_LIST, &w->error);
    for (values items = contents_of(list); exists(made) && items.count > 0; items = values_after(items, 1))
        if (!list_push(h, &made, read_number(w, items.at[0]), &w->error)) return NO_VALUE;
    return made;
}

static value read_raw_tensor(weights *w, size_t index, value entry) {
    enum { STRIDED = 7 };
    heap *h = w->session->heap;
    value meta = member_of(h, entry, "tensor_meta"),
          arguments[4] = {NO_VALUE, read_number(w, member_of(h, meta, "storage_offset"))};
    storage_id id = {.key = archive_name(w->archive, index),
                     .device = member_of(h, member_of(h, meta, "device"), "type")};
    if (!read_dtype(member_of(h, meta, "dtype"), &id.dtype) || int_of(member_of(h, meta, "layout")) != STRIDED) {
        error_set(&w->error, TONGS_E_UNSUPPORTED, 0, "the dtype or layout of `%.*s` is not understood", QUOTED(id.key));
        return NO_VALUE;
    }
    id.count = container_record(w->archive->records, index)->size / tongs_dtype_size(id.dtype);
    arguments[0] = archive_storage(h, w->archive, index, &id, STORAGE_RETYPED, &w->error);
    if (!exists(arguments[0])) return NO_VALUE;
    arguments[2] = read_numbers(w, member_of(h, meta, "sizes"));
    if (!exists(arguments[2])) return NO_VALUE;
    arguments[3] = read_numbers(w, member_of(h, meta, "strides"));
    if (!exists(arguments[3])) return NO_VALUE;
    object *tensor = as_object(meta_tensor(h, id.dtype, arguments[2], arguments[3], &w->error));
    /* The weights of a meta or fake model are saved as empty records. */
    if (tensor != NULL && (id.count > 0 || tongs_tensor_size(tensor_of(tensor)) == 0))
        tensor = as_object(tensor_from_arguments(h, arguments, NULL, &w->error));
    if (tensor != NULL && is_true(member_of(h, entry, "is_param"))) tensor_make_parameter(tensor);
    return value_of(tensor);
}

/* The only model of most archives is called `model`, and adds no step to the names. */
static bool put_weight(weights *w, span name, value weight) {
    heap *h = w->session->heap;
    if (!span_is(w->model, "model")) {
        const global_node *joined = as_global(make_global(h, w->model, name, &w->error));
        if (joined == NULL) return false;
        name = global_full(joined);
    }
    if (exists(dict_find(h->arena.budget, w->root, name)))
        return MALFORMED(&w->error, 0, "two weights are named `%.*s`", QUOTED(name));
    return dict_put(h, &w->root, name, weight, &w->error);
}

static bool read_entry(weights *w, span name, value entry) {
    session *s = w->session;
    span path = text_of(member_of(s->heap, entry, "path_name"));
    size_t index = container_find(w->archive->records, w->folder, path);
    if (index == NO_RECORD)
        return MALFORMED(&w->error, 0, "the record `%.*s` of `%.*s` is missing", QUOTED(path), QUOTED(name));
    if (!is_true(member_of(s->heap, entry, "use_pickle"))) {
        value tensor = read_raw_tensor(w, index, entry);
        return exists(tensor) && put_weight(w, name, tensor);
    }
    parsed_file found;
    archive_examine(s, w->archive, index, ANYTHING, &found);
    if (!exists(found.root)) return MALFORMED(&w->error, 0, "`%.*s` could not be read", QUOTED(name));
    return put_weight(w, name, found.root);
}

static bool read_config(weights *w, size_t index) {
    heap *h = w->session->heap;
    span text;
    if (!archive_load(w->session, w->archive, index, &text)) return true;
    value description = parse_literal(h, text, NOTATION_JSON, &w->error);
    if (!exists(description)) return false;
    value config = member_of(h, description, "config");
    if (kind_of(config) != TONGS_DICT) return MALFORMED(&w->error, 0, "the JSON has no `config`");
    for (values entries = contents_of(config); entries.count > 0; entries = values_after(entries, 2))
        if (!read_entry(w, text_of(entries.at[0]), entries.at[1])) return false;
    return true;
}

/* The first releases saved each model's state dict whole. */
static bool read_state_dict(weights *w, size_t index) {
    parsed_file found;
    archive_examine(w->session, w->archive, index, ANYTHING, &found);
    values entries = shown_kind(found.root) == TONGS_DICT ? contents_of(found.root) : (values){0};
    for (; entries.count > 0; entries = values_after(entries, 2))
        if (!put_weight(w, text_of(entries.at[0]), entries.at[1])) return false;
    return true;
}

static bool read_record(weights *w, size_t index) {
    span whole = container_record(w->archive->records, index)->name, file = archive_name(w->archive, index);
    bool is_weights = span_accept(&file, SPAN("data/weights/"));
    if (!is_weights && !span_accept(&file, SPAN("data/constants/"))) return true;
    span ending = is_weights ? SPAN("_weights_config.json") : SPAN("_constants_config.json");
    bool is_config = span_ends(file, ending);
    w->folder = span_head(whole, whole.size - file.size);
    w->model = span_head(file, file.size - (is_config ? ending.size : strlen(".pt")));
    if (is_config) return read_config(w, index);
    return !span_ends(file, SPAN(".pt")) || read_state_dict(w, index);
}

static bool fits(const record_names *names) { return has_record(names, "archive_format"); }

static void read_pt2(session *s, archive *a, parsed_file *out) {
    weights w = {.session = s, .archive = a};
    report_note(s->report, RULE_CARRIES_CODE, 0, NULL,
                "loading a .pt2 evaluates expressions in its JSON, and may load native code");
    read_torch_metadata(s, a, out);
    w.root = make_collection(s->heap, TONGS_DICT, &w.error);
    if (!session_check(s, exists(w.root), &w.error)) return;
    for (size_t i = 0; i < container_count(a->records) && report_goes_on(s->report); i++)
        if (!read_record(&w, i)) archive_fault(s, a, i, &w.error);
    out->root = w.root;
}

const archive_format pt2_format = {"pt2", fits, read_pt2, .marks_folder = false};
