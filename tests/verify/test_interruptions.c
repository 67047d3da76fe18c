/* A scan whose allocation, read or charge fails ends with that fault, wherever it is: it never gives a verdict on part
 * of a pickle. Each request of each file fails in turn, and only that one. */
#include "judging.h"
#include "requests.h"

typedef struct trial {
    requests asked;
    span file;
    uint64_t events;
    size_t fail_at, made; /* counted from 1 */
    tongs_status fault;
} trial;

static bool grant(void *user, request kind) {
    static const tongs_status faults[] = {
        [ALLOCATION] = TONGS_E_NOMEM, [READ] = TONGS_E_IO, [CHARGE] = TONGS_E_CANCELLED};
    trial *t = user;
    if (++t->made != t->fail_at) return true;
    t->fault = faults[kind];
    return false;
}

static void ignore_event(void *user, const tongs_event *event) {
    (void)user;
    (void)event;
}

static tongs_status scan(trial *t) {
    t->asked = (requests){grant, .bytes = t->file};
    tongs_reader reader = {t, t->file.size, requests_read, NULL};
    tongs_allocator allocator = {t, requests_allocate, requests_release};
    tongs_report *report;
    tongs_status status =
        tongs_scan_reader(&reader,
                          OPTIONS(.allocator = &allocator, .user = t, .on_progress = requests_charge,
                                  .on_event = t->events != 0 ? ignore_event : NULL, .events = t->events),
                          &report, NULL);
    if (status == TONGS_OK && finding_of(report, "unreadable") != NULL) status = TONGS_E_IO;
    tongs_report_free(report);
    return status;
}

static void sweep(const char *place, span file, uint64_t events) {
    for (size_t nth = 1;; nth++) {
        trial t = {.file = file, .events = events, .fail_at = nth};
        tongs_status status = scan(&t);
        if (status != t.fault || t.asked.heap.live != 0)
            check_text_at(place, spelt("status %d, and %zu bytes held", status, t.asked.heap.live),
                          spelt("status %d from request %zu", t.fault, nth));
        if (t.fault == TONGS_OK) return;
    }
}

typedef const char *notation;

static void sweep_each(const notation *notations, size_t count) {
    for (size_t i = 0; i < count; i++)
        sweep(notations[i], pickled_with_marks(notations[i], repeated(SPAN("\0"), 1024)), 0);
}

#define sweep_all(...) sweep_each(ARRAY_AND_COUNT(notation, __VA_ARGS__))
#define sweep_opcodes(opcodes) sweep(#opcodes, SPAN("\x80\4" opcodes "."), 0)

#define LONG_KEY "'a key of more than thirty-two characters'"
#define INT8 "numpy.dtype('i1', False, True)"
#define EMPTY "torch.FloatTensor()"

static void keys_are_hashed(void **state) {
    (void)state;
    sweep_all("{1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8} add {9: 9}");
    sweep_all("{" LONG_KEY ": 1, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7} add {8: 8, " LONG_KEY ": 1}",
              "{1.5: 1} add {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, 11: 11, 12: 12, 13: 13, 14: 14}",
              "{?: 1, (((1), 2), 3) as 0: 2} add {$0: 2}", "[{(1) as 0: 1}, '`(g0\n\x91']",
              "[{(1) as 0: 1}, copyreg._reconstructor(m.C, builtins.set, [$0])]");
}

static void doubts_are_reported(void **state) {
    (void)state;
    sweep_opcodes("I010\nF1_0\n\x97");
    sweep_opcodes("Np99999999999999999999\n");
    sweep_opcodes("]Nacm\nC\nNsVm\ncm\nC\n\x93");
    sweep_opcodes("\x95\2\0\0\0\0\0\0\0\x95\2\0\0\0\0\0\0\0N");
    sweep_opcodes("\x95\2\0\0\0\0\0\0\0\x8C\2\xC0\x80");
    sweep_opcodes("(Nim\nC\nPid\n");
    sweep(HERE, JOINED(SPAN("\x80\4cbuiltins\nint\n"), repeated(SPAN("0cbuiltins\nint\n"), 64), SPAN(".")), 0);
}

static void pythons_values_are_made(void **state) {
    (void)state;
    /* The name fills a new buffer exactly. */
    sweep_all(spelt("builtins.getattr(m.%s, 'a')", repeated(SPAN("a"), 256).data));
    sweep_all(PAYLOAD, "[_codecs.encode('a', 'latin1'), pathlib.PosixPath('a', 'b', 'c'), torch.Size((1))]",
              "[collections.OrderedDict([[1, 2]]), m.C@() with {'a': 1}]", "sklearn.utils._bunch.Bunch@() add {'a': 1}",
              "torch_utils.persistence._reconstruct_persistent_obj({'state': {}})");
}

static void tensors_are_made(void **state) {
    (void)state;
#define NJT "torch.nested._internal.nested_tensor."
    sweep_all("torch.FloatStorage([1.0])",
              "torch._utils._rebuild_device_tensor_from_cpu_tensor(" EMPTY ", torch.float16, 'xla', False)",
              "torch._utils._rebuild_sparse_tensor(torch.serialization._get_layout('torch.sparse_coo'), (" EMPTY
              " as 0, $0, (9)))",
              "torch._tensor._rebuild_from_type_v2(" NJT "_rebuild_njt, " NJT "NestedTensor, ({'values': " EMPTY
              " as 0, 'offsets': $0}), {'_ragged_idx': 1})");
}

static void arrays_are_made(void **state) {
    (void)state;
#define SCALAR(dtype) "numpy.core.multiarray.scalar(" dtype ", ?)"
    sweep_all("[" SCALAR(INT8) ", " SCALAR("numpy.dtype('U1', False, True)") "]",
              "numpy.dtype('V1', False, True) with (3, '|', None, ('a'), {'a': (" INT8 ", 0)}, 1, 1, 16)",
              "numpy.ma.core._mareconstruct(numpy.ma.MaskedArray, numpy.ndarray, (0), 'b') with (1, (1), " INT8
              ", False, b'a', b'a', None)");
}

static void text_that_spells_bytes_is_left_in_the_file_and_fetched(void **state) {
    (void)state;
    span text = JOINED(SPAN("X"), little_endian(2000, 4), repeated(SPAN("a"), 2000));
    sweep(HERE, JOINED(SPAN("\x80\2c_codecs\nencode\n"), text, SPAN("q\1X\6\0\0\0latin1\x86q\2Rh\1h\2.")), 0);
}

static void the_memo_looks_ahead(void **state) {
    (void)state;
    sweep(HERE, JOINED(SPAN("\x80\4N"), repeated(SPAN("\x94"), 5000), SPAN("g4999\n.")), 0);
}

/* The first window ends at 512 bytes. */
static void opcodes_are_observed(void **state) {
    (void)state;
    uint64_t events = TONGS_EVENT_BIT(TONGS_EVENT_OPCODE);
    sweep(HERE, SPAN("K\1p1\nNcm\nC\n."), events);
    sweep(HERE, pickled(spelt("%s.C", repeated(SPAN("a"), 256).data)), events);
    sweep(HERE, pickled(spelt("%s.C", repeated(SPAN("a"), 600).data)), events);
    for (size_t size = 490; size <= 505; size += 15)
        sweep(HERE, JOINED(SPAN("\x80\4"), repeated(SPAN("\x80\4"), size / 2), SPAN("cmodule_of_a_kind\nClass\nNNNN.")),
              events);
}

static void a_packaged_modules_members_are_listed(void **state) {
    (void)state;
    const char *code = "class M(Module):\n  def f(self: __torch__.M) -> int:\n    return 1\n";
    sweep(HERE,
          PACKAGE({"a", pickled("<('reduce_package', 0, torch.jit._script.unpackage_script_module, ('0'))>")},
                  {".data/ts_code/0/data.pkl", pickled("__torch__.M@() with {'w': 1}")},
                  {".data/ts_code/0/constants.pkl", pickled("()")}, {".data/ts_code/code/__torch__.py", span_of(code)}),
          0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(keys_are_hashed),
        file_test(doubts_are_reported),
        file_test(pythons_values_are_made),
        file_test(tensors_are_made),
        file_test(arrays_are_made),
        file_test(text_that_spells_bytes_is_left_in_the_file_and_fetched),
        file_test(the_memo_looks_ahead),
        file_test(opcodes_are_observed),
        file_test(a_packaged_modules_members_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
