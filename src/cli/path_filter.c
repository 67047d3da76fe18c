#include "cli/path_filter.h"

#include <stdio.h>

#include "cli/paths.h"
#include "cli/pattern.h"

/* No system opens a longer path for tongs, even one whose characters take three bytes each. */
enum { MOST_BYTES = 3 * 4096 };

/* Patterns and paths are compared with one kind of separator. */
static void copy_with_slashes(char copy[MOST_BYTES], const char *path) {
    (void)snprintf(copy, MOST_BYTES, "%s", path);
    for (char *at = copy; *at != '\0'; at++)
        if (is_path_separator(*at)) *at = '/';
}

static const char *without_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/') path += 1 + strspn(path + 1, "/");
    return path;
}

/* The usual spellings of other tools work too: a slash at the end, and two stars for any folders at the start. */
static bool matches(const char *given, const char *path, const char *beneath) {
    char pattern[MOST_BYTES];
    copy_with_slashes(pattern, given);
    size_t size = strlen(pattern);
    if (size > 1 && pattern[size - 1] == '/') pattern[size - 1] = '\0';
    const char *slash = strrchr(path, '/');
    if (strchr(pattern, '/') == NULL) return pattern_matches(pattern, slash != NULL ? slash + 1 : path);
    const char *wanted = without_dot(pattern);
    if (strncmp(wanted, "**/", 3) == 0 && pattern_matches(wanted + 3, without_dot(beneath))) return true;
    return pattern_matches(wanted, without_dot(path)) || pattern_matches(wanted, beneath);
}

static bool matches_any(const flag_values *patterns, const char *path, const char *beneath) {
    if (patterns->count == 0) return false;
    char whole[MOST_BYTES], end[MOST_BYTES];
    copy_with_slashes(whole, path);
    copy_with_slashes(end, beneath);
    for (size_t i = 0; i < patterns->count; i++)
        if (matches(patterns->words[i], whole, end)) return true;
    return false;
}

const char *filter_folder(const request *r, const char *path, const char *beneath) {
    return matches_any(&r->excludes, path, beneath) ? "it matches --exclude" : NULL;
}

const char *filter_file(const request *r, const char *path, const char *beneath) {
    if (r->includes.count > 0 && !matches_any(&r->includes, path, beneath)) return "it matches no --include";
    return filter_folder(r, path, beneath);
}
