#include "format/examine.h"

#include "container/tar_header.h"
#include "format/git_object.h"
#include "format/hiding_places.h"
#include "format/json/search.h"
#include "format/json/tokenizer.h"
#include "format/nested.h"
#include "format/numpy/npy.h"
#include "format/pickle_sequence.h"
#include "format/safetensors.h"
#include "format/tar_file.h"
#include "format/torch/stream.h"
#include "format/zip_file.h"
#include "pickle/collection.h"
#include "source/unpack.h"

/* liblzma and libzstd ask the system for a whole dictionary, however short the stream. */
enum { STEPS_PER_FILE = 100, STEPS_PER_DICTIONARY = 2000, STEPS_PER_SKIPPED_FRAME = 100 };

typedef struct examination {
    session *session;
    extent bytes;
    span head;
    parsed_file *foremost;
    bool is_outranked; /* some framing makes it unlikely to be a pickle */
    extent unpacked;   /* what it decompresses to, once that has been judged */
} examination;

static void examine_as_anything(session *s, extent bytes, expectation expected, parsed_file *out);

/* The first format that is found is the foremost. A second means that two loaders would see different things. */
static void take(examination *e, const parsed_file *found) {
    if (found->format == NULL) return;
    if (e->foremost->format == NULL)
        *e->foremost = *found;
    else
        report_note(e->session->report, RULE_AMBIGUOUS, 0, NULL, "the file is valid both as %s and as %s",
                    e->foremost->format, found->format);
    e->is_outranked = true;
}

/* A file that only wraps something unrecognised is described by that. */
static void take_guess(examination *e, const parsed_file *inner) {
    if (inner->format != NULL || e->foremost->format != NULL) return;
    e->foremost->guess = inner->guess;
    if (inner->has_bare_import) e->foremost->has_bare_import = true;
}

static void try_zip(examination *e) {
    parsed_file found = {0};
    if (starts_as_zip(e->head)) read_zip(e->session, e->bytes, &found);
    take(e, &found);
}

static void try_tar(examination *e) {
    parsed_file found = {0};
    if (e->head.size == TAR_BLOCK && tar_is_header((const uint8_t *)e->head.data))
        read_tar(e->session, e->bytes, &found);
    take(e, &found);
}

static void try_safetensors(examination *e) {
    session *s = e->session;
    if (!is_safetensors(s, e->bytes, e->head)) return;
    parsed_file found = {.format = "safetensors", .end = e->bytes.size};
    tongs_error error;
    if (s->keeps_values)
        session_check(
            s, list_push(s->heap, &found.safetensors, make_outside(s->heap, TONGS_BYTES, e->bytes, &error), &error),
            &error);
    take(e, &found);
}

/* Python reads less of a padded xz file than xz does. Most formats are read from the front, so their start was judged
 * with the whole. A zip is found from the end, and could lie beneath more compression. */
static void examine_before_padding(session *s, const unpacked *inner) {
    if (inner->python_size == inner->source->size) return;
    extent bytes = extent_part(source_whole(inner->source), 0, inner->python_size);
    char start[32];
    span head = {start, (size_t)smaller(bytes.size, sizeof start)};
    tongs_error error;
    if (!session_check(s, extent_read(bytes, 0, start, head.size, &error), &error)) return;
    if (codec_detect(head) != CODEC_NONE || starts_as_skippable_frame(head))
        report_note(s->report, RULE_AMBIGUOUS, bytes.size, NULL,
                    "Python stops at the xz file's padding, inside data that is compressed again");
    heap aside, *outer = session_step_aside(s, &aside);
    read_trailing_zip(s, bytes, bytes.size, (extent){0}, &(parsed_file){0});
    session_step_back(s, outer);
}

/* NOLINTNEXTLINE(misc-no-recursion): session_descend bounds the depth */
static void try_compression(examination *e, codec c, certainty expected) {
    session *s = e->session;
    if (c == CODEC_NONE) return;
    unpacked inner;
    tongs_error error;
    if ((c == CODEC_XZ || c == CODEC_LZMA || c == CODEC_ZSTD) &&
        !session_check(s, budget_work(s->budget, STEPS_PER_DICTIONARY, &error), &error))
        return;
    /* Numbers are excused for starting like a stream, but not like gzip: Python passes over damage in its headers that
     * stops zlib, and would read on where nothing was judged. */
    bool is_numbers =
        expected == ALSO_SOMETHING_ELSE || (e->is_outranked && strcmp(e->foremost->format, "safetensors") == 0);
    bool may_be_chance = (is_numbers && c != CODEC_GZIP) || codec_magic_is_weak(c);
    if (!unpack_measured(e->bytes, c, &inner, &error)) {
        session_check(s, is_numbers && error.status == TONGS_E_UNSUPPORTED, &error);
        return;
    }
    bool is_damaged = inner.damage.status != TONGS_OK;
    if (!session_check(s, heap_own_source(s->heap, inner.source, &error), &error)) return;
    if (!may_be_chance) session_check(s, !is_damaged, &inner.damage);
    if ((may_be_chance && is_damaged && inner.source->size == 0) || !session_descend(s)) return;
    parsed_file found;
    bool is_outranked = e->is_outranked || expected == ALSO_SOMETHING_ELSE;
    certainty inside = is_outranked ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE;
    extent content = source_whole(inner.source);
    if (c == CODEC_ZLIB && !is_damaged) session_check(s, skip_git_header(&content, &error), &error);
    span name = s->name;
    s->name = SPAN(""); /* it leads a loader to the compressed bytes, and not to their content */
    examine_as_anything(s, content, (expectation){.certainty = inside}, &found);
    s->name = name;
    /* git also keeps the pointers of LFS, and models of other formats, which nobody takes from there. */
    if (content.offset > 0 && found.format == NULL && found.guess->kind != GUESS_MAY_HOLD_CODE)
        found = (parsed_file){.guess = &git_object_guess};
    if (!is_damaged) e->unpacked = content;
    examine_before_padding(s, &inner);
    s->depth--;
    /* A second load from the same open file may start where the stream ends. */
    if (!is_damaged) examine_rest(s, e->bytes, inner.consumed, inside);
    if (may_be_chance && found.format != NULL) session_check(s, !is_damaged, &inner.damage);
    bool may_be_zeros = c == CODEC_LZMA && content.size == 0; /* which are a row of empty streams */
    if (!is_damaged && !may_be_zeros) take_guess(e, &found);
    found.end = inner.consumed;
    take(e, &found);
}

/* pandas picks lzma or tarfile by such an ending, and tarfile then tries every codec. */
static bool is_named_for_lzma(span name) {
    static const char *const endings[] = {".xz",  ".lzma", ".lz", ".txz", ".tlz",
                                          ".tar", ".tgz",  ".gz", ".bz2", ".nemo"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (span_ends_folded(name, span_of(endings[i]))) return true;
    return false;
}

/* Numbers often start as such a stream does, so it is looked for only in a file that would pass as something else, or
 * whose name would lead someone to Python's lzma. */
/* NOLINTNEXTLINE(misc-no-recursion): as above */
static void try_unusual_lzma(examination *e, certainty expected) {
    if (codec_detect(e->head) != CODEC_NONE || !may_start_as_lzma(e->head)) return;
    if (e->foremost->format != NULL || is_named_for_lzma(e->session->name)) try_compression(e, CODEC_LZMA, expected);
}

/* Moves `*offset` past the skippable frames that are there. */
static bool skip_frames(const examination *e, uint64_t *offset, tongs_error *error) {
    uint8_t header[8];
    while (range_fits(*offset, sizeof header, e->bytes.size)) {
        if (!budget_work(e->session->budget, STEPS_PER_SKIPPED_FRAME, error)) return false;
        if (!extent_read(e->bytes, *offset, header, sizeof header, error)) return false;
        if (!starts_as_skippable_frame((span){(const char *)header, sizeof header})) break;
        *offset += sizeof header + (uint64_t)load_le32(header + 4);
    }
    return true;
}

/* pzstd starts a file with such a frame. Only what follows tells which codec it is for. */
/* NOLINTNEXTLINE(misc-no-recursion): what follows starts with no whole frame, so this adds one level at most */
static void try_skippable_frames(examination *e, certainty expected) {
    if (!starts_as_skippable_frame(e->head)) return;
    uint64_t offset = 0;
    tongs_error error;
    if (!session_check(e->session, skip_frames(e, &offset, &error), &error)) return;
    if (offset == 0 || offset >= e->bytes.size) return;
    bool is_outranked = e->is_outranked || expected == ALSO_SOMETHING_ELSE;
    expectation behind = {.certainty = is_outranked ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE};
    parsed_file found;
    examine_as_anything(e->session, extent_after(e->bytes, offset), behind, &found);
    take_guess(e, &found);
    found.end += offset;
    take(e, &found);
}

static void try_pickle_sequence(examination *e, expectation expected) {
    parsed_file found = {0};
    if (e->is_outranked && expected.certainty == PERHAPS_A_PICKLE) expected.certainty = ALSO_SOMETHING_ELSE;
    read_pickle_sequence(e->session, e->bytes, expected, &found);
    if (e->foremost->format == NULL) e->foremost->not_a_pickle = found.not_a_pickle;
    if (found.has_bare_import) e->foremost->has_bare_import = true;
    take(e, &found);
}

static void try_json(examination *e) {
    parsed_file found = {0};
    if (e->foremost->format == NULL && starts_as_json_object(e->head)) read_json_file(e->session, e->bytes, &found);
    take(e, &found);
}

/* A zip is found from its end, so any file can be one too. Only a bundle's member that is an array both by its content
 * and by its name is spared the search, which would decompress all the weights of an .npz. */
static void try_trailing_zip(examination *e) {
    const parsed_file *host = e->foremost;
    bool is_only_weights = host->format != NULL && strcmp(host->format, "npy") == 0 && host->end == e->bytes.size &&
                           shown_kind(host->root) == TONGS_TENSOR && e->session->bundle != NULL &&
                           span_ends(e->session->name, SPAN(".npy"));
    if (starts_as_zip(e->head) || is_only_weights) return;
    parsed_file found = {0};
    read_trailing_zip(e->session, e->bytes, host->format != NULL ? host->end : 0, e->unpacked, &found);
    take(e, &found);
}

/* torch.jit.load asks whether a file is a flatbuffer before it tries any other format. */
static void note_if_flatbuffer(session *s, span head, const char *format) {
    if (format != NULL && is_flatbuffer(head))
        report_note(s->report, RULE_AMBIGUOUS, 0, NULL,
                    "the file is %s, but torch.jit.load takes it for a flatbuffer, which tongs does not judge", format);
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
static void examine_as_anything(session *s, extent bytes, expectation expected, parsed_file *out) {
    char head[TAR_BLOCK];
    examination e = {s, bytes, {head, (size_t)smaller(bytes.size, sizeof head)}, out, false, {0}};
    tongs_error error;
    *out = (parsed_file){0};
    bool is_readable = session_check(
        s, budget_work(s->budget, STEPS_PER_FILE, &error) && extent_read(bytes, 0, head, e.head.size, &error), &error);
    if (!is_readable) e.head.size = 0;
    size_t first_place = s->hiding_places.count;
    if (is_readable && expected.certainty == SURELY_A_PICKLE) try_pickle_sequence(&e, expected);
    try_zip(&e);
    try_tar(&e);
    try_safetensors(&e);
    try_compression(&e, codec_detect(e.head), expected.certainty);
    try_skippable_frames(&e, expected.certainty);
    if (is_readable && expected.certainty != SURELY_A_PICKLE) try_pickle_sequence(&e, expected);
    try_json(&e);
    try_unusual_lzma(&e, expected.certainty);
    search_hiding_places(s, first_place);
    if (is_readable && report_goes_on(s->report)) try_trailing_zip(&e);
    note_if_flatbuffer(s, e.head, out->format);
    if (out->format == NULL && (out->guess == NULL || is_flatbuffer(e.head))) out->guess = guess_file_type(e.head);
}

static void examine_as_checkpoint(session *s, extent bytes, parsed_file *out) {
    char start[8];
    span head = {start, (size_t)smaller(bytes.size, sizeof start)};
    tongs_error error;
    size_t first_place = s->hiding_places.count;
    *out = (parsed_file){0};
    if (!session_check(s, extent_read(bytes, 0, start, head.size, &error), &error)) return;
    if (starts_as_zip(head))
        read_zip(s, bytes, out);
    else
        read_torch_stream_from_start(s, bytes, out);
    note_if_flatbuffer(s, head, out->format);
    search_hiding_places(s, first_place);
    if (out->format != NULL && !span_among(span_of(out->format), "torch-zip torch-stream torchscript"))
        report_note(s->report, RULE_MALFORMED, 0, NULL, "a nested zip is not a checkpoint");
}

void examine(session *s, extent bytes, expectation expected, parsed_file *out) {
    if (expected.is_checkpoint)
        examine_as_checkpoint(s, bytes, out);
    else
        examine_as_anything(s, bytes, expected, out);
}

bool starts_as_checkpoint(span head) {
    bool is_pickle = head.size >= 2 && head.data[0] == '\x80' && head.data[1] >= 2 && head.data[1] <= 5;
    bool is_tar = head.size >= TAR_BLOCK && tar_is_header((const uint8_t *)head.data);
    return is_pickle || is_tar || starts_as_zip(head) || span_starts(head, NPY_MAGIC) || starts_as_safetensors(head) ||
           codec_detect(head) != CODEC_NONE || starts_as_skippable_frame(head);
}
