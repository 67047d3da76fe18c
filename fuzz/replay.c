/* Runs a fuzz target once on each given file, and on each file below each given folder, without a fuzzing engine. */
#define _POSIX_C_SOURCE 200809L

#include <dirent.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool fail(const char *path) {
    perror(path);
    return false;
}

/* The buffer has the input's exact size, so that a sanitizer sees a read past its end. */
static bool replay_file(const char *path, size_t size) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) return fail(path);
    uint8_t *data = malloc(size > 0 ? size : 1);
    bool loaded = data != NULL && fread(data, 1, size, file) == size;
    fclose(file);
    if (loaded) {
        fprintf(stderr, "%s\n", path); /* the last one named is the one that crashed */
        LLVMFuzzerTestOneInput(data, size);
    }
    free(data);
    return loaded || fail(path);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the corpus's folders */
static bool replay(const char *path, size_t *count) {
    struct stat status;
    if (stat(path, &status) != 0) return fail(path);
    if (!S_ISDIR(status.st_mode)) {
        ++*count;
        return replay_file(path, (size_t)status.st_size);
    }
    DIR *folder = opendir(path);
    if (folder == NULL) return fail(path);
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[0] == '.') continue;
        char child[4096];
        ok = snprintf(child, sizeof child, "%s/%s", path, entry->d_name) < (int)sizeof child && replay(child, count);
    }
    closedir(folder);
    return ok;
}

int main(int argc, char **argv) {
    size_t count = 0;
    if (setenv("TONGS_FUZZ_THOROUGH", "1", 1) != 0) return EXIT_FAILURE; /* see support/depth.h */
    for (int i = 1; i < argc; i++)
        if (!replay(argv[i], &count)) return EXIT_FAILURE;
    if (count == 0) {
        fprintf(stderr, "no input to replay\nusage: %s FILE_OR_FOLDER...\n", argv[0]);
        return EXIT_FAILURE;
    }
    printf("%zu inputs replayed\n", count);
    return EXIT_SUCCESS;
}
