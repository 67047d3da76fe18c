/* What a strided copy costs in reads, memory and steps, and the geometry beneath it. test_dense.c checks its bytes. */
#include "fixture.h"
#include "tensor/block_tree.h"
#include "tensor/box.h"

enum { FAR = 1000000 }; /* a stride that no read spans */

static void a_box_is_sorted_by_the_chosen_layout_and_then_the_target(void **state) {
    (void)state;
    const box given = {4, {{2, 700, 30}, {3, 5, 1000}, {1, 1, 1}, {4, 5, 7}}};
    static const uint64_t lengths[][3] = {[BY_SOURCE] = {4, 3, 2}, [BY_TARGET] = {4, 2, 3}};
    for (box_order order = BY_SOURCE; order <= BY_TARGET; order++) {
        box b = given;
        box_simplify(&b, order);
        assert_int_equal(b.rank, 3);
        for (size_t i = 0; i < 3; i++) assert_int_equal(b.axes[i].length, lengths[order][i]);
    }
}

static void a_run_is_cut_into_the_largest_blocks(void **state) {
    (void)state;
    grid g = {2, {5, 10}, {0}};
    grid_finish(&g);
    grid_block block;
    assert_int_equal(grid_block_at(&g, 3, 47, &block), 7);
    assert_int_equal(grid_block_at(&g, 10, 47, &block), 30);
    assert_memory_equal(block.length, NUMBERS(3, 10), 16);
    assert_int_equal(grid_block_at(&g, 40, 47, &block), 7);
}

static void a_search_visits_two_nodes_on_each_level(void **state) {
    fixture *f = *state;
    block_tree tree;
    assert_true(block_tree_start(&tree, f->budget, 1, 16, &f->error));
    for (size_t i = 0; i < 16; i++) *block_tree_leaf(&tree, i) = (interval){i, i + 1};
    block_tree_finish(&tree);
    block_search search = {.tree = &tree, .block = &(interval){5, 6}, .node = 1};
    size_t index;
    assert_true(block_search_next(&search, &index));
    assert_int_equal(index, 5);
    assert_false(block_search_next(&search, &index));
    assert_int_equal(search.visited, 1 + 2 * 4);
    block_tree_free(&tree, f->budget);
}

/* Copies a box of three axes, checks each element, and returns the steps. */
static uint64_t steps_of_copy(fixture *f, size_t unit, axis x, axis y, axis z) {
    box b = {3, {x, y, z}};
    size_t size = (size_t)((x.length - 1) * x.to + (y.length - 1) * y.to + (z.length - 1) * z.to + unit);
    uint8_t *exact = malloc(size); /* of its own, so that the sanitizer sees any overrun */
    uint64_t steps = box_copy(&b, unit, f->noise, exact);
    for (uint64_t n = 0; n < x.length * y.length * z.length; n++) {
        uint64_t i = n % x.length, j = n / x.length % y.length, k = n / x.length / y.length;
        const uint8_t *wanted = f->noise + i * x.from + j * y.from + k * z.from;
        if (memcmp(exact + i * x.to + j * y.to + k * z.to, wanted, unit) != 0) fail_msg("element %d differs", (int)n);
    }
    free(exact);
    return steps;
}

static const axis single = {1, 0, 0};

static void patches_are_transposed_whether_or_not_either_side_has_gaps(void **state) {
    fixture *f = *state;
    for (size_t unit = 1; unit <= 4; unit *= 2) {
        for (unsigned gaps = 0; gaps < 3; gaps++) {
            uint64_t from = gaps == 1 ? 2 * unit : unit, to = gaps == 2 ? 2 * unit : unit;
            steps_of_copy(f, unit, (axis){64, 40 * from, to}, (axis){33, from, 64 * to}, single);
        }
    }
}

static void a_copy_costs_steps_for_its_patches_and_its_cache_lines(void **state) {
    fixture *f = *state;
    assert_true(steps_of_copy(f, 1, (axis){640, 2, 63}, single, single) < 640 / 4);
    assert_true(steps_of_copy(f, 1, (axis){640, 2, 64}, single, single) >= 640);
    axis columns = {64, 5000, 1}, rows = {64, 1, 200};
    uint64_t one_patch = steps_of_copy(f, 1, columns, rows, single);
    assert_int_equal(steps_of_copy(f, 1, columns, (axis){2, 100, 64}, rows), 2 * one_patch);
    assert_int_equal(steps_of_copy(f, 1, columns, rows, (axis){2, 100, 20000}), 2 * one_patch);
}

typedef enum medium { IN_FILE, IN_MEMORY, COMPRESSED, UNPACKED_IN_MEMORY } medium;

typedef struct cost {
    uint64_t reads, bytes, rewinds, steps, scratch;
} cost;

typedef struct request {
    size_t rank;
    const uint64_t *shape, *strides;
    medium medium;
    unsigned flags;
    tongs_dtype cast;      /* if it is not TONGS_UINT8 */
    uint64_t first, count; /* of the elements; 0 selects them all */
} request;

/* Of a float32 tensor. */
static cost cost_of(fixture *f, request r) {
    probe *p = probe_new(f, (uint64_t)1 << 40, r.medium == COMPRESSED || r.medium == UNPACKED_IN_MEMORY);
    if (r.medium == IN_MEMORY || r.medium == UNPACKED_IN_MEMORY) p->source.memory = f->noise;
    budget_admit_input(f->budget, p->source.size);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, false);
    tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, r.rank, r.shape, r.strides});
    t->flags = (uint8_t)r.flags;
    tongs_dtype dtype = r.cast != TONGS_UINT8 ? r.cast : TONGS_FLOAT32;
    size_t unit = tongs_dtype_size(dtype), size = (size_t)(r.count > 0 ? r.count : t->size / 4) * unit;
    uint64_t allowed = budget_steps_left(f->budget);
    f->heap.peak = f->heap.live;
    assert_int_equal(tongs_tensor_read_as(t, dtype, r.first * unit, f->out, size, 0, NULL), TONGS_OK);
    cost found = {p->reads, p->bytes, p->rewinds, allowed - budget_steps_left(f->budget), f->heap.peak - f->heap.live};
    tongs_storage_release(root);
    return found;
}

#define COST(...) cost_of(f, (request){__VA_ARGS__, .first = 0})

static void a_read_spans_gaps_of_8_kib_in_a_file_and_256_bytes_in_memory(void **state) {
    fixture *f = *state;
    assert_int_equal(COST(1, NUMBERS(10), NUMBERS(1 + 8192 / 4)).reads, 1);
    assert_int_equal(COST(1, NUMBERS(2), NUMBERS(2 + 8192 / 4)).reads, 2);
    assert_int_equal(COST(1, NUMBERS(10), NUMBERS(1 + 256 / 4), IN_MEMORY).reads, 1);
    assert_int_equal(COST(1, NUMBERS(2), NUMBERS(2 + 256 / 4), IN_MEMORY).reads, 2);
    assert_int_equal(COST(3, NUMBERS(7, 100, 3), NUMBERS(1000, 9, 2)).reads, 1);
}

static void only_short_or_scattered_runs_go_through_scratch_memory(void **state) {
    fixture *f = *state;
    assert_int_equal(COST(0, NULL, NULL, .flags = TONGS_TENSOR_NEGATIVE).scratch, 0);
    assert_int_equal(COST(1, NUMBERS(10), NUMBERS(1), .flags = TONGS_TENSOR_NEGATIVE).scratch, 0);
    assert_int_equal(COST(2, NUMBERS(3, 4096), NUMBERS(FAR, 1)).scratch, 0);
    assert_int_equal(COST(2, NUMBERS(100, 3), NUMBERS(FAR, 1)).scratch, 100 * 3 * 4);
    assert_int_equal(COST(2, NUMBERS(32, 32), NUMBERS(1, 32)).scratch, 32 * 32 * 4);
}

static void a_tile_trades_long_reads_for_long_writes_unless_the_source_is_compressed(void **state) {
    fixture *f = *state;
    const uint64_t *shape = NUMBERS(4096, 64), *strides = NUMBERS(1, FAR);
    for (medium m = IN_FILE; m <= UNPACKED_IN_MEMORY; m++) {
        /* Half a mebibyte holds 64 rows of less than 2,048 elements, or whole rows for the one that reads forwards. */
        cost c = COST(2, shape, strides, m);
        assert_int_equal(c.reads, m == COMPRESSED ? 64 : 3 * 64);
        assert_int_equal(c.rewinds, m == COMPRESSED ? 0 : 2);
    }
    assert_int_equal(COST(2, NUMBERS(131072, 2), strides, COMPRESSED).reads, 2);
    leave_memory(f, 80 << 10);
    cost cramped = COST(2, shape, strides);
    assert_true(cramped.bytes / cramped.reads >= 2048);
}

static void a_ragged_range_reads_each_stored_row_once_beside_broadcast_dimensions(void **state) {
    fixture *f = *state;
    const request requests[] = {{3, NUMBERS(2, 300, 30), NUMBERS(0, 1, FAR), .first = 45, .count = 3000},
                                {3, NUMBERS(300, 30, 2), NUMBERS(1, FAR, 0), .first = 90, .count = 3000},
                                {3, NUMBERS(300, 1, 30), NUMBERS(2, 1, FAR), .first = 45, .count = 3000}};
    for (size_t i = 0; i < COUNT_OF(requests); i++) assert_int_equal(cost_of(f, requests[i]).reads, 30);
}

static void system_calls_casts_and_bits_each_cost_steps(void **state) {
    fixture *f = *state;
    const uint64_t *few = NUMBERS(100), *far = NUMBERS(FAR), *shape = NUMBERS(2, 4096), *strides = NUMBERS(FAR, 1);
    for (medium m = IN_MEMORY; m <= UNPACKED_IN_MEMORY; m++)
        assert_true(4 * COST(1, few, far, m).steps < COST(1, few, far, IN_FILE).steps);
    uint64_t plain = COST(2, shape, strides).steps;
    assert_true(COST(2, shape, strides, .cast = TONGS_FLOAT16).steps > 2 * plain);
    assert_true(COST(2, shape, strides, .flags = TONGS_TENSOR_NEGATIVE).steps > 2 * plain);

    tongs_storage *root = root_over(f, noise_source(f, 8000), 0, TONGS_COMPLEX64, false);
    tongs_tensor *t = tensor_of(f, root, (geometry){TONGS_COMPLEX64, 0, 1, NUMBERS(1000), NULL});
    t->flags = TONGS_TENSOR_CONJUGATE;
    uint64_t allowed = budget_steps_left(f->budget);
    assert_int_equal(read_whole(f, t), TONGS_OK);
    assert_true(allowed - budget_steps_left(f->budget) >= 500);
    tongs_storage_release(root);

    budget_end_opening(f->budget);
    budget_give_out(f->budget, UINT64_MAX);
    assert_int_equal(COST(1, few, far).steps, 0);
}

typedef struct canceller {
    budget *budget;
    size_t charges, cancel_at;
} canceller;

static bool grant_charge(void *user, uint64_t examined) {
    (void)examined;
    canceller *c = user;
    c->budget->next_progress = 0; /* so the next charge asks too */
    return ++c->charges != c->cancel_at;
}

/* The range has ragged elements and rows at both ends, and takes several tiles. */
static void a_copy_stops_at_whichever_read_or_charge_fails(void **state) {
    fixture *f = *state;
    probe *p = probe_new(f, NOISE_SIZE, false);
    tongs_storage *root = root_over(f, &p->source, 0, TONGS_FLOAT32, true);
    const tongs_tensor *t =
        tensor_of(f, root, (geometry){TONGS_FLOAT32, 0, 3, NUMBERS(3, 5, 4), NUMBERS(90000, 1, 9000)});
    canceller c = {f->budget, 0, 0};
    f->budget->is_watched = true;
    f->budget->on_progress = grant_charge;
    f->budget->user = &c;
    leave_memory(f, 200);
    for (int cancels = 0; cancels < 2; cancels++) {
        bool met = true;
        for (size_t nth = 1; met; nth++) {
            p->fail_at = cancels ? 0 : p->reads + nth;
            c.cancel_at = cancels ? c.charges + nth : 0;
            tongs_status status = tongs_tensor_read_as(t, TONGS_FLOAT16, 5, f->out, 110, 0, NULL);
            met = cancels ? c.charges >= c.cancel_at : p->reads >= p->fail_at;
            assert_int_equal(status, !met ? TONGS_OK : cancels ? TONGS_E_CANCELLED : TONGS_E_IO);
        }
    }
    tongs_storage_release(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_sorted_by_the_chosen_layout_and_then_the_target),
        cmocka_unit_test(a_run_is_cut_into_the_largest_blocks),
        TEST(a_search_visits_two_nodes_on_each_level),
        TEST(patches_are_transposed_whether_or_not_either_side_has_gaps),
        TEST(a_copy_costs_steps_for_its_patches_and_its_cache_lines),
        TEST(a_read_spans_gaps_of_8_kib_in_a_file_and_256_bytes_in_memory),
        TEST(only_short_or_scattered_runs_go_through_scratch_memory),
        TEST(a_tile_trades_long_reads_for_long_writes_unless_the_source_is_compressed),
        TEST(a_ragged_range_reads_each_stored_row_once_beside_broadcast_dimensions),
        TEST(system_calls_casts_and_bits_each_cost_steps),
        TEST(a_copy_stops_at_whichever_read_or_charge_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
