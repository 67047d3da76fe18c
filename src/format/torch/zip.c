#include "format/torch/zip.h"

#include "format/scope.h"
#include "format/torch/metadata.h"
#include "format/torch/storage_record.h"

static bool fits(const record_names *names) {
    return has_record(names, "data.pkl") && !has_record(names, "constants.pkl") &&
           (has_record(names, "version") || has_record(names, ".data/version") || has_record(names, "data/0") ||
            names->is_salvaged);
}

static void read_torch_zip(session *s, archive *a, parsed_file *out) {
    storage_folder storages;
    scope checkpoint = session_scope(s);
    checkpoint.resolve = resolve_in_folder;
    checkpoint.format = &storages;
    read_checkpoint_metadata(s, a, out);
    if (storage_folder_start(s, a, "data/", &storages)) out->root = archive_pickle(s, a, SPAN("data.pkl"), &checkpoint);
}

const archive_format torch_zip_format = {"torch-zip", fits, read_torch_zip, .marks_folder = true};
