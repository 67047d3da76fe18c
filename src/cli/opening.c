#include "cli/opening.h"

#include "cli/console.h"
#include "cli/progress.h"

tongs_document *open_quietly(tongs_options options, const char *operand, tongs_error *error) {
    const char *path = input_path(operand);
    progress bar;
    progress_share share;
    progress_start(&bar, "opening");
    progress_share_start(&share, &bar, path, &options);
    bar.total = share.size;
    tongs_document *document;
    (void)tongs_open_path(path, &options, &document, error);
    progress_finish(&bar);
    return document;
}

tongs_document *open_operand(const request *r, const char *operand) {
    tongs_error error = {0};
    tongs_document *document = open_quietly(r->options, operand, &error);
    if (document == NULL) refuse_with(operand, &error);
    return document;
}
