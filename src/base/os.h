/* Every call to the operating system. A port implements this header in one file. Failures are TONGS_E_IO. */
#ifndef TONGS_BASE_OS_H
#define TONGS_BASE_OS_H

#include "base/error.h"

/* Fills a hash key with bytes that a file's author cannot guess. */
void os_entropy(uint64_t words[2]);

/* A clock that never goes back. */
uint64_t os_milliseconds(void);

/* A hint that all of a block is about to be written: one call for its pages costs less than a fault for each. */
void os_prepare_pages(void *block, size_t size);

/* It must not be moved once it is initialised, nor locked twice by one thread. */
typedef union os_mutex {
    unsigned char room[64];
    widest_scalar alignment;
} os_mutex;

void os_mutex_init(os_mutex *mutex);
void os_mutex_destroy(os_mutex *mutex);
void os_mutex_lock(os_mutex *mutex);
void os_mutex_unlock(os_mutex *mutex);

bool os_is_separator(char c);
/* The length of all but the last step of a path, with the separator or the drive that ends it. */
size_t os_folder_size(const char *path);

typedef enum os_file_kind { OS_MISSING, OS_FILE, OS_FOLDER, OS_OTHER } os_file_kind;

/* What `folder`/`name` is, or `folder` itself if `name` is NULL. It follows links, and allocates nothing. */
os_file_kind os_kind_of(const char *folder, const char *name);

typedef struct os_facts {
    os_file_kind kind;
    bool is_pipe; /* one sort of OS_OTHER */
    uint64_t size;
    uint64_t identity[2]; /* equal for two names of one file */
    uint64_t modified;    /* in nanoseconds, and only to be compared for equality */
} os_facts;

/* Whether two looks found the same file, with no write between them that the system has noted. */
static inline bool os_facts_agree(const os_facts *a, const os_facts *b) {
    return a->identity[0] == b->identity[0] && a->identity[1] == b->identity[1] && a->size == b->size &&
           a->modified == b->modified;
}

/* An open file or folder. */
typedef struct os_file {
    intptr_t handle;
#ifdef __wasi__
    bool is_lent; /* by the caller, so it is not closed */
#endif
} os_file;

/* Opens whatever `path` names, following links. It never waits, even for a pipe or a device. */
bool os_open(const char *path, os_file *file, os_facts *facts, tongs_error *error);
/* The same, of what a descriptor of the caller's has open. That descriptor is left as it is. */
bool os_open_descriptor(int descriptor, os_file *file, os_facts *facts, tongs_error *error);
/* Makes an empty file in `folder` that has no name, and is gone once it is closed. */
bool os_open_temporary(const char *folder, os_file *file, tongs_error *error);
/* Opens a folder, only to reach what is inside it. */
bool os_open_folder(const char *path, os_file *folder, tongs_error *error);
/* The same as os_open, beneath `folder`. The steps of `path` are parted by `/`, and none can name a device, a drive or
 * a stream. Unless `follow_links`, a link at any step is an error. */
bool os_open_inside(os_file folder, const char *path, bool follow_links, os_file *file, os_facts *facts,
                    tongs_error *error);
void os_close(os_file file);
bool os_facts_of(os_file file, os_facts *facts, tongs_error *error);

/* A link that is not followed, or that leads nowhere, is OS_OTHER. */
bool os_facts_inside(os_file folder, const char *name, bool follow_links, os_facts *facts, tongs_error *error);
/* Calls `visit` with each name in the folder but `.` and `..`, until it fails. */
typedef bool os_visitor(void *context, const char *name, tongs_error *error);
bool os_list(os_file folder, os_visitor *visit, void *context, tongs_error *error);

/* Reads exactly `size` bytes; a file that ends first is an error. Safe across threads. */
bool os_read_at(os_file file, uint64_t offset, void *into, size_t size, tongs_error *error);
/* Gives the next bytes of a pipe, `size` at most, or sets `*has_ended`. It does neither if a signal comes, or nothing
 * within `patience` milliseconds. By then, a named pipe that no writer has opened counts as ended. */
bool os_read_next(os_file pipe, void *into, size_t size, unsigned patience, size_t *given, bool *has_ended,
                  tongs_error *error);
bool os_append(os_file temporary, const void *data, size_t size, tongs_error *error);

/* A read-only mapping of the first `size` bytes that outlives `file`, or NULL if the system refuses. Only the bytes
 * that the file holds may be touched. */
const uint8_t *os_map(os_file file, size_t size);
void os_unmap(const uint8_t *bytes, size_t size);

#endif
