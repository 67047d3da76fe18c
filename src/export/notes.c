#include "export/notes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "export/hidden_pickle.h"
#include "export/leftovers.h"
#include "export/number.h"
#include "export/rank_parts.h"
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

static tongs_note warning(const char *kind) { return (tongs_note){kind, true, NULL, NO_NAME}; }
static tongs_note remark(const char *kind, tongs_text name) { return (tongs_note){kind, false, NULL, name}; }

void note_doubts(const notes *n, size_t tensors_to_write) {
    const tongs_document *document = n->selected->document;
    if (tensors_to_write == 0) tell(n, warning("no-tensors"), "the output has no tensor");
    size_t plain = 0, count = tongs_tensor_count(document), first = 0;
    while (plain < count && tongs_tensor_role(tongs_tensor_at(document, plain)) == TONGS_ROLE_TENSOR) plain++;
    if ((n->how->flags & TONGS_WRITE_STATE_DICT) != 0 && plain == count)
        tell(n, warning("no-model"), "no model was found to take a state dict of, and so every tensor was kept");
    size_t parts = count_rank_parts(n->selected, n->workspace, &first);
    if (parts > 0)
        tell(n, warning("rank-part"), "'%s'%s only one rank's part of a DTensor",
             printable(selection_name(n->selected, first)).text, parts > 1 ? " and others are each" : " is");
}

bool note_overflow(const notes *n, const tongs_tensor *tensor, uint64_t infinities) {
    char piece[PIECE_BYTES];
    statistics before = {0};
    tongs_dtype dtype = chosen_dtype(working_choice, tensor);
    uint64_t size = chosen_size(working_choice, tensor);
    for (uint64_t at = 0; at < size && workspace_ok(n->workspace); at += sizeof piece) {
        size_t part = size - at < sizeof piece ? (size_t)(size - at) : sizeof piece;
        if (tongs_tensor_read_as(tensor, dtype, at, piece, part, 0, n->workspace->error) == TONGS_OK)
            (void)workspace_spend(n->workspace, statistics_add(&before, tensor, piece, part));
    }
    if (!workspace_ok(n->workspace) || infinities <= before.infinities) return false;
    tell(n, warning("overflow"), "the cast to %s made values infinite, first in '%s'", tongs_dtype_name(n->how->dtype),
         printable(tongs_tensor_name(tensor)).text);
    return true;
}

void note_changes(const notes *n, const change_list *changes) {
    for (int kind = CHANGE_NONE + 1; kind < CHANGE_KIND_COUNT; kind++) {
        if (changes->counts[kind] == 0) continue;
        char buffer[MESSAGE_BYTES];
        sink words = sink_new(buffer, sizeof buffer, NULL, NULL);
        put_change(&words, changes, (change_kind)kind);
        tell(n, remark("changed", NO_NAME), "%.*s", (int)words.used, buffer);
    }
}

static void note_row(const notes *n, const safetensors_plan *plan, size_t row) {
    tongs_text name = selection_name(n->selected, row);
    const tongs_tensor *tensor = selection_tensor(n->selected, row);
    if (plan->kept[row] == SAFETENSORS_UNWRITABLE) {
        tell(n, remark("skipped-tensor", name), "left out tensor '%s', which %s", printable(name).text,
             safetensors_obstacle(plan, row));
        return;
    }
    if (plan->kept[row] != row)
        tell(n, remark("tied", name), "left out tensor '%s', which is tied to '%s'", printable(name).text,
             printable(selection_name(n->selected, plan->kept[row])).text);
    if (tongs_tensor_dtype(tensor) != TONGS_UINT8 || !is_hiding_row(n->selected, row)) return;
    tongs_verdict verdict = judge_hidden_tensor(n->workspace, tensor);
    if (verdict != TONGS_SAFE && workspace_ok(n->workspace))
        tell(n, warning("hidden-pickle"), "tensor '%s' carries a pickle that is %s, though the output scans safe",
             printable(name).text, tongs_verdict_name(verdict));
}

static void note_leftovers(const notes *n) {
    leftovers left = {0};
    find_leftovers(n->selected->document, n->workspace->memory_left / 4, &left);
    if (left.count == 0) return;
    char buffer[MESSAGE_BYTES];
    sink names = sink_new(buffer, sizeof buffer, NULL, NULL);
    for (size_t i = 0; i < left.named; i++) {
        put(&names, i > 0 ? ", " : ": ");
        put(&names, left.names[i]);
    }
    tell(n, remark("left-out", NO_NAME), "left out %s%" PRIu64 " of the values that are not tensors%.*s%s",
         left.is_partial ? "at least " : "", left.count, (int)names.used, buffer,
         left.named < left.count ? ", ..." : "");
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

void note_safetensors_plan(const notes *n, const safetensors_plan *plan) {
    for (size_t row = 0; row < n->selected->count && workspace_ok(n->workspace); row++) note_row(n, plan, row);
    if (n->how->on_note == NULL || !workspace_ok(n->workspace)) return;
    if (!plan->options.keeps_values) note_leftovers(n);
    note_unlisted(n);
}
