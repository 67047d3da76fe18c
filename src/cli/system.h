/* Every call that the command makes to the operating system. A port implements this header in one file.
 * Paths and words are UTF-8. A function that fails sets errno, perhaps to a number that only system_reason knows. */
#ifndef TONGS_CLI_SYSTEM_H
#define TONGS_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* ---- The process ---- */

#ifdef _WIN32
#define PATH_SEPARATORS "\\/" /* the first is the usual one */
/* The words of the command line, which last as long as the process. NULL if memory runs out. */
char **system_words(int count, wchar_t **wide);
#else
#define PATH_SEPARATORS "/"
#endif

/* Makes the standard streams carry bytes unchanged, and a closed pipe end the process quietly. */
void system_prepare(void);
/* A hint that memory which is freed will soon be asked for again, as for one file after another. */
void system_keep_freed_memory(void);

enum { REASON_BYTES = 256 };
/* The words for a value of errno, which may be kept in `room`. */
const char *system_reason(int number, char room[REASON_BYTES]);

/* A clock that never goes back. */
uint64_t system_milliseconds(void);
/* Differs between processes that run at once, where the system has such a number. */
unsigned long system_process_number(void);
/* NULL if there is none. */
const char *system_temporary_folder(void);

/* From now on, a signal or Ctrl-C that ends the process first calls `undo`. That may use only atomics, and the
 * functions below that remove. It replaces any earlier one. */
void system_on_interrupt(void (*undo)(void));
/* `undo` does not run between these two, which do not nest. Call them only while no other thread runs. */
void system_hold_interrupts(void);
void system_release_interrupts(void);

/* ---- Standard streams ---- */

typedef enum system_stream { STREAM_OUTPUT = 1, STREAM_ERRORS = 2 } system_stream;

/* Writes all the bytes. One thread at a time may use a stream. */
bool system_print(system_stream stream, const char *data, size_t size);
bool system_is_terminal(system_stream stream);
/* Returns false unless it is a terminal that obeys escape sequences. `columns` is 0 if it does not tell its width. */
bool system_terminal_width(system_stream stream, size_t *columns);

/* ---- Looking at files ---- */

typedef enum path_kind { PATH_FILE, PATH_FOLDER, PATH_LINK, PATH_OTHER } path_kind;

typedef struct path_facts {
    path_kind kind;
    uint64_t size;
    uint64_t identity[2]; /* of a file or a folder; equal for two names of one */
} path_facts;

/* errno is ENOENT if nothing is there, and ELOOP for links that lead in a circle. */
bool system_look(const char *path, bool follows_links, path_facts *facts);
/* The absolute path without links of something that exists, for the caller to free. */
char *system_real_path(const char *path);
/* For reading bytes. */
FILE *system_open_input(const char *path);

/* Calls `visit` with each name in the folder but `.` and `..`, and fails as soon as that does. `is_file` is set if the
 * listing itself shows a regular file. */
typedef bool system_visitor(void *user, const char *name, bool is_file);
bool system_list(const char *path, system_visitor *visit, void *user);
/* The same with the names that the wildcards in a path's last step stand for, where the shell leaves those to programs.
 * It fails for any other path. */
bool system_expand(const char *path, system_visitor *visit, void *user);
/* Fails for a name that, at the end of a folder's path, would mean anything but that folder's entry of that name. */
bool system_check_name(const char *name);

/* ---- Writing files ---- */

/* A file that is open for writing, or a folder. */
typedef intptr_t system_handle;
#define NO_HANDLE ((system_handle)-1)

/* errno is EEXIST if the path is taken. */
system_handle system_create(const char *path);
/* Makes a file in `folder` that has no name, if the system can, and gives such a file a name that is not taken. */
system_handle system_create_nameless(const char *folder);
bool system_give_name(system_handle nameless, const char *path);
/* Lets just those use the file who may use the one at `model`, as far as the system allows. */
void system_copy_permissions(system_handle file, const char *model);
/* With a file's room reserved, a full disk shows before the work is done, and the writes go faster. It fails only for
 * lack of room. */
bool system_reserve(system_handle file, uint64_t size);
/* Any thread may write. */
bool system_write(system_handle file, uint64_t offset, const void *data, size_t size);
/* Fails for a write that a network file system would otherwise report only on closing. */
bool system_confirm_writes(system_handle file);
bool system_close(system_handle file);
/* In one step, and even if the file is open. Without `replaces`, errno is EEXIST if `to` is taken, and the file may
 * keep its old name too. */
bool system_rename(const char *from, const char *to, bool replaces);
bool system_remove(const char *path);

/* errno is EEXIST if the path is taken. */
bool system_make_folder(const char *path);
/* Replaces at most an empty folder; errno is EEXIST or ENOTEMPTY if anything else is there. */
bool system_rename_folder(const char *from, const char *to);
bool system_remove_folder(const char *path);

/* A folder, to reach the files in it by their names. None of these leaves a file open. */
system_handle system_open_folder(const char *path);
void system_close_folder(system_handle folder);
bool system_create_inside(system_handle folder, const char *name, uint64_t reserved);
bool system_write_inside(system_handle folder, const char *name, uint64_t offset, const void *data, size_t size);
bool system_move_inside(system_handle from, system_handle to, const char *name);
bool system_remove_inside(system_handle folder, const char *name);

/* ---- Threads ---- */

/* Holds an object of the system's, which must not be moved while it is in use. */
typedef union system_room {
    unsigned char bytes[64];
    uint64_t alignment;
} system_room;

typedef struct system_thread {
    system_room room;
    void (*work)(void *shared);
    void *shared;
} system_thread;

typedef struct system_mutex {
    system_room room;
} system_mutex;

typedef struct system_condition {
    system_room room;
} system_condition;

enum { THREAD_STACK_BYTES = 4 << 20 };

/* The cores that this process may use, or 0 if that is unknown. */
size_t system_cores(void);
/* The caller sets `work` and `shared`. */
bool system_thread_start(system_thread *thread);
void system_thread_join(system_thread *thread);

void system_mutex_init(system_mutex *mutex);
void system_mutex_destroy(system_mutex *mutex);
void system_mutex_lock(system_mutex *mutex);
void system_mutex_unlock(system_mutex *mutex);

void system_condition_init(system_condition *condition);
void system_condition_destroy(system_condition *condition);
void system_condition_wait(system_condition *condition, system_mutex *mutex);
void system_condition_signal(system_condition *condition);

#endif
