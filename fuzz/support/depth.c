#define ZLIB_CONST

#include "depth.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/arena.h"

bool is_replaying;
static bool is_thorough = true;
static uint32_t chance;

static bool is_asked_to_be_thorough(void) {
    static enum { UNREAD, NO, YES } answer;
    if (answer == UNREAD) answer = getenv("TONGS_FUZZ_THOROUGH") != NULL ? YES : NO;
    return answer == YES;
}

static void set_depth(bool thorough) {
    is_thorough = thorough;
    separate_arena_objects(thorough);
}

int fuzz_at_depths(void (*run)(span input, const void *context), const void *context, span input, unsigned share) {
    uint32_t sum = (uint32_t)crc32(0, (const uint8_t *)input.data, (unsigned)input.size);
    chance = sum / share;
    set_depth(false);
    run(input, context);
    set_depth(true);
    if (sum % share == 0 || is_replaying || is_asked_to_be_thorough()) run(input, context);
    return 0;
}

bool run_is_thorough(void) { return is_thorough; }
bool run_is_one_in(unsigned sides) { return chance % sides == 0; }

void separate_arena_objects(bool are_separate) {
#ifdef TONGS_TINY_ARENA_BLOCKS
    arena_blocks_are_tiny = are_separate;
#else
    (void)are_separate;
#endif
}
