#include "cli/pattern.h"

#include <string.h>

/* The `]` that closes the set at `opening`, or NULL. One that comes first is a member. */
static const char *end_of_set(const char *opening) {
    const char *members = opening + 1 + (opening[1] == '!' || opening[1] == '^');
    return *members != '\0' ? strchr(members + 1, ']') : NULL;
}

static bool set_has(const char *opening, const char *end, unsigned char byte) {
    bool is_negated = opening[1] == '!' || opening[1] == '^';
    for (const char *at = opening + 1 + is_negated; at < end; at++) {
        unsigned char first = (unsigned char)*at;
        if (end - at > 2 && at[1] == '-') at += 2;
        if (first <= byte && byte <= (unsigned char)*at) return !is_negated;
    }
    return is_negated;
}

/* What follows the pattern's first item if that matches the byte, or else NULL. */
static const char *match_byte(const char *pattern, char byte) {
    const char *end = *pattern == '[' ? end_of_set(pattern) : NULL;
    if (end != NULL) return set_has(pattern, end, (unsigned char)byte) ? end + 1 : NULL;
    return *pattern == '?' || *pattern == byte ? pattern + 1 : NULL;
}

/* After a mismatch, only the last star needs to take another byte. */
bool pattern_matches(const char *pattern, const char *text) {
    const char *after_star = NULL, *star_took_until = NULL;
    while (*text != '\0') {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_took_until = text;
            continue;
        }
        pattern = match_byte(pattern, *text++);
        if (pattern != NULL) continue;
        if (after_star == NULL) return false;
        pattern = after_star;
        text = ++star_took_until;
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
