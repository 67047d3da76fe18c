/* The patterns of --include and --exclude, alike on every platform. */
#ifndef TONGS_CLI_PATTERN_H
#define TONGS_CLI_PATTERN_H

#include <stdbool.h>

/* Whether all of `text` matches, byte by byte. `*` stands for any bytes, `?` for one, and a set such as `[a-c_]` for
 * one of its members, or with `!` or `^` in front for one of the others. Nothing escapes, and a `[` that opens no set
 * stands for itself. The pattern is tried once at most from each byte of the text. */
bool pattern_matches(const char *pattern, const char *text);

#endif
