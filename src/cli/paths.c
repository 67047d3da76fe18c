#include "cli/paths.h"

#include <stdlib.h>
#include <string.h>

bool is_path_separator(char c) { return c != '\0' && strchr(PATH_SEPARATORS, c) != NULL; }

size_t path_folder_size(const char *path) {
    size_t size = strlen(path);
    while (size > 0 && !is_path_separator(path[size - 1])) size--;
#ifdef _WIN32
    if (size == 0 && path[0] != '\0' && path[1] == ':') return 2;
#endif
    return size;
}

char *copy_of(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

char *path_join(const char *folder, const char *name) {
    size_t length = strlen(folder), size = length + strlen(name) + 2, outer = path_folder_size(folder);
    const char *separator = outer > 0 && is_path_separator(folder[outer - 1]) ? folder + outer - 1 : PATH_SEPARATORS;
    char *path = malloc(size);
    if (path != NULL) (void)snprintf(path, size, "%s%.*s%s", folder, outer < length, separator, name);
    return path;
}

char *path_parent(const char *path) {
    char *parent = copy_of(path);
    if (parent == NULL) return NULL;
    for (size_t size = strlen(parent); size > 1 && is_path_separator(parent[size - 1]);) parent[--size] = '\0';
    size_t size = path_folder_size(parent);
    parent[size] = '\0';
    if (size > 0) return parent;
    free(parent);
    return copy_of(".");
}

bool path_is(const char *path, path_kind kind) {
    path_facts facts;
    return system_look(path, true, &facts) && facts.kind == kind;
}

bool can_be_read_again(const char *operand) {
    return strcmp(operand, "-") != 0 && (path_is(operand, PATH_FILE) || path_is(operand, PATH_FOLDER));
}
