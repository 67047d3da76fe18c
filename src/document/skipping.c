/* Which files a gate passes over. Only its content can excuse a file; its name can only take the excuse away. */
#include "base/os.h"
#include "report/report.h"

enum { LONGEST_NAME = 255 };

/* The last steps of a path. Those that it lacks are empty. */
typedef struct place {
    span name, folder;
    bool is_in_snapshot, is_in_no_exist; /* two folders of a Hugging Face cache */
    char lowered[LONGEST_NAME];
    size_t lowered_size; /* the end of the name in lower case, without an ending of compression */
} place;

static span lowered(const place *p) { return (span){p->lowered, p->lowered_size}; }
static bool is_among(span word, const char *words) { return word.size > 0 && span_among(word, words); }

/* Without its dot; empty if there is none. */
static span ending_of(span name) {
    size_t start = name.size;
    while (start > 0 && name.data[start - 1] != '.') start--;
    return span_after(name, start > 0 ? start : name.size);
}

static span cut_step(span *rest) {
    span step = {rest->data, 0};
    while (step.size < rest->size && !os_is_separator(step.data[step.size])) step.size++;
    *rest = span_after(*rest, step.size + 1);
    return step;
}

static place place_of(const char *path) {
    place p = {.name = SPAN(""), .folder = SPAN("")};
    for (span rest = span_of(path); rest.size > 0;) {
        /* Each has a folder for every commit, which holds the files. */
        p.is_in_snapshot = p.is_in_snapshot || span_is(p.folder, "snapshots");
        p.is_in_no_exist = p.is_in_no_exist || span_is(p.folder, ".no_exist");
        p.folder = p.name;
        p.name = cut_step(&rest);
    }
    span tail = span_after(p.name, p.name.size - (size_t)smaller(p.name.size, LONGEST_NAME));
    for (size_t i = 0; i < tail.size; i++)
        p.lowered[i] = (char)(tail.data[i] >= 'A' && tail.data[i] <= 'Z' ? tail.data[i] - 'A' + 'a' : tail.data[i]);
    p.lowered_size = tail.size;
    span ending = ending_of(lowered(&p));
    if (is_among(ending, "gz bz2 xz lzma lz4 zst z zip")) p.lowered_size -= ending.size + 1;
    return p;
}

/* The endings of formats that tongs reads, and which therefore promise content that it knows. */
static bool promises_checkpoint(const place *p) {
    span name = lowered(p), ending = ending_of(name);
    if (span_is(ending, "bin")) return span_contains(name, SPAN("pytorch"));
    if (span_is(ending, "tar")) return span_ends(name, SPAN(".pth.tar")) || span_ends(name, SPAN(".pt.tar"));
    /* Python's own lists of paths have this ending too. */
    if (span_is(ending, "pth")) return !span_among(p->folder, "site-packages dist-packages");
    return is_among(ending, "pt ptl pt2 ckpt safetensors pkl pickle joblib dill npy npz distcp nemo mar");
}

/* Files with the other endings may hold any bytes, but not text and not none. */
static bool promises_weights(const place *p) {
    return promises_checkpoint(p) || is_among(ending_of(lowered(p)), "bin onnx gguf h5 hdf5 keras tflite msgpack");
}

static bool promises_shards(const place *p) {
    return span_ends(lowered(p), SPAN(".bin.index.json")) || span_ends(lowered(p), SPAN(".safetensors.index.json"));
}

bool tongs_is_named_as_weights(const char *path) {
    place p = place_of(path);
    return promises_weights(&p);
}

static bool breaks_promise(excuse content, const char *path) {
    place p = place_of(path);
    switch (content) {
    /* The cache notes with an empty file that the hub has none of that name. */
    case EXCUSE_EMPTY: return (promises_weights(&p) || promises_shards(&p)) && !p.is_in_no_exist;
    /* macOS keeps the attributes of a file in another, whose name starts so. */
    case EXCUSE_DATA: return promises_checkpoint(&p) && !span_starts(p.name, SPAN("._"));
    /* A snapshot has only the files that someone asked for. */
    case EXCUSE_LONE_INDEX:
        return promises_weights(&p) || (span_ends(lowered(&p), SPAN(".index.json")) && !p.is_in_snapshot);
    default: return promises_weights(&p) || promises_shards(&p);
    }
}

const char *tongs_report_skip_reason(const tongs_report *report, const char *path, unsigned flags) {
    bool skips_others = (flags & TONGS_WALK_SKIP_OTHER_FORMATS) != 0;
    if (report->excuse == EXCUSE_NONE) return NULL;
    if (report->excuse == EXCUSE_OTHER_FORMAT) return skips_others ? report->excused_as : NULL;
    if (path == NULL || ((flags & TONGS_WALK_NAMED_FILE) != 0 && !skips_others)) return NULL;
    return breaks_promise(report->excuse, path) ? NULL : report->excused_as;
}
