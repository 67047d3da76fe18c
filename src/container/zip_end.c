/* The end of a zip, and where it sends each loader. PyTorch (miniz) believes the stated offsets. Python's zipfile
 * believes that the directory touches the end records, and shifts every offset to make it so. */
#include "container/zip_end.h"

#include "container/zip.h"

enum {
    END_SIZE = 22,
    LOCATOR_SIZE = 20,
    END64_SIZE = 56,
    PYTHON_REACH = END_SIZE + 0x10000,
    TORCH_REACH = 4096 + 16 * 4093, /* miniz looks through 17 windows that overlap */
    SHORT_TAIL = 256,
    WINDOW = 18 << 10
};

typedef struct tail {
    extent file;
    uint64_t start; /* of the window, in the file */
    size_t size;
    uint8_t window[WINDOW];
} tail;

static bool has_signature(const uint8_t *bytes, const char signature[4]) { return memcmp(bytes, signature, 4) == 0; }

/* Adds a step for each place that it has to compare. */
static const uint8_t *last_end_record(const tail *t, uint64_t *steps) {
    if (t->size < END_SIZE) return NULL;
    const uint8_t *found = NULL, *stop = t->window + t->size - END_SIZE + 4;
    for (const uint8_t *at = t->window + 3; (at = memchr(at, 6, (size_t)(stop - at))) != NULL; at++, ++*steps)
        if (has_signature(at - 3, "PK\5\6")) found = at - 3;
    return found;
}

static bool fail_without_end(extent file, tongs_error *error) {
    char head[2] = "";
    if (!extent_read(file, 0, head, (size_t)smaller(sizeof head, file.size), error)) return false;
    if (memcmp(head, "PK", 2) != 0) return FAIL(error, TONGS_E_NOT_FOUND, 0, "there is no zip end record");
    return FAIL(error, TONGS_E_NOT_FOUND, file.size, "truncated: the zip has no end record, as after a cut download");
}

/* Moves the window back until it holds the last whole end record. */
static const uint8_t *find_end_record(tail *t, tongs_error *error) {
    uint64_t lowest = t->file.size - smaller(t->file.size, TORCH_REACH), stop = t->file.size;
    for (size_t reach = SHORT_TAIL;; reach = WINDOW) {
        t->size = (size_t)smaller(reach, stop - lowest);
        t->start = stop - t->size;
        if (!extent_read(t->file, t->start, t->window, t->size, error)) return NULL;
        uint64_t steps = 0;
        const uint8_t *found = last_end_record(t, &steps);
        bool is_chance = steps <= SHORT_TAIL + t->size / 64;
        if (!is_chance && !budget_work(t->file.source->budget, steps, error)) return NULL;
        if (found != NULL) return found;
        if (t->start == lowest) break;
        stop = t->start + END_SIZE - 1;
    }
    fail_without_end(t->file, error);
    return NULL;
}

/* Gives zeros for a range that is not in the file. */
static bool peek(const tail *t, uint64_t offset, uint8_t *into, size_t size, tongs_error *error) {
    memset(into, 0, size);
    if (offset < t->start || !range_fits(offset - t->start, size, t->size))
        return !range_fits(offset, size, t->file.size) || extent_read(t->file, offset, into, size, error);
    memcpy(into, t->window + (offset - t->start), size);
    return true;
}

/* What an end record of either kind says. */
typedef struct claim {
    uint64_t at; /* the record's own offset */
    uint64_t disk, directory_disk, count_on_disk, count, size, offset;
    bool is_followed_by_zipfile; /* its recent versions take this record, and its older ones another */
} claim;

static claim classic_claim(const uint8_t *r, uint64_t at) {
    return (claim){at,
                   load_le16(r + 4),
                   load_le16(r + 6),
                   load_le16(r + 8),
                   load_le16(r + 10),
                   load_le32(r + 12),
                   load_le32(r + 16),
                   false};
}

static claim zip64_claim(const uint8_t *r, uint64_t at) {
    return (claim){at,
                   load_le32(r + 16),
                   load_le32(r + 20),
                   load_le64(r + 24),
                   load_le64(r + 32),
                   load_le64(r + 40),
                   load_le64(r + 48),
                   false};
}

static bool agrees(uint64_t narrow, uint64_t wide, uint64_t saturated) { return narrow == wide || narrow == saturated; }

static bool claims_agree(const claim *classic, const claim *wide) {
    return agrees(classic->count, wide->count, UINT16_MAX) && agrees(classic->size, wide->size, UINT32_MAX) &&
           agrees(classic->offset, wide->offset, UINT32_MAX);
}

static void suspect(zip_ending *ending, bool is_odd, const char *oddity) {
    if (is_odd && ending->oddity == NULL) ending->oddity = oddity;
}

/* Replaces each loader's classic claim with the zip64 one that it would find. */
static bool follow_locator(const tail *t, zip_ending *ending, claim *torch, claim *python, tongs_error *error) {
    uint8_t locator[LOCATOR_SIZE], pointed[END64_SIZE], adjacent[END64_SIZE];
    uint64_t locator_at = ending->offset - LOCATOR_SIZE, adjacent_at = locator_at - END64_SIZE;
    if (!peek(t, locator_at, locator, sizeof locator, error)) return false;
    if (!has_signature(locator, "PK\6\7")) return true;
    uint64_t pointed_at = load_le64(locator + 8);
    if (!peek(t, pointed_at, pointed, sizeof pointed, error) || !peek(t, adjacent_at, adjacent, sizeof adjacent, error))
        return false;
    claim classic = *torch;
    bool is_pointed_at = has_signature(pointed, "PK\6\6");
    if (is_pointed_at) *torch = zip64_claim(pointed, pointed_at);
    /* Recent versions of zipfile follow the locator to a record that is long enough to touch it. Older ones don't. */
    bool touches = is_pointed_at && pointed_at <= adjacent_at && load_le64(pointed + 4) == locator_at - pointed_at - 12;
    torch->is_followed_by_zipfile = touches && pointed_at != adjacent_at;
    if (has_signature(adjacent, "PK\6\6")) *python = zip64_claim(adjacent, adjacent_at);
    suspect(ending, !touches || pointed_at != adjacent_at, "the zip64 locator does not lead to a usual end record");
    suspect(ending, !claims_agree(&classic, python), "the zip64 end record and the classic one disagree");
    suspect(ending, load_le32(locator + 4) != 0 || load_le32(locator + 16) > 1, "the zip claims to span several disks");
    return true;
}

static void plan_directories(zip_ending *ending, const claim *torch, const claim *python, bool python_finds_end) {
    zip_directory stated = {torch->offset, torch->size, torch->count, 0, .read_by_count = true};
    uint64_t start = python->at - python->size;
    zip_directory touching = {start, python->size, python->count, start - python->offset, .read_until_full = true};
    bool same = touching.shift == 0 && stated.start == start && stated.size == touching.size;
    stated.read_until_full = same || torch->is_followed_by_zipfile;
    /* Any bytes at all can pass for an empty directory. */
    if (stated.read_until_full || stated.count > 0 || !python_finds_end)
        ending->directories[ending->directory_count++] = stated;
    if (!same && python_finds_end) ending->directories[ending->directory_count++] = touching;
    if (same) return;
    /* This explains any fault of the locator, so it takes that one's place. */
    ending->oddity = "the zip's directory is not where its end record says, as when data is prepended or two zips "
                     "are joined: PyTorch and Python's zipfile read it differently";
}

bool zip_read_ending(extent file, zip_ending *ending, tongs_error *error) {
    NOT_ZEROED tail t;
    t.file = file;
    const uint8_t *found = find_end_record(&t, error);
    if (found == NULL) return false;
    uint64_t offset = t.start + (uint64_t)(found - t.window);
    *ending = (zip_ending){.offset = offset, .end = smaller(offset + END_SIZE + load_le16(found + 20), file.size)};
    claim torch = classic_claim(found, offset), python = torch;
    if (!follow_locator(&t, ending, &torch, &python, error)) return false;
    bool python_finds_end = file.size - offset <= PYTHON_REACH;
    suspect(ending, !python_finds_end, "so much data follows the zip that PyTorch finds it and zipfile does not");
    suspect(ending, torch.disk > 1 || torch.directory_disk != torch.disk || torch.count_on_disk != torch.count,
            "the zip claims to span several disks");
    plan_directories(ending, &torch, &python, python_finds_end);
    return true;
}
