#include "survey.h"

#include <unwind.h>

#include "harness.h"

enum { SLOTS = 1 << 16, LATEST_REQUEST = 3000 };

typedef struct stack_walk {
    trouble kind;
    bool has_new_call;
} stack_walk;

bool surveys_are_wanted(void) {
    static enum { UNREAD, NO, YES } answer;
    if (answer == UNREAD) answer = getenv("TONGS_TEST_ALL") != NULL ? YES : NO;
    return answer == YES;
}

static _Unwind_Reason_Code note_call(struct _Unwind_Context *frame, void *user) {
    static uint64_t seen[SLOTS];
    static size_t count;
    stack_walk *walk = user;
    uint64_t call = (uint64_t)_Unwind_GetIP(frame) * (TROUBLE_REFUSED_CHARGE + 1) + walk->kind;
    size_t slot = (size_t)(call * UINT64_C(0x9E3779B97F4A7C15) >> 48);
    while (seen[slot] != 0 && seen[slot] != call) slot = (slot + 1) % SLOTS;
    if (seen[slot] == 0) {
        REQUIRE(++count < SLOTS);
        seen[slot] = call;
        walk->has_new_call = true;
    }
    return _URC_NO_REASON;
}

void survey_request(survey *s, trouble kind, size_t nth) {
    if (s == NULL || s->count == MOST_SURVEYED || nth > LATEST_REQUEST) return;
    stack_walk walk = {kind, false};
    (void)_Unwind_Backtrace(note_call, &walk);
    if (walk.has_new_call) s->chosen[s->count++] = (struct request){kind, nth};
}
