#include "base/budget.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/os.h"

enum {
    UNPACK_SHARE = 1100, /* one layer of deflate gives at most 1,032 bytes for each */
    OUTPUT_SHARE = 1536, /* with the default expansion, 1 MiB gives less than 2 GiB */
    REREAD_SHARE = 32,
    STEP_SHARE = 256, /* enough to decode and write what one layer of deflate can give */
    WORK_PER_BYTE = 2,
    BULK_FREED_PER_WORK = 4,
    BYTES_WRITTEN_PER_STEP = 16,
    MOST_MAPPINGS = 16384, /* a quarter of what Linux allows a process by default */
    PROGRESS_INTERVAL = 1 << 18,
    CLOCK_INTERVAL = 1 << 12,
    DEEPEST_NESTING = 32 /* nested files recurse on the C stack */
};

static void *allocate_with_malloc(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void release_with_free(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

static uint64_t or_default(uint64_t given, uint64_t fallback) { return given != 0 ? given : fallback; }

budget *budget_new(const tongs_options *options, tongs_error *error) {
    tongs_allocator allocator = {NULL, allocate_with_malloc, release_with_free};
    if (options->allocator != NULL) allocator = *options->allocator;
    if (allocator.allocate == NULL || allocator.release == NULL) {
        error_set(error, TONGS_E_ARGUMENT, 0, "the allocator lacks a function");
        return NULL;
    }
    if (options->max_nesting > DEEPEST_NESTING) {
        error_set(error, TONGS_E_ARGUMENT, 0, "--max-nesting may be %d at most", DEEPEST_NESTING);
        return NULL;
    }
    budget *b = allocator.allocate(allocator.user, sizeof *b);
    if (b == NULL) {
        error_set(error, TONGS_E_NOMEM, 0, "out of memory");
        return NULL;
    }
    limits limit = {.memory = smaller(or_default(options->max_memory, TONGS_DEFAULT_MAX_MEMORY), SIZE_MAX / 2),
                    .work = or_default(options->max_work, TONGS_DEFAULT_MAX_WORK),
                    .expansion = or_default(options->max_expansion, 256U << 20),
                    .nesting = or_default(options->max_nesting, 8),
                    .records = or_default(options->max_records, 2U << 20),
                    .dimensions = or_default(options->max_dimensions, 64),
                    .name = or_default(options->max_name, 4096),
                    .findings = or_default(options->max_findings, 10000),
                    .stream = or_default(options->max_stream, UINT64_C(64) << 30)};
    *b = (budget){.references = 1,
                  .allocator = allocator,
                  .limit = limit,
                  .memory_used = smaller(sizeof *b, limit.memory),
                  .mappings_left = MOST_MAPPINGS,
                  .work_left = limit.work,
                  .bulk_left = limit.expansion,
                  .unpack_left = limit.expansion,
                  .examine_left = limit.expansion,
                  .opening = true,
                  .is_watched = options->on_progress != NULL || options->timeout_ms != 0,
                  .timeout_ms = options->timeout_ms,
                  .temporary_folder = options->temporary_folder,
                  .on_progress = options->on_progress,
                  .user = options->user};
    if (b->timeout_ms != 0) b->deadline = saturating_add(os_milliseconds(), b->timeout_ms);
    os_entropy(b->key.half);
    return b;
}

budget *budget_retain(budget *b) {
    atomic_fetch_add_explicit(&b->references, 1, memory_order_relaxed);
    return b;
}

void budget_release(budget *b) {
    if (b != NULL && atomic_fetch_sub(&b->references, 1) == 1) b->allocator.release(b->allocator.user, b, sizeof *b);
}

void *budget_alloc(budget *b, uint64_t size, tongs_error *error) {
    size = larger(size, 1);
    uint64_t used = atomic_load(&b->memory_used);
    do {
        if (size > b->limit.memory - used) {
            error_set(error, TONGS_E_LIMIT, 0,
                      "the file needs more than %" PRIu64 " bytes of memory; raise --max-memory", b->limit.memory);
            return NULL;
        }
    } while (!atomic_compare_exchange_weak(&b->memory_used, &used, used + size));
    void *block = b->allocator.allocate(b->allocator.user, (size_t)size);
    if (block == NULL) {
        atomic_fetch_sub(&b->memory_used, size);
        error_set(error, TONGS_E_NOMEM, 0, "out of memory");
    }
    return block;
}

void budget_free(budget *b, void *block, uint64_t size) {
    if (block == NULL) return;
    size = larger(size, 1);
    b->allocator.release(b->allocator.user, block, (size_t)size);
    atomic_fetch_sub(&b->memory_used, size);
}

uint64_t budget_memory_left(const budget *b) { return b->limit.memory - atomic_load(&b->memory_used); }

static void meter_earn(_Atomic uint64_t *meter, uint64_t amount) {
    uint64_t left = atomic_load(meter);
    while (!atomic_compare_exchange_weak(meter, &left, saturating_add(left, amount))) continue;
}

static bool meter_spend(_Atomic uint64_t *meter, uint64_t amount) {
    uint64_t left = atomic_load(meter);
    while (amount <= left)
        if (atomic_compare_exchange_weak(meter, &left, left - amount)) return true;
    return false;
}

/* Takes as much of `amount` as there is, and returns the rest. */
static uint64_t meter_drain(_Atomic uint64_t *meter, uint64_t amount) {
    uint64_t left = atomic_load(meter);
    while (left > 0 && !atomic_compare_exchange_weak(meter, &left, left - smaller(left, amount))) continue;
    return amount - smaller(left, amount);
}

bool budget_check_deadline(budget *b, tongs_error *error) {
    if (b->deadline == 0 || os_milliseconds() < b->deadline) return true;
    b->is_late = true;
    return FAIL(error, TONGS_E_CANCELLED, 0, "the deadline has passed");
}

static bool ask_to_go_on(const budget *b, tongs_error *error) {
    if (b->on_progress == NULL || b->on_progress(b->user, b->examined)) return true;
    return FAIL(error, TONGS_E_CANCELLED, 0, "cancelled by the caller");
}

bool budget_check_waiting(budget *b, tongs_error *error) {
    return budget_check_deadline(b, error) && ask_to_go_on(b, error);
}

unsigned budget_milliseconds_left(const budget *b, unsigned most) {
    if (b->deadline == 0) return most;
    return (unsigned)smaller(b->deadline - smaller(os_milliseconds(), b->deadline), most);
}

void budget_explain_lateness(const budget *b, tongs_error *error) {
    error_set(error, TONGS_E_LIMIT, 0, "the file was not read within %" PRIu64 ".%03u seconds; raise --timeout",
              b->timeout_ms / 1000, (unsigned)(b->timeout_ms % 1000));
}

/* Counts down, and says whether the interval is over. */
static bool is_due(uint64_t *left, uint64_t effort, uint64_t interval) {
    bool is_over = effort >= *left;
    *left = is_over ? interval : *left - effort;
    return is_over;
}

NOINLINE static bool watch(budget *b, uint64_t effort, tongs_error *error) {
    bool reads_clock = b->is_late || is_due(&b->next_clock, effort, CLOCK_INTERVAL);
    if (reads_clock && !budget_check_deadline(b, error)) return false;
    return !is_due(&b->next_progress, effort, PROGRESS_INTERVAL) || ask_to_go_on(b, error);
}

static bool report_progress(budget *b, uint64_t effort, tongs_error *error) {
    uint64_t charged = atomic_load_explicit(&b->charged, memory_order_relaxed);
    atomic_store_explicit(&b->charged, charged + effort, memory_order_relaxed);
    return !b->is_watched || watch(b, effort, error);
}

bool budget_take_mapping(budget *b) { return meter_spend(&b->mappings_left, 1); }
void budget_release_mapping(budget *b) { meter_earn(&b->mappings_left, 1); }

void budget_admit_input(budget *b, uint64_t size) {
    uint64_t steps = saturating_multiply(size, STEP_SHARE);
    meter_earn(&b->input, size);
    meter_earn(&b->earned_left, steps);
    (void)meter_drain(&b->bulk_left, steps);
    meter_earn(&b->unpack_left, saturating_multiply(size, UNPACK_SHARE));
    meter_earn(&b->examine_left, saturating_multiply(size, REREAD_SHARE));
}

static bool refuse_steps(const budget *b, tongs_error *error) {
    return FAIL(error, TONGS_E_LIMIT, 0,
                "the file needs over %" PRIu64 " steps more than its size earns; raise --max-work", b->limit.work);
}

bool budget_work(budget *b, uint64_t steps, tongs_error *error) {
    return meter_spend(&b->work_left, steps) ? report_progress(b, steps, error) : refuse_steps(b, error);
}

void budget_earn_work(budget *b, uint64_t steps) { meter_earn(&b->work_left, steps); }
uint64_t budget_work_left(const budget *b) { return atomic_load(&b->work_left); }

void budget_reclaim_work(budget *b, uint64_t steps) {
    budget_earn_work(b, steps - meter_drain(&b->earned_left, steps));
}

bool budget_use(budget *b, uint64_t steps, tongs_error *error) {
    uint64_t unpaid = meter_drain(&b->earned_left, steps);
    if (unpaid == 0 || meter_spend(&b->work_left, unpaid)) return report_progress(b, steps, error);
    budget_return_use(b, steps - unpaid);
    return refuse_steps(b, error);
}

void budget_return_use(budget *b, uint64_t steps) { meter_earn(&b->earned_left, steps); }

bool budget_bulk(budget *b, uint64_t steps, tongs_error *error) {
    if (!budget_check_deadline(b, error)) return false;
    /* Steps that max_expansion pays for are not counted towards the next look at the clock. */
    uint64_t unpaid = meter_drain(&b->bulk_left, steps);
    if (unpaid < steps) meter_earn(&b->bulk_taken, steps - unpaid);
    return budget_use(b, unpaid, error);
}

uint64_t budget_steps_left(const budget *b) {
    return saturating_add(atomic_load(&b->bulk_left),
                          saturating_add(atomic_load(&b->earned_left), atomic_load(&b->work_left)));
}

uint64_t budget_steps_taken(const budget *b) {
    uint64_t charged = atomic_load(&b->charged);
    return charged - smaller(charged, atomic_load(&b->unpacked)) + atomic_load(&b->bulk_taken);
}

static uint64_t output_allowance(const budget *b) {
    return saturating_add(b->limit.expansion, saturating_multiply(atomic_load(&b->input), OUTPUT_SHARE));
}

bool budget_output(budget *b, uint64_t size, tongs_error *error) {
    uint64_t total = saturating_add(atomic_load(&b->written), size);
    if (total > output_allowance(b))
        return FAIL(error, TONGS_E_LIMIT, 0,
                    "%" PRIu64 " bytes of output, from %" PRIu64
                    " of input, expand the file too far; raise --max-expansion",
                    total, atomic_load(&b->input));
    if (!budget_bulk(b, size / BYTES_WRITTEN_PER_STEP, error)) return false;
    meter_earn(&b->written, size);
    return true;
}

void budget_give_out(budget *b, uint64_t size) {
    if (!b->opening) meter_earn(&b->given_out, size);
}

bool budget_is_rereading(const budget *b) {
    uint64_t one_reading = larger(b->dense, atomic_load(&b->unpacked));
    return atomic_load(&b->given_out) > saturating_add(one_reading, atomic_load(&b->written));
}

static bool spend_expansion(budget *b, _Atomic uint64_t *meter, uint64_t size, tongs_error *error) {
    if (!meter_spend(meter, size))
        return FAIL(error, TONGS_E_LIMIT, 0,
                    "the file expands by over %" PRIu64 " bytes more than its size earns; raise --max-expansion",
                    b->limit.expansion);
    if (b->opening) b->examined += size;
    return report_progress(b, size, error);
}

bool budget_unpack(budget *b, uint64_t size, tongs_error *error) {
    meter_earn(&b->unpacked, size);
    return spend_expansion(b, &b->unpack_left, size, error);
}

bool budget_examine(budget *b, uint64_t size, tongs_error *error) {
    if (!spend_expansion(b, &b->examine_left, size, error)) return false;
    /* Past the input's own share, bytes cost work instead of earning it, or a tiny file could buy seconds. */
    if (atomic_load(&b->examine_left) < b->limit.expansion) return budget_work(b, size, error);
    budget_earn_work(b, saturating_multiply(size, WORK_PER_BYTE));
    return true;
}

void budget_end_opening(budget *b) {
    /* A short file may hold many values, if it is compressed. What its decoding has left may be spent on them. */
    uint64_t wanted = saturating_multiply(b->limit.work, BULK_FREED_PER_WORK);
    meter_earn(&b->earned_left, wanted - meter_drain(&b->bulk_left, wanted));
    b->opening = false;
    b->is_watched = false;
    b->on_progress = NULL;
    b->deadline = 0;
    b->temporary_folder = NULL;
}

uint64_t budget_dense_allowance(const budget *b, uint64_t stored) {
    uint64_t from_storages = saturating_add(b->limit.expansion, saturating_multiply(stored, REREAD_SHARE));
    return smaller(from_storages, output_allowance(b));
}
