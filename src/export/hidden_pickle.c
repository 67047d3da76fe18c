/* The library is asked, so that there is one opinion of what a pickle is: it scans {"_extra_state": bytes}. */
#include "export/hidden_pickle.h"

#include "export/little_endian.h"
#include "export/number.h"
#include "export/quote.h"

enum {
    STEPS_FOR_A_SCAN = 2000,
    STEPS_FOR_A_BYTE = 160, /* the scan earns steps from the size too */
    GROWTH = 4,
    /* In a checkpoint the bytes lie deeper than here, so they get less than the default. */
    MOST_NESTING = 6
};

static const char opening[] = "\x80\x04}\x8C\x0C_extra_state\x8E", closing[] = "s.";

typedef struct wrapping {
    workspace *workspace;
    const tongs_value *bytes; /* one of these two is set */
    const tongs_tensor *tensor;
    uint64_t size;
    char head[sizeof opening - 1 + 8];
} wrapping;

/* Megatron wraps the tensor in a list of one. */
bool is_hiding_place(tongs_text name) { return text_ends(name, "_extra_state") || text_ends(name, "_extra_state.0"); }

bool is_hiding_row(const tensor_selection *selected, size_t row) {
    return is_hiding_place(selection_name(selected, row)) ||
           is_hiding_place(tongs_tensor_name(selection_tensor(selected, row)));
}

static bool read_content(const wrapping *wrapped, uint64_t offset, char *into, size_t size) {
    workspace *w = wrapped->workspace;
    if (!workspace_ok(w)) return false;
    if (wrapped->tensor == NULL) return tongs_value_read(wrapped->bytes, offset, into, size, w->error) == TONGS_OK;
    return tongs_tensor_read(wrapped->tensor, offset, into, size, TONGS_READ_UNCHECKED, w->error) == TONGS_OK;
}

static bool read_wrapped(void *user, uint64_t offset, void *into, size_t size) {
    const wrapping *wrapped = user;
    uint64_t end = offset + size, content_end = sizeof wrapped->head + wrapped->size;
    char *next = into;
    while (offset < end && offset < sizeof wrapped->head) *next++ = wrapped->head[offset++];
    if (offset < end && offset < content_end) {
        size_t part = (size_t)((end < content_end ? end : content_end) - offset);
        if (!read_content(wrapped, offset - sizeof wrapped->head, next, part)) return false;
        next += part;
        offset += part;
    }
    while (offset < end) *next++ = closing[offset++ - content_end];
    return true;
}

static bool ran_out_of_work(const tongs_report *report) {
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++)
        if (strcmp(finding->rule, "limit") == 0 && strstr(finding->message, "--max-work") != NULL) return true;
    return false;
}

/* A scan does not say what it spent. So it gets an allowance that is paid for beforehand, and a larger one if that
 * was too little. */
static tongs_verdict judge(wrapping wrapped) {
    workspace *w = wrapped.workspace;
    sink head = sink_new(wrapped.head, sizeof wrapped.head, NULL, NULL);
    put(&head, opening);
    put_little_endian(&head, wrapped.size, 8);
    tongs_reader reader = {&wrapped, sizeof wrapped.head + wrapped.size + strlen(closing), read_wrapped, NULL};
    tongs_options options = TONGS_OPTIONS_INIT;
    options.max_nesting = MOST_NESTING;
    options.max_memory = w->memory_left;
    options.max_work = saturating_sum(STEPS_FOR_A_SCAN, saturating_product(wrapped.size, STEPS_FOR_A_BYTE));
    workspace once = *w; /* the caller keeps the verdict, so this work is never repeated */
    once.price = 1;
    for (; workspace_spend(&once, options.max_work); options.max_work = saturating_product(options.max_work, GROWTH)) {
        tongs_report *report;
        tongs_error error;
        options.max_expansion = options.max_work;
        if (tongs_scan_reader(&reader, &options, &report, &error) != TONGS_OK) {
            set_failure(w->error, error.status, "%s", error.cause);
            break;
        }
        tongs_verdict verdict = tongs_report_verdict(report);
        bool is_settled = verdict != TONGS_INVALID || !ran_out_of_work(report);
        tongs_report_free(report);
        if (is_settled && workspace_ok(w)) return verdict;
    }
    return TONGS_INVALID;
}

tongs_verdict judge_hidden_bytes(workspace *w, const tongs_value *bytes) {
    return judge((wrapping){.workspace = w, .bytes = bytes, .size = tongs_value_size(bytes)});
}

tongs_verdict judge_hidden_tensor(workspace *w, const tongs_tensor *tensor) {
    if (tongs_tensor_storage(tensor) == NULL) return TONGS_SAFE;
    return judge((wrapping){.workspace = w, .tensor = tensor, .size = tongs_tensor_size(tensor)});
}
