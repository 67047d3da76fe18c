#include "cli/flags.h"

enum {
    FOR_LOADING = FOR_ALL & ~FOR_SCAN,
    FOR_PRINTING = FOR_LS | FOR_SHOW | FOR_GRAPH | FOR_RECORDS | FOR_DIFF,
    FOR_CHOOSING = FOR_LS | FOR_SHOW | FOR_CONVERT | FOR_DIFF,
    FOR_SELECTING = FOR_LS | FOR_CONVERT | FOR_DIFF
};

#define FIELD(name) offsetof(request, name)

static const flag flags[] = {
    {"json", NULL, FLAG_SWITCH, FIELD(json), FOR_ALL & ~FOR_CAT, "print JSON"},
    {"sarif", NULL, FLAG_SWITCH, FIELD(sarif), FOR_SCAN, "print SARIF 2.1.0, for code scanning"},
    {"fail-on", "unknown|dangerous", FLAG_CHOICE, FIELD(fail_on), FOR_SCAN,
     "the least verdict that fails; an invalid file always does (unknown)"},
    {"files-from", "FILE", FLAG_TEXT, FIELD(files_from), FOR_SCAN,
     "also scan the paths in FILE, one a line; - is standard input"},
    {"jobs", "N", FLAG_NUMBER, FIELD(jobs), FOR_SCAN, "files to scan at once, each with its own limits (one a core)"},
    {"checksum", NULL, FLAG_SWITCH, FIELD(checksum), FOR_LS,
     "read each tensor, and show the CRC-32 of its dense bytes"},
    {"stats", NULL, FLAG_SWITCH, FIELD(stats), FOR_LS,
     "read each tensor, and show its range, its mean, and how many values are NaN or infinite"},
    {"offsets", NULL, FLAG_SWITCH, FIELD(offsets), FOR_LS, "show where each tensor starts in the file"},
    {"details", NULL, FLAG_SWITCH, FIELD(details), FOR_SHOW, "show what the format keeps beside the saved object"},
    {"only", "GLOB", FLAG_TEXT, FIELD(only), FOR_GRAPH, "keep the classes that match, with * and ?"},
    {"dot", NULL, FLAG_SWITCH, FIELD(dot), FOR_GRAPH, "print for Graphviz"},
    {"callables", NULL, FLAG_SWITCH, FIELD(callables), FOR_GRAPH, "add functions and classes as nodes"},
    {"primitives", NULL, FLAG_SWITCH, FIELD(primitives), FOR_GRAPH, "add numbers, text, bytes and tensors as nodes"},
    {"atol", "NUMBER", FLAG_REAL, FIELD(atol), FOR_DIFF, "values this near each other count as the same (0)"},
    {"to", "safetensors|torch", FLAG_CHOICE, FIELD(to), FOR_CONVERT, "the format to write (safetensors)"},
    {"dtype", "float32|float16|bfloat16", FLAG_CHOICE, FIELD(cast), FOR_CONVERT,
     "cast floating-point tensors, as PyTorch does"},
    {"max-shard-size", "SIZE", FLAG_NUMBER, FIELD(max_shard_size), FOR_CONVERT,
     "make OUT a folder of shards of this size, such as 5G, with their index"},
    {"tied", "each|once", FLAG_CHOICE, FIELD(tied), FOR_CONVERT, "write a tied weight under each name, or once (each)"},
    {"keep-values", NULL, FLAG_SWITCH, FIELD(keep_values), FOR_CONVERT, "store the other values as JSON in the header"},
    {"strict", NULL, FLAG_SWITCH, FIELD(strict), FOR_CONVERT, "make each warning an error, and write nothing"},
    {"force", NULL, FLAG_SWITCH, FIELD(force), FOR_CONVERT, "replace the output if it exists"},
    {"skip-unwritable", NULL, FLAG_SWITCH, FIELD(skip_unwritable), FOR_CONVERT,
     "leave out, and name, tensors that safetensors cannot hold"},
    {"key", "PATH", FLAG_TEXT, FIELD(options.key), FOR_CHOOSING,
     "start at this dotted path, and drop it from the names"},
    {"state-dict", NULL, FLAG_SWITCH, FIELD(state_dict), FOR_CHOOSING,
     "of a model, keep only parameters and persistent buffers"},
    {"include", "GLOB", FLAG_LIST, FIELD(includes), FOR_SELECTING,
     "keep only tensors whose names match, with *, ? and [...]"},
    {"exclude", "GLOB", FLAG_LIST, FIELD(excludes), FOR_SELECTING, "leave out tensors whose names match"},
    {"rename", "OLD=NEW", FLAG_LIST, FIELD(renames), FOR_SELECTING, "then replace OLD wherever a name has it"},
    {"salvage", NULL, FLAG_SWITCH, FIELD(salvage), FOR_SALVAGING,
     "give what is whole in a damaged file, name what is lost, and exit with 1"},
    {"safe-only", NULL, FLAG_SWITCH, FIELD(safe_only), FOR_LOADING, "refuse a file whose verdict is not safe"},
    {"allow", "NAME", FLAG_RULE, 0, FOR_ALL, "trust module.name, or plain loading in module.* or package.**"},
    {"instantiate", "NAME", FLAG_RULE, 0, FOR_ALL, "trust only plain loading of the class module.name"},
    {"deny", "NAME", FLAG_RULE, 0, FOR_ALL, "treat module.name or module.* as dangerous"},
    {"policy", "FILE", FLAG_POLICY, 0, FOR_ALL, "read lines of allow, instantiate or deny, and a NAME"},
    {"no-libraries", NULL, FLAG_SWITCH, FIELD(no_libraries), FOR_ALL,
     "vouch only for Python, PyTorch, NumPy and joblib"},
    {"follow-links", NULL, FLAG_SWITCH, FIELD(follow_links), FOR_ALL, "follow links inside an unzipped checkpoint"},
    {"color", "auto|always|never", FLAG_CHOICE, FIELD(colour), FOR_SCAN | (FOR_PRINTING & ~FOR_DIFF),
     "auto colours a terminal, unless NO_COLOR is set (auto)"},
    {"help", NULL, FLAG_SWITCH, FIELD(help), FOR_ALL, "print this help"},

    {"max-memory", "SIZE", FLAG_NUMBER, FIELD(options.max_memory), FOR_ALL, "memory held at once (1G)"},
    {"max-work", "N", FLAG_NUMBER, FIELD(options.max_work), FOR_ALL, "steps beyond those that the size earns (64M)"},
    {"max-expansion", "SIZE", FLAG_NUMBER, FIELD(options.max_expansion), FOR_ALL,
     "extra bytes from decompression or strides (256M)"},
    {"max-nesting", "N", FLAG_NUMBER, FIELD(options.max_nesting), FOR_ALL, "files inside files (8)"},
    {"max-records", "N", FLAG_NUMBER, FIELD(options.max_records), FOR_ALL, "records in an archive or folder (2M)"},
    {"max-dimensions", "N", FLAG_NUMBER, FIELD(options.max_dimensions), FOR_ALL, "dimensions of a tensor (64)"},
    {"max-name", "SIZE", FLAG_NUMBER, FIELD(options.max_name), FOR_ALL, "bytes in a tensor's name (4K)"},
    {"max-findings", "N", FLAG_NUMBER, FIELD(options.max_findings), FOR_ALL,
     "findings kept, and as many imports (10000)"},
    {"max-output", "SIZE", FLAG_NUMBER, FIELD(max_output), FOR_PRINTING, "bytes printed (3/8 of --max-memory)"},
};

bool flag_is_limit(const flag *f) { return strncmp(f->name, "max-", 4) == 0 && f->field != FIELD(max_shard_size); }

const flag *flag_at(size_t index) { return index < sizeof flags / sizeof *flags ? &flags[index] : NULL; }
