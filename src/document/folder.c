#include "document/folder.h"

#include <stdio.h>

#include "base/os.h"
#include "format/examine.h"
#include "format/json/tokenizer.h"
#include "source/file.h"

/* transformers loads this one, whatever lies beside it. */
#define USUAL_INDEX "pytorch_model.bin.index.json"

enum { HEAD_SIZE = 4096, LONGEST_NAME = 1023 };

/* The files of one kind. The two names that sort first are kept, so that no message depends on the system's order. */
typedef struct candidates {
    size_t count;
    char names[2][LONGEST_NAME + 1];
} candidates;

typedef struct search {
    budget *budget;
    os_file folder;
    candidates indexes, checkpoints;
} search;

static void add_candidate(candidates *c, const char *name) {
    bool is_first = c->count == 0 || strcmp(name, c->names[0]) < 0;
    bool is_second = c->count == 1 || strcmp(name, c->names[1]) < 0;
    c->count++;
    if (is_first) memcpy(c->names[1], c->names[0], sizeof c->names[0]);
    if (is_first || is_second) (void)snprintf(c->names[is_first ? 0 : 1], sizeof c->names[0], "%s", name);
}

static bool read_head(const search *s, const char *name, char start[HEAD_SIZE], span *head, tongs_error *error) {
    os_file file;
    os_facts facts;
    if (!os_open_inside(s->folder, name, true, &file, &facts, error)) return false;
    source *whole = source_of_file(s->budget, file, &facts, error);
    if (whole == NULL) return false;
    *head = (span){start, (size_t)smaller(facts.size, HEAD_SIZE)};
    bool is_read = extent_read(source_whole(whole), 0, start, head->size, error);
    source_release(whole);
    return is_read;
}

static bool is_shard_index(span name, span head) {
    if (!starts_as_json_object(head)) return false;
    return span_ends(name, SPAN(".index.json")) || span_contains(head, SPAN("\"weight_map\""));
}

static bool visit_file(void *context, const char *name, tongs_error *error) {
    search *s = context;
    os_facts facts;
    if (!os_facts_inside(s->folder, name, true, &facts, error)) return error_within(error, span_of(name));
    if (facts.kind != OS_FILE) return true;
    char start[HEAD_SIZE];
    span head;
    if (!read_head(s, name, start, &head, error)) return error_within(error, span_of(name));
    if (starts_as_checkpoint(head))
        add_candidate(&s->checkpoints, name);
    else if (is_shard_index(span_of(name), head))
        add_candidate(&s->indexes, name);
    return true;
}

static const char *search_folder(search *s, const char *folder, tongs_error *error) {
    if (os_kind_of(folder, USUAL_INDEX) == OS_FILE) return USUAL_INDEX;
    if (!os_open_folder(folder, &s->folder, error)) return NULL;
    bool is_listed = os_list(s->folder, visit_file, s, error);
    os_close(s->folder);
    if (!is_listed) return NULL;
    const candidates *found = s->indexes.count > 0 ? &s->indexes : &s->checkpoints;
    if (found->count == 1) return found->names[0];
    if (found->count == 0)
        error_set(error, TONGS_E_NOT_FOUND, 0, "this folder is not one checkpoint; name a file in it");
    else
        error_set(error, TONGS_E_NOT_FOUND, 0,
                  "this folder is not one checkpoint; name a file in it, such as `%.70s` or `%.70s`", found->names[0],
                  found->names[1]);
    return NULL;
}

bool choose_file_of_folder(budget *b, const char *folder, buffer *path, tongs_error *error) {
    search s = {.budget = b};
    const char *name = search_folder(&s, folder, error);
    if (name == NULL) return false;
    span separator = os_folder_size(folder) < strlen(folder) ? SPAN("/") : SPAN("");
    return buffer_add(b, path, span_of(folder), error) && buffer_add(b, path, separator, error) &&
           buffer_add(b, path, (span){name, strlen(name) + 1}, error);
}
