#include "cli/opening.h"

#include "cli/console.h"
#include "cli/progress.h"

tongs_document *open_operand(const request *r, const char *operand) {
    const char *path = input_path(operand);
    tongs_options options = r->options;
    progress bar;
    progress_share share;
    progress_start(&bar, "opening");
    progress_share_start(&share, &bar, path, &options);
    bar.total = share.size;
    tongs_document *document;
    tongs_error error = {0};
    tongs_status status = tongs_open_path(path, &options, &document, &error);
    progress_finish(&bar);
    if (status != TONGS_OK) refuse_with(operand, &error);
    return document;
}
