/* The pickle machine, and the table of known globals behind it. */
#include "mutator/tokens.h"
#include "promises.h"

/* Whether an unpickler would import `os` before it does anything that could fail, or stop. */
static bool opens_with_a_shell(span pickle) {
    for (token t; token_next(&pickle, &t);) {
        if (t.code == OP_GLOBAL && span_is(t.whole, "cos\nsystem\n")) return true;
        bool cannot_fail = t.code == OP_MARK || t.code == OP_NONE || t.code == OP_EMPTY_DICT || t.code == OP_BININT1 ||
                           span_is(t.whole, "\x80\2");
        if (!cannot_fail) break;
    }
    return false;
}

static void check(multipart *mp, const void *context) {
    (void)context;
    mp->conditions.packing = 0;
    tongs_verdict verdict = check_file(mp->parts[0].bytes, &mp->conditions);
    tongs_verdict least = mp->conditions.trouble % TROUBLE_KINDS == TROUBLE_NONE ? TONGS_DANGEROUS : TONGS_INVALID;
    REQUIRE(verdict >= least || !opens_with_a_shell(mp->parts[0].bytes));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    favours_short_inputs = true;
    return fuzz_multipart(check, NULL, data, size);
}
