#include "format/opened_input.h"

#include "container/directory.h"
#include "source/file.h"

static void release_input(void *thing) {
    const opened_input *opened = thing;
    source_release(opened->file);
    container_release(opened->folder);
}

bool inputs_add(const opened_input **list, heap *h, opened_input opened, tongs_error *error) {
    opened_input *added = arena_alloc(&h->arena, sizeof *added, error);
    if (added == NULL) return false;
    *added = (opened_input){.earlier = *list};
    if (opened.file != NULL) added->file = source_retain(opened.file);
    if (opened.folder != NULL) added->folder = container_retain(opened.folder);
    if (!heap_own(h, added, release_input, error)) return false;
    *list = added;
    return true;
}

bool inputs_are_unchanged(const opened_input *list, tongs_error *error) {
    for (; list != NULL; list = list->earlier) {
        if (list->file != NULL && !source_is_unchanged(list->file, error)) return false;
        if (list->folder != NULL && !directory_is_unchanged(list->folder, error)) return false;
    }
    return true;
}
