#include "format/torch/sharded.h"

#include "container/directory.h"
#include "format/archive.h"
#include "format/json/literal.h"
#include "format/nested.h"

typedef struct shards {
    session *session;
    value weight_map;
    map by_name; /* each shard's state dict, once it is read */
    VECTOR(span) names;
    tongs_error error;
} shards;

static bool list_shards(shards *all) {
    session *s = all->session;
    for (values entries = contents_of(all->weight_map); entries.count > 0; entries = values_after(entries, 2)) {
        span name = text_of(entries.at[1]);
        if (name.size == 0)
            return MALFORMED(&all->error, 0, "the index names no file for `%.*s`", QUOTED(text_of(entries.at[0])));
        if (map_enter(&all->by_name, &s->heap->arena, name, 0, &all->error) == NULL) return false;
        bool is_new = all->by_name.index.count > all->names.count;
        if (is_new && !VECTOR_PUSH(s->budget, &all->names, name, &all->error)) return false;
    }
    return true;
}

/* A record of a checkpoint that lies in the bundle is no member, and may have been spared as weights. */
static bool is_bundle_member(const session *s, span name) {
    if (s->bundle == NULL) return false;
    size_t index = container_find(s->bundle->records, s->bundle_folder, name);
    return index != NO_RECORD && (s->bundle->top.size == 0 || !archive_holds(s->bundle, index));
}

/* Without a path, the shards are judged only if they are members of the same bundle. */
static void note_unjudged_shards(const shards *all) {
    session *s = all->session;
    for (size_t i = 0; i < all->names.count; i++) {
        span name = all->names.items[i];
        if (is_bundle_member(s, name)) continue;
        report_note(s->report, RULE_UNJUDGED_FILE, 0, NULL, "names the shard `%.*s`, which this scan did not judge",
                    QUOTED(name));
        return;
    }
}

static bool merge_shard(shards *all, size_t index, const parsed_file *shard, value *root) {
    span name = all->names.items[index];
    values entries = contents_of(shard->root);
    size_t before = contents_of(*root).count;
    if (shown_kind(shard->root) != TONGS_DICT)
        return MALFORMED(&all->error, 0, "the shard `%.*s` is not a state dict", QUOTED(name));
    map_find(&all->by_name, all->session->budget, name, 0)->held.number = shard->root.bits;
    if (!collection_add(all->session->heap, root, TONGS_DICT, entries, &all->error)) return false;
    if (contents_of(*root).count != before + entries.count)
        return MALFORMED(&all->error, 0, "the shard `%.*s` repeats a key of an earlier one", QUOTED(name));
    return true;
}

static bool check_weight_map(shards *all) {
    const budget *b = all->session->budget;
    for (values entries = contents_of(all->weight_map); entries.count > 0; entries = values_after(entries, 2)) {
        span key = text_of(entries.at[0]), name = text_of(entries.at[1]);
        value shard = {map_find(&all->by_name, b, name, 0)->held.number};
        if (exists(shard) && !exists(dict_find(b, shard, key)))
            return MALFORMED(&all->error, 0, "the shard `%.*s` lacks `%.*s`", QUOTED(name), QUOTED(key));
    }
    return true;
}

static bool read_shards(shards *all, parsed_file *out) {
    session *s = all->session;
    container *files = open_siblings(s, all->names.items, all->names.count, &all->error);
    if (files == NULL) return false;
    value root = NO_VALUE;
    bool has_safetensors = false;
    for (size_t i = 0; i < all->names.count && report_goes_on(s->report); i++) {
        extent bytes;
        parsed_file shard;
        if (!container_open(files, i, &bytes, NULL, &all->error) ||
            !heap_own_source(s->heap, bytes.source, &all->error))
            return error_within(&all->error, all->names.items[i]);
        examine_within(s, all->names.items[i], bytes, ANYTHING, &shard);
        bool is_safetensors = shard.format != NULL && strcmp(shard.format, "safetensors") == 0;
        has_safetensors = has_safetensors || is_safetensors;
        if (!is_safetensors)
            session_check(s, merge_shard(all, i, &shard, &root), &all->error);
        else if (!collection_add(s->heap, &out->safetensors, TONGS_LIST, contents_of(shard.safetensors), &all->error))
            return false;
    }
    if (has_safetensors) out->format = "safetensors";
    out->root = root;
    out->weight_map = all->weight_map;
    return check_weight_map(all);
}

static bool is_missing(session *s, span name, tongs_error *error) {
    enum { STEPS_PER_LOOK = 500 };
    if (!session_check(s, budget_work(s->budget, STEPS_PER_LOOK, error), error)) return false;
    container *shard = directory_read_siblings(s->budget, s->path, &name, 1, error);
    if (shard == NULL && status_is_fatal(error->status)) return session_check(s, false, error);
    container_release(shard);
    return shard == NULL && error->status == TONGS_E_NOT_FOUND;
}

/* A cache keeps an index under its hash, far from its shards, and nothing can be loaded through it there. */
static bool lacks_every_shard(const shards *all) {
    tongs_error error;
    for (size_t i = 0; i < all->names.count; i++)
        if (!is_missing(all->session, all->names.items[i], &error)) return false;
    return true;
}

/* For salvage, which gives the others. */
static void drop_missing_shards(shards *all) {
    size_t kept = 0;
    tongs_error error;
    for (size_t i = 0; i < all->names.count; i++) {
        if (is_missing(all->session, all->names.items[i], &error))
            report_fault(all->session->report, &error);
        else
            all->names.items[kept++] = all->names.items[i];
    }
    all->names.count = kept;
}

void read_shard_index(session *s, extent bytes, parsed_file *out) {
    shards all = {.session = s};
    span text;
    value index = NO_VALUE;
    if (load_extent(s->heap, bytes, &text, &all.error)) index = parse_literal(s->heap, text, NOTATION_JSON, &all.error);
    all.weight_map = member_of(s->heap, index, "weight_map");
    if (exists(index) && (kind_of(all.weight_map) != TONGS_DICT || contents_of(all.weight_map).count == 0)) return;
    out->format = "sharded";
    bool ok = exists(index) && list_shards(&all);
    if (ok && s->path == NULL) note_unjudged_shards(&all);
    if (ok && s->path != NULL && s->report->salvages) drop_missing_shards(&all);
    if (ok && s->path != NULL) ok = read_shards(&all, out);
    session_check(s, ok, &all.error);
    if (!ok && all.error.status == TONGS_E_NOT_FOUND && report_goes_on(s->report) && lacks_every_shard(&all))
        report_excuse(s->report, EXCUSE_LONE_INDEX, "an index of shards, none of which is beside it");
    VECTOR_FREE(s->budget, &all.names);
}
