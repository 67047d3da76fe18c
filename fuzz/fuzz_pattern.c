/* The patterns of --include and --exclude. The input is a pattern, a newline and a text. The answer must be that of a
 * matcher that never goes back, and of fnmatch wherever POSIX gives the pattern the same meaning. A matcher that tried
 * each way to share the text among the stars would never finish the input `many-stars`. */
#define _POSIX_C_SOURCE 200809L

#include <fnmatch.h>
#include <stdlib.h>

#include "cli/pattern.h"
#include "harness.h"

typedef struct item {
    bool is_star, has[256];
    bool is_portable; /* every C library reads it as tongs does */
} item;

static bool is_portable_member(uint8_t byte) { return byte < 0x80 && byte != '[' && byte != '-'; }

/* Returns what follows the set, or NULL if it never closes. */
static const uint8_t *read_set(const uint8_t *at, item *set) {
    bool is_negated = *at == '!' || *at == '^';
    *set = (item){.is_portable = true};
    memset(set->has, is_negated, sizeof set->has);
    at += is_negated;
    do {
        uint8_t first = *at++, last = first;
        if (first == '\0') return NULL;
        if (at[0] == '-' && at[1] != ']' && at[1] != '\0') {
            last = at[1];
            at += 2;
        }
        for (unsigned byte = first; byte <= last; byte++) set->has[byte] = !is_negated;
        if (first > last || !is_portable_member(first) || !is_portable_member(last)) set->is_portable = false;
    } while (*at != ']');
    return at + 1;
}

static const uint8_t *read_item(const uint8_t *at, item *next) {
    const uint8_t *after_set = *at == '[' ? read_set(at + 1, next) : NULL;
    if (after_set != NULL) return after_set;
    *next = (item){.is_star = *at == '*', .is_portable = *at != '['};
    memset(next->has, *at == '?', sizeof next->has);
    next->has[*at] = true;
    return at + 1;
}

/* After each item, `reached[n]` says whether the pattern so far matches the first n bytes. */
static bool model_matches(const char *pattern, const char *text, bool *is_portable) {
    size_t size = strlen(text);
    bool *reached = calloc(size + 1, sizeof *reached);
    REQUIRE(reached != NULL);
    reached[0] = true;
    *is_portable = true;
    for (const uint8_t *at = (const uint8_t *)pattern; *at != '\0';) {
        item next;
        at = read_item(at, &next);
        if (!next.is_portable) *is_portable = false;
        if (next.is_star) {
            for (size_t n = 1; n <= size; n++) reached[n] = reached[n] || reached[n - 1];
        } else {
            for (size_t n = size; n > 0; n--) reached[n] = reached[n - 1] && next.has[(uint8_t)text[n - 1]];
            reached[0] = false;
        }
    }
    bool matches = reached[size];
    free(reached);
    return matches;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    span rest = input_span(data, size), line = span_cut(&rest, '\n');
    char *pattern = strndup(line.data, line.size), *text = strndup(rest.data, rest.size);
    REQUIRE(pattern != NULL && text != NULL);
    bool is_portable, matches = pattern_matches(pattern, text);
    REQUIRE(matches == model_matches(pattern, text, &is_portable));
    if (is_portable) REQUIRE(fnmatch(pattern, text, FNM_NOESCAPE) == (matches ? 0 : FNM_NOMATCH));
    free(text);
    free(pattern);
    return 0;
}
