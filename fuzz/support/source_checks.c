#include "source_checks.h"

#include "codec_reference.h"
#include "cost.h"

enum { PIECE = 5000, MOST_RECORDS_READ = 64 };
enum { THOROUGH_SHARE = 128, REREAD_SHARE = 4, QUICK_OUTPUT = 16 << 10, QUICK_MEMORY = 1 << 20 };

static void require_same_range(source *first, source *second, uint64_t offset, bool may_be_damaged) {
    uint8_t expected[PIECE], found[PIECE];
    size_t size = (size_t)smaller(PIECE, first->size - offset);
    tongs_error error;
    if (extent_read(source_whole(first), offset, expected, size, &error) &&
        extent_read(source_whole(second), offset, found, size, &error)) {
        REQUIRE(memcmp(expected, found, size) == 0);
        return;
    }
    require_sound_error(&error);
    REQUIRE(may_be_damaged || error.status == TONGS_E_LIMIT);
}

static void require_same_when_sized(extent packed, codec c, const unpacked *measured) {
    uint64_t size = measured->source->size;
    bool damaged = measured->damage.status != TONGS_OK;
    tongs_error error;
    source *sized = unpack_sized(packed, c, size, &error);
    if (sized == NULL) return;
    const uint64_t offsets[] = {size / 2, 0, size - smaller(size, PIECE), size / 3};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) require_same_range(measured->source, sized, offsets[i], damaged);
    if (source_verify(sized, &error))
        REQUIRE(!damaged);
    else
        REQUIRE(damaged || error.status == TONGS_E_LIMIT);
    source_release(sized);
}

static void require_content(source *s, span expected) {
    REQUIRE(s->size >= expected.size);
    uint8_t found[PIECE];
    tongs_error error;
    for (size_t done = 0, size; (size = (size_t)smaller(PIECE, expected.size - done)) > 0; done += size) {
        if (!extent_read(source_whole(s), done, found, size, &error)) {
            REQUIRE(error.status == TONGS_E_LIMIT);
            return;
        }
        REQUIRE(memcmp(found, expected.data + done, size) == 0);
    }
}

/* All that the library gives is read, and what it refuses is not called sound. */
static void require_same_as_reference(span packed, codec c, const unpacked *measured) {
    reference r = reference_decode(c, packed, false);
    if (measured->source->size < r.output.size) r = reference_decode(c, packed, true);
    bool is_sound = measured->damage.status == TONGS_OK;
    /* In one call, libzstd takes blocks and distances that RFC 8878 forbids, and that it refuses in a stream. */
    if (c == CODEC_ZSTD && !is_sound) {
        require_content(measured->source, span_head(r.output, (size_t)measured->source->size));
        return;
    }
    require_content(measured->source, r.output);
    if (r.end == REFERENCE_WHOLE)
        REQUIRE(is_sound && measured->source->size == r.output.size && measured->consumed == packed.size);
    if (r.end == REFERENCE_BROKEN) REQUIRE(!is_sound);
}

/* A few bytes can stand for megabytes, or ask for a window of that size, and mutation keeps such bytes. So a quick run
 * has little memory, and an input that earns no expansion. */
static source *quick_source(test_heap *heap, const uint8_t *data, size_t size) {
    tongs_options options = fuzz_options(heap);
    options.max_memory = QUICK_MEMORY;
    options.max_expansion = QUICK_OUTPUT;
    options.max_work = UINT32_MAX;
    tongs_error error;
    budget *b = budget_new(&options, &error);
    REQUIRE(b != NULL);
    source *input = source_of_memory(b, data, size, &error);
    REQUIRE(input != NULL);
    budget_release(b);
    return input;
}

typedef struct packed_input {
    codec codec;
    span bytes;
} packed_input;

static void decode_once(const tongs_options *options, const void *context) {
    const packed_input *in = context;
    tongs_error error;
    budget *b = budget_new(options, &error);
    REQUIRE(b != NULL);
    budget_admit_input(b, in->bytes.size);
    source *input = source_of_memory(b, in->bytes.data, in->bytes.size, &error);
    unpacked measured;
    if (input != NULL && unpack_measured(source_whole(input), in->codec, &measured, &error))
        source_release(measured.source);
    source_release(input);
    budget_release(b);
}

static void check_stream(span packed, const void *context) {
    codec c = *(const codec *)context;
    const uint8_t *data = (const uint8_t *)packed.data;
    size_t size = packed.size;
    test_heap heap = {0};
    source *input = (run_is_thorough() ? fuzz_source : quick_source)(&heap, data, size);
    unpacked measured;
    tongs_error error;
    REQUIRE(codec_name(codec_detect(span_head((span){(const char *)input->memory, size}, 32))) != NULL);
    if (unpack_measured(source_whole(input), c, &measured, &error)) {
        REQUIRE(measured.consumed <= size);
        if (measured.damage.status != TONGS_OK) require_sound_error(&measured.damage);
        require_same_as_reference(packed, c, &measured);
        if (run_is_thorough() || run_is_one_in(REREAD_SHARE))
            require_same_when_sized(source_whole(input), c, &measured);
        source_release(measured.source);
    } else {
        require_sound_error(&error);
    }
    source_release(input);
    require_clean_heap(&heap);
    REQUIRE(!run_is_thorough() || cost_is_in_step(decode_once, &(packed_input){c, packed}));
}

int fuzz_codec(codec c, const uint8_t *data, size_t size) {
    return fuzz_at_depths(check_stream, &c, input_span(data, size), THOROUGH_SHARE);
}

static void require_sound_bytes(extent bytes, const source *input) {
    extent lowest = extent_lowest(bytes);
    REQUIRE(range_fits(lowest.offset, lowest.size, lowest.source->size));
    tongs_error error;
    uint8_t piece[PIECE];
    size_t size = (size_t)smaller(PIECE, bytes.size);
    if (!extent_read(bytes, 0, piece, size, &error)) {
        require_sound_error(&error);
        REQUIRE(lowest.source != input);
    } else if (lowest.source == input) {
        REQUIRE(memcmp(piece, input->memory + lowest.offset, size) == 0);
    }
    if (!source_verify(bytes.source, &error)) require_sound_error(&error);
}

static void require_sound_record(container *c, size_t index, const source *input) {
    const record *r = container_record(c, index);
    REQUIRE(r->name.data[r->name.size] == '\0' && !span_starts(r->name, SPAN("/")));
    REQUIRE(!span_contains(r->name, SPAN("/../")) || (r->flags & RECORD_ESCAPES));
    size_t first = container_find(c, SPAN(""), r->name);
    REQUIRE(first <= index && (first < index) == ((r->flags & RECORD_DUPLICATE) != 0));
    if (index >= MOST_RECORDS_READ) return;
    extent bytes;
    tongs_error oddity, error;
    if (!container_open(c, index, &bytes, &oddity, &error)) {
        require_sound_error(&error);
        return;
    }
    if (oddity.status != TONGS_OK) require_sound_error(&oddity);
    REQUIRE(bytes.size == r->size && container_order(c, index) <= extent_order(bytes));
    require_sound_bytes(bytes, input);
    source_release(bytes.source);
}

void require_sound_container(container *c, const source *input) {
    if (c == NULL) return;
    uint64_t start, end;
    container_bounds(c, &start, &end);
    REQUIRE(end <= input->size && start <= input->size);
    for (size_t i = 0; container_oddity(c, i) != NULL; i++) require_sound_error(container_oddity(c, i));
    for (size_t i = 0; i < container_count(c); i++) require_sound_record(c, i, input);
    container_release(c);
}
