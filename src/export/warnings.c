#include "export/warnings.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "export/hidden_pickle.h"
#include "export/rank_parts.h"

enum { MESSAGE_BYTES = 400 };

LIKE_PRINTF(4, 5) static void give(const warner *to, const char *kind, const char *advice, const char *format, ...) {
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    to->take(to->user, &(warning){kind, message, advice});
}

/* A document that is opened as a state dict keeps no other trace of its modules. */
static bool has_model(const tongs_document *document) {
    for (size_t i = 0; i < tongs_tensor_count(document); i++)
        if (tongs_tensor_role(tongs_tensor_at(document, i)) != TONGS_ROLE_TENSOR) return true;
    return false;
}

void warn_of_selection(const warner *to, workspace *w, size_t tensors_to_write, bool wants_state_dict) {
    if (tensors_to_write == 0)
        give(to, "no-tensors", "'tongs show' prints what the input holds", "the output has no tensor");
    if (wants_state_dict && !has_model(to->selected->document))
        give(to, "no-model", "--key chooses a part of the file",
             "the search for a state dict found no model, and so kept every tensor");
    size_t first = 0, parts = count_rank_parts(to->selected, w, &first);
    if (parts > 0)
        give(to, "rank-part", "save the full state dict, or convert a torch.distributed.checkpoint folder",
             "'%s'%s only one rank's part of a DTensor", printable(selection_name(to->selected, first)).text,
             parts > 1 ? " and others are each" : " is");
}

void warn_of_hidden_pickles(const warner *to, workspace *w, const safetensors_plan *plan) {
    const tensor_selection *selected = to->selected;
    size_t first = 0, count = 0;
    tongs_verdict worst = TONGS_SAFE;
    for (size_t row = 0; row < selected->count && workspace_ok(w); row++) {
        const tongs_tensor *tensor = selection_tensor(selected, row);
        if (plan->kept[row] == SAFETENSORS_UNWRITABLE || tongs_tensor_dtype(tensor) != TONGS_UINT8 ||
            !is_hiding_row(selected, row))
            continue;
        tongs_verdict verdict = judge_hidden_tensor(w, tensor);
        count += verdict != TONGS_SAFE;
        if (verdict > worst) first = row;
        if (verdict > worst) worst = verdict;
    }
    if (count > 0 && workspace_ok(w))
        give(to, "hidden-pickle", "--exclude '*_extra_state*' leaves it out",
             "tensor '%s' carries a pickle that is %s%s; the output scans safe, but a program that takes this state "
             "may unpickle it",
             printable(selection_name(selected, first)).text, tongs_verdict_name(worst),
             count > 1 ? ", and others carry one too" : "");
}

void overflows_add(overflows *o, tongs_text name, uint64_t before, uint64_t after) {
    if (after <= before) return;
    o->values += after - before;
    if (o->tensors++ == 0) o->first = name;
}

void warn_of_overflows(const warner *to, const overflows *o, tongs_dtype target) {
    if (o->values > 0)
        give(to, "overflow", NULL, "the cast to %s made %" PRIu64 " %s infinite, in '%s'%s", tongs_dtype_name(target),
             o->values, o->values == 1 ? "value" : "values", printable(o->first).text,
             o->tensors > 1 ? " and other tensors" : "");
}
