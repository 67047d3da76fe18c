#include "format/torchscript/operators.h"

#include <stdlib.h>

#include "format/torchscript/operator_names.h"

/* No listed name is as long as this, with its namespace. */
enum { NAME_LIMIT = 128 };

static int compare_names(const void *wanted, const void *listed) {
    const span *a = wanted, b = span_of(*(const char *const *)listed);
    int order = memcmp(a->data, b.data, a->size < b.size ? a->size : b.size);
    return order != 0 ? order : (a->size > b.size) - (a->size < b.size);
}

static bool is_listed(span name, const char *const *names, size_t count) {
    return bsearch(&name, (const void *)names, count, sizeof *names, compare_names) != NULL;
}

static bool is_accepted(span space, span name) {
    if (span_is(space, "aten")) return is_listed(name, accepted_in_aten, COUNT_OF(accepted_in_aten));
    char whole[NAME_LIMIT];
    if (space.size + 2 + name.size > sizeof whole) return false;
    memcpy(whole, space.data, space.size);
    whole[space.size] = whole[space.size + 1] = ':';
    memcpy(whole + space.size + 2, name.data, name.size);
    return is_listed((span){whole, space.size + 2 + name.size}, accepted_elsewhere, COUNT_OF(accepted_elsewhere));
}

/* This only makes the finding graver. No operator is accepted for being absent from it. */
static bool touches_files(span name) {
    return span_among(
        name, "save from_file read_file write_file sox_io_load_audio_file sox_io_save_audio_file read_video_from_file");
}

static void note_unaccepted(tongs_report *r, uint64_t offset, span space, span name) {
    report_note(r, RULE_SCRIPT_RUNS, offset, NULL,
                "names the operator `%.*s::%.*s`, which is not known to be harmless when loading folds constants",
                QUOTED(space), QUOTED(name));
}

/* `shown` is how a finding about files spells the operator. */
static void check_operator(tongs_report *r, uint64_t offset, span space, span name, span shown) {
    if (is_accepted(space, name)) return;
    if (touches_files(name))
        report_note(r, RULE_FILE_OPERATOR, offset, NULL, "uses the operator `%.*s`, which touches files",
                    QUOTED(shown));
    else
        note_unaccepted(r, offset, space, name);
}

void check_bytecode_operator(tongs_report *r, span name) {
    span rest = span_head(name, NAME_LIMIT), space = span_cut(&rest, ':');
    if (!span_accept(&rest, SPAN(":"))) {
        report_note(r, RULE_SCRIPT_RUNS, 0, NULL, "names the operator `%.*s`, which has no namespace", QUOTED(name));
        return;
    }
    /* The loader joins the name to that of an overload with a dot, so the name may hold both. */
    check_operator(r, 0, space, span_cut(&rest, '.'), name);
}

/* ---- Source ---- */

static bool has_member(tokens t, size_t i) {
    return is_token(t, i + 1, ".") && i + 2 < t.count && t.at[i + 2].kind == TOKEN_NAME;
}

/* Checks `torch.name` or `ops.space.name`, which starts at token `*at`, and moves to its last token. Returns false if
 * the path stops short: a namespace that is passed on could give an operator any name. */
static bool check_path(tongs_report *r, uint64_t offset, tokens t, size_t *at) {
    span space = SPAN("aten");
    if (is_token(t, *at, "ops")) {
        if (!has_member(t, *at)) return false;
        *at += 2;
        space = t.at[*at].text;
    }
    /* In every namespace, `autograd` is another name for `aten`. */
    while (has_member(t, *at) && is_token(t, *at + 2, "autograd")) {
        *at += 2;
        space = SPAN("aten");
    }
    if (!has_member(t, *at)) return false;
    *at += 2;
    check_operator(r, offset, space, t.at[*at].text, t.at[*at].text);
    return true;
}

/* `x.name` is the operator `aten::name` unless the class of `x` has such a member. Types are not inferred here, so a
 * member may not share its name with an operator that is not accepted. */
static void check_member(tongs_report *r, uint64_t offset, span name) {
    if (is_listed(name, rest_of_aten, COUNT_OF(rest_of_aten))) note_unaccepted(r, offset, SPAN("aten"), name);
}

/* Whether token `i` ends `self`, or `(self)` as the printer writes it before a method. */
static bool ends_self(tokens t, size_t i) {
    if (is_token(t, i, "self")) return !is_token(t, i - 1, ".");
    if (!is_token(t, i, ")") || !is_token(t, i - 1, "self") || !is_token(t, i - 2, "(")) return false;
    /* After anything else, the brackets may be those of a call. */
    return i == 2 || is_mark_among(t, i - 3, "( [ , =") || is_token(t, i - 3, "return") || is_token(t, i - 3, "if");
}

/* Whether the string at token `i` stands for just the letters that it shows. */
static bool is_plain_string(tokens t, size_t i) { return has_no_escapes(t.at[i]) && t.at[i - 1].kind != TOKEN_STRING; }

bool check_line_operators(tongs_report *r, uint64_t offset, tokens line, bool self_is_own) {
    bool is_clear = true, follows_getattr = false;
    for (size_t i = 0; i < line.count; i++) {
        if (line.at[i].kind == TOKEN_STRING && follows_getattr) {
            /* getattr takes only a literal, and any later one in the line may be it. */
            if (!is_plain_string(line, i)) is_clear = false;
            check_member(r, offset, unquoted(line.at[i].text));
        } else if (line.at[i].kind != TOKEN_NAME) {
            continue;
        } else if (is_token(line, i - 1, ".")) {
            if (!self_is_own || !ends_self(line, i - 2)) check_member(r, offset, line.at[i].text);
        } else if (is_token(line, i, "getattr")) {
            if (!is_token(line, i + 1, "(")) is_clear = false;
            follows_getattr = true;
        } else if (is_token(line, i, "torch") || is_token(line, i, "ops")) {
            if (!check_path(r, offset, line, &i)) is_clear = false;
        }
    }
    return is_clear;
}
