/* What an observer is told of each opcode. The operands are those that pickletools gives. */
#include <inttypes.h>

#include "checks.h"

#define BIT(kind) TONGS_EVENT_BIT(TONGS_EVENT_##kind)

typedef struct listener {
    const char *log;
    uint64_t from; /* the first offset that is logged */
} listener;

static void log_event(void *user, const tongs_event *event) {
    listener *l = user;
    if (event->offset < l->from) return;
    const char *name = event->kind == TONGS_EVENT_TEXT    ? "text"
                       : event->kind == TONGS_EVENT_BYTES ? "bytes"
                                                          : event->name.data;
    l->log = spelt("%s%" PRIu64 " %s%s%s; ", l->log, event->offset - l->from, name, event->value != NULL ? " " : "",
                   event->value != NULL ? rendered(event->value) : "");
}

static bool read_bytes(void *file, uint64_t offset, void *into, size_t size) {
    memcpy(into, ((span *)file)->data + offset, size);
    return true;
}

/* Through a reader, so that the window moves. */
static const char *log_from(uint64_t from, span file, uint64_t events) {
    listener l = {"", from};
    tongs_reader reader = {&file, file.size, read_bytes, NULL};
    tongs_report *report;
    assert_int_equal(
        tongs_scan_reader(&reader, OPTIONS(.user = &l, .on_event = log_event, .events = events), &report, NULL),
        TONGS_OK);
    tongs_report_free(report);
    return l.log;
}

#define check_log(events, opcodes, wanted) check_text_at(#opcodes, log_from(2, SPAN("\x80\4" opcodes), events), wanted)

static void each_opcode_is_shown_once_with_its_operand(void **state) {
    (void)state;
    check_log(BIT(OPCODE), "J\xFF\xFF\xFF\xFFK\xFFM\0\1G\x3F\xF8\0\0\0\0\0\0.",
              "0 BININT -1; 5 BININT1 255; 7 BININT2 256; 10 BINFLOAT 1.5; 19 STOP; ");
    check_log(BIT(OPCODE), "I7\np10\nNg10\nq\xFF.", "0 INT 7; 3 PUT 10; 7 NONE; 8 GET 10; 12 BINPUT 255; 14 STOP; ");
    check_log(BIT(OPCODE), "Pid\ncm\nC\nC\1a.", "0 PERSID 'id'; 4 GLOBAL 'm C'; 9 SHORT_BINBYTES x'61'; 12 STOP; ");
    check_log(BIT(OPCODE), "N.N.", "0 NONE; 1 STOP; 2 NONE; 3 STOP; ");
}

static void the_opcode_at_fault_is_the_last_that_is_shown(void **state) {
    (void)state;
    check_log(BIT(OPCODE), "NIx\nN.", "0 NONE; 1 INT; ");
    check_log(BIT(OPCODE), "Ngx\nN.", "0 NONE; 1 GET; ");
    check_log(BIT(OPCODE), "Ncm", "0 NONE; 1 GLOBAL; ");
    check_log(BIT(OPCODE), "Ncm\nC", "0 NONE; 1 GLOBAL; ");
    check_log(BIT(OPCODE), "c\xFF\nC\nN.", "0 GLOBAL x'ff2043'; ");
    check_log(BIT(OPCODE), "\x84\xFF\xFF\xFF\xFFN.", "0 EXT4 -1; ");
    check_log(BIT(OPCODE), "N\xFFN.", "0 NONE; ");
    check_log(BIT(OPCODE), "NJ\0", "0 NONE; ");
    check_text(log_from(2, JOINED(SPAN("\x80\4g"), repeated(SPAN("1"), 4301), SPAN("\n.")), BIT(OPCODE)), "0 GET; ");
    listener l = {"", 0};
    const tongs_options *observed = OPTIONS(.user = &l, .on_event = log_event, .events = BIT(OPCODE));
    assert_error(refusal(SPAN("\x80\4N\xFF."), observed), TONGS_E_MALFORMED, "0xff is not a pickle opcode");
}

static void text_and_bytes_are_shown_only_if_they_are_data_and_wanted(void **state) {
    (void)state;
#define MIXED "Va\nC\1bK\1cm\nC\nPc\n."
    check_log(BIT(TEXT), MIXED, "0 text 'a'; 13 text 'c'; ");
    check_log(BIT(BYTES), MIXED, "3 bytes x'62'; ");
    check_log(BIT(OPCODE) | BIT(BYTES), "C\1b.", "0 SHORT_BINBYTES x'62'; 0 bytes x'62'; 3 STOP; ");
}

static void a_line_may_cross_the_end_of_the_window(void **state) {
    (void)state;
    for (size_t size = 480; size <= 510; size += 2) {
        span file = JOINED(repeated(SPAN("\x80\4"), size / 2), SPAN("cmodule_of_a_kind\nClass\nNNN."));
        check_text(log_from(size, file, BIT(OPCODE)),
                   "0 GLOBAL 'module_of_a_kind Class'; 24 NONE; 25 NONE; 26 NONE; 27 STOP; ");
    }
}

static void only_the_first_bytes_of_a_file_are_shown_if_they_are_no_pickle(void **state) {
    (void)state;
    check_text(log_from(0, SPAN("Va\n!"), BIT(OPCODE) | BIT(TEXT)), "0 UNICODE 'a'; ");
    check_text(log_from(0, SPAN("N.Va\n!"), BIT(OPCODE)), "0 NONE; 1 STOP; ");
    check_text(log_from(0, ZIP({"a", SPAN("Va\n!")}), BIT(OPCODE)), "");
    check_text(log_from(0, SPAN("cm\nC\nN."), BIT(OPCODE) | BIT(IMPORT)), "0 GLOBAL 'm C'; 0 m.C; 5 NONE; 6 STOP; ");
}

static void a_joblib_arrays_bytes_are_shown_as_opcodes_only_if_they_act(void **state) {
    (void)state;
    span whole = pickled("joblib.numpy_pickle.NumpyArrayWrapper@() with {'subclass': numpy.ndarray, 'shape': (11), "
                         "'order': 'C', 'dtype': numpy.dtype('u1', False, True)}");
    span wrapper = span_head(whole, whole.size - 1);
    check_text(log_from(wrapper.size - 1, JOINED(wrapper, SPAN("NN\0\0\0\0\0\0\0\0\0.")), BIT(OPCODE)),
               "0 BUILD; 12 STOP; ");
    const char *imports = log_from(0, JOINED(wrapper, SPAN("NN\0\0\0\0\0\0\0\0\0.")), BIT(IMPORT));
    assert_null(strstr(strstr(imports, "numpy.dtype") + 1, "numpy.dtype"));
    check_text(log_from(wrapper.size - 1, JOINED(wrapper, SPAN("cos\nsystem\n.")), BIT(OPCODE)),
               "0 BUILD; 12 STOP; 1 GLOBAL 'os system'; 12 STOP; ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(each_opcode_is_shown_once_with_its_operand),
        file_test(the_opcode_at_fault_is_the_last_that_is_shown),
        file_test(text_and_bytes_are_shown_only_if_they_are_data_and_wanted),
        file_test(a_line_may_cross_the_end_of_the_window),
        file_test(only_the_first_bytes_of_a_file_are_shown_if_they_are_no_pickle),
        file_test(a_joblib_arrays_bytes_are_shown_as_opcodes_only_if_they_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
