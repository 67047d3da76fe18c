#include "export/notes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "export/leftovers.h"
#include "export/number.h"
#include "export/statistics.h"
#include "export/unlisted.h"

enum { MESSAGE_BYTES = 2048, PIECE_BYTES = 16 << 10 };

#define NO_NAME ((tongs_text){"", 0})

LIKE_PRINTF(3, 4) static void tell(const notes *n, tongs_note note, const char *format, ...) {
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    note.message = message;
    if (n->how->on_note != NULL) n->how->on_note(n->how->user, &note);
    if (note.is_warning && (n->how->flags & TONGS_WRITE_STRICT) != 0)
        set_failure(n->workspace->error, TONGS_E_REFUSED, "a strict conversion met a warning: %.400s", message);
}

static tongs_note remark(const char *kind, tongs_text name) { return (tongs_note){kind, false, NULL, name}; }

static void pass_on(void *user, const warning *w) {
    tell(user, (tongs_note){w->kind, true, NULL, NO_NAME}, "%s", w->message);
}

void note_doubts(notes *n, size_t tensors_to_write) {
    bool wants_state_dict = (tongs_document_flags(n->selected->document) & TONGS_STATE_DICT) != 0;
    warn_of_selection(&(warner){n->selected, pass_on, n}, n->workspace, tensors_to_write, wants_state_dict);
}

void count_overflows(void *user, const tongs_tensor *tensor, uint64_t infinities) {
    notes *n = user;
    char piece[PIECE_BYTES];
    statistics before = {0};
    tongs_dtype dtype = chosen_dtype(working_choice, tensor);
    uint64_t size = chosen_size(working_choice, tensor);
    for (uint64_t at = 0; at < size && workspace_ok(n->workspace); at += sizeof piece) {
        size_t part = size - at < sizeof piece ? (size_t)(size - at) : sizeof piece;
        if (tongs_tensor_read_as(tensor, dtype, at, piece, part, 0, n->workspace->error) == TONGS_OK)
            (void)workspace_spend(n->workspace, statistics_add(&before, tensor, piece, part));
    }
    overflows_add(&n->overflows, tongs_tensor_name(tensor), before.infinities, infinities);
}

void note_overflows(notes *n) { warn_of_overflows(&(warner){n->selected, pass_on, n}, &n->overflows, n->how->dtype); }

void note_changes(const notes *n, const change_list *changes) {
    for (int kind = CHANGE_NONE + 1; kind < CHANGE_KIND_COUNT; kind++) {
        if (changes->counts[kind] == 0) continue;
        char buffer[MESSAGE_BYTES];
        sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
        put_change(&words, changes, (change_kind)kind);
        tell(n, remark(change_kind_name((change_kind)kind), NO_NAME), "%.*s", (int)words.used, buffer);
    }
}

static void note_row(const notes *n, const safetensors_plan *plan, size_t row) {
    tongs_text name = selection_name(n->selected, row);
    if (plan->kept[row] == SAFETENSORS_UNWRITABLE)
        tell(n, remark("skipped-tensor", name), "left out tensor '%s', which %s", printable(name).text,
             safetensors_obstacle(plan, row));
    else if (plan->kept[row] != row)
        tell(n, remark("tied", name), "left out tensor '%s', which is tied to '%s'", printable(name).text,
             printable(selection_name(n->selected, plan->kept[row])).text);
}

static void note_leftovers(const notes *n) {
    leftovers left = {0};
    find_leftovers(n->selected->document, n->workspace->memory_left / 4, &left);
    if (left.count == 0 && !left.is_partial) return;
    char buffer[MESSAGE_BYTES];
    sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
    put_leftovers(&words, &left);
    tell(n, remark("left-out", NO_NAME), "%.*s", (int)words.used, buffer);
}

static void note_unlisted(const notes *n) {
    const tongs_document *document = n->selected->document;
    unlisted_arrays found = {0};
    find_unlisted_arrays(document, tongs_document_root(document), n->workspace->memory_left / 4, &found);
    if (found.named > 0)
        tell(n, remark("unlisted-array", NO_NAME),
             "left out %" PRIu64 " bytes that look like arrays but cannot be read as tensors, first at %s", found.bytes,
             found.first[0].path);
}

void note_safetensors_plan(notes *n, const safetensors_plan *plan) {
    for (size_t row = 0; row < n->selected->count && workspace_ok(n->workspace); row++) note_row(n, plan, row);
    warn_of_hidden_pickles(&(warner){n->selected, pass_on, n}, n->workspace, plan);
    if (n->how->on_note == NULL || !workspace_ok(n->workspace)) return;
    if (!plan->options.keeps_values) note_leftovers(n);
    note_unlisted(n);
}
