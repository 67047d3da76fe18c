#define _POSIX_C_SOURCE 200809L

#include "cli/path_filter.h"

#include <fnmatch.h>
#include <stdio.h>

enum { MOST_PATTERN_BYTES = 4096 };

static const char *without_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/') path += 1 + strspn(path + 1, "/");
    return path;
}

static bool fits(const char *pattern, const char *text) { return fnmatch(pattern, text, FNM_NOESCAPE) == 0; }

/* The usual spellings of other tools work too: a slash at the end, and two stars for any folders at the start. */
static bool matches(const char *given, const char *path, const char *beneath) {
    char pattern[MOST_PATTERN_BYTES];
    (void)snprintf(pattern, sizeof pattern, "%s", given);
    size_t size = strlen(pattern);
    if (size > 1 && pattern[size - 1] == '/') pattern[size - 1] = '\0';
    const char *slash = strrchr(path, '/');
    if (strchr(pattern, '/') == NULL) return fits(pattern, slash != NULL ? slash + 1 : path);
    const char *wanted = without_dot(pattern);
    if (strncmp(wanted, "**/", 3) == 0 && fits(wanted + 3, without_dot(beneath))) return true;
    return fits(wanted, without_dot(path)) || fits(wanted, beneath);
}

static bool matches_any(const flag_values *patterns, const char *path, const char *beneath) {
    for (size_t i = 0; i < patterns->count; i++)
        if (matches(patterns->words[i], path, beneath)) return true;
    return false;
}

const char *filter_folder(const request *r, const char *path, const char *beneath) {
    return matches_any(&r->excludes, path, beneath) ? "it matches --exclude" : NULL;
}

const char *filter_file(const request *r, const char *path, const char *beneath) {
    if (r->includes.count > 0 && !matches_any(&r->includes, path, beneath)) return "it matches no --include";
    return filter_folder(r, path, beneath);
}
