#include "cli/conversion.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/tensor_pass.h"
#include "export/losses.h"
#include "export/number.h"
#include "export/quote.h"
#include "export/statistics.h"

LIKE_PRINTF(3, 4) static void add_warning(conversion *c, const char *kind, const char *format, ...) {
    kept_warning *kept = &c->warnings[c->warning_count++];
    kept->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(kept->message, sizeof kept->message, format, arguments);
    va_end(arguments);
}

static void keep_warning(void *user, const warning *w) {
    add_warning(user, w->kind, "%s%s%s", w->message, w->advice != NULL ? "; " : "", w->advice != NULL ? w->advice : "");
}

warner warner_of(conversion *c) { return (warner){&c->selected, keep_warning, c}; }

static void warn_of_suffix(conversion *c) {
    enum { OTHER = -1 };
    static const struct {
        const char *suffix;
        int format;
    } suffixes[] = {{".safetensors", TO_SAFETENSORS},
                    {".pt", TO_TORCH},
                    {".pth", TO_TORCH},
                    {".ckpt", TO_TORCH},
                    {".bin", TO_TORCH},
                    {".tar", TO_TORCH},
                    {".pkl", TO_TORCH},
                    {".pickle", TO_TORCH},
                    {".zip", TO_TORCH},
                    {".ptl", OTHER},
                    {".pt2", OTHER},
                    {".npy", OTHER},
                    {".npz", OTHER},
                    {".joblib", OTHER},
                    {".gguf", OTHER},
                    {".onnx", OTHER},
                    {".h5", OTHER},
                    {".keras", OTHER},
                    {".tflite", OTHER},
                    {".msgpack", OTHER},
                    {".json", OTHER}};
    bool is_torch = c->request->to == TO_TORCH;
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        int named = suffixes[i].format;
        if (!text_ends(text_from(c->output), suffixes[i].suffix) || named == (is_torch ? TO_TORCH : TO_SAFETENSORS))
            continue;
        add_warning(c, "suffix", "the output is %s, but its name ends in %s%s",
                    is_torch ? "a PyTorch checkpoint" : "safetensors", suffixes[i].suffix,
                    named == TO_TORCH ? "; --to torch writes a PyTorch checkpoint" : "");
    }
}

static bool warn_of_request(conversion *c, size_t tensors_to_write, tongs_error *error) {
    warner to = warner_of(c);
    workspace w = {c->selected.document, c->request->options.max_memory / 8, error, 1};
    warn_of_selection(&to, &w, tensors_to_write, c->request->state_dict);
    warn_of_suffix(c);
    return workspace_ok(&w);
}

bool warn_of_overflow(conversion *c, const uint64_t *infinities, tongs_error *error) {
    tensor_selection suspects = {c->selected.document, 0, calloc(c->selected.count + 1, sizeof *suspects.rows)};
    if (suspects.rows == NULL) return set_out_of_memory(error);
    for (size_t row = 0; row < c->selected.count; row++)
        if (infinities[row] > 0) suspects.rows[suspects.count++].tensor = selection_tensor(&c->selected, row);
    statistics *before = gather_statistics(&suspects, &c->request->options, error);
    overflows made = {0};
    for (size_t row = 0, suspect = 0; before != NULL && row < c->selected.count; row++)
        if (infinities[row] > 0)
            overflows_add(&made, selection_name(&c->selected, row), before[suspect++].infinities, infinities[row]);
    warner to = warner_of(c);
    warn_of_overflows(&to, &made, c->choice.target);
    bool ok = before != NULL;
    free(before);
    free(suspects.rows);
    return ok;
}

static bool check_strict(const conversion *c, tongs_error *error) {
    if (!c->request->strict || c->warning_count == 0) return true;
    say_warnings(c);
    return set_failure(error, TONGS_E_REFUSED, "nothing was written, since --strict makes a warning an error");
}

bool check_before_writing(conversion *c, size_t tensor_count, uint64_t size, tongs_error *error) {
    return warn_of_request(c, tensor_count, error) && check_strict(c, error) &&
           tongs_document_charge_output(c->selected.document, size, error) == TONGS_OK;
}

bool check_before_publishing(const conversion *c, tongs_error *error) {
    return tongs_document_check_unchanged(c->selected.document, error) == TONGS_OK && check_strict(c, error);
}

void say_warnings(const conversion *c) {
    for (size_t i = 0; i < c->warning_count; i++) say("warning", "%s", c->warnings[i].message);
}

void begin_report_json(sink *out, const conversion *c, size_t tensors, uint64_t bytes,
                       const unlisted_arrays *unlisted) {
    put(out, "{\"path\":");
    put_json_string(out, c->output);
    put(out, ",\"tensors\":");
    put_unsigned(out, tensors);
    put(out, ",\"bytes\":");
    put_unsigned(out, bytes);
    put(out, ",\"unlisted_arrays\":");
    put_unlisted_json(out, unlisted);
    if (c->request->salvage) put_losses_json(out, &c->selected);
    put(out, ",\"warnings\":[");
    for (size_t i = 0; i < c->warning_count; i++) {
        put(out, i > 0 ? ",{\"kind\":" : "{\"kind\":");
        put_json_string(out, c->warnings[i].kind);
        put(out, ",\"message\":");
        put_json_string(out, c->warnings[i].message);
        put_char(out, '}');
    }
    put_char(out, ']');
}

void put_what_was_written(sink *out, const conversion *c, size_t tensors, uint64_t data_size) {
    put(out, "wrote ");
    put_counted(out, tensors, "tensor");
    put(out, ", ");
    put_size(out, data_size);
    put(out, ", to ");
    put_escaped(out, text_from(c->output));
}
