/* The input is searched and not parsed: any bytes that would fetch an index, were they an opcode, count as doing so.
 * That cannot miss one. If the file changes meanwhile, the fetch fails as one of an index that was never stored. */
#include "pickle/lookahead.h"

/* BINGET, with its one byte, must reach no index that is foreseen. A fuzzer's inputs are short. */
#ifdef TONGS_INSTRUMENTED
enum { FEWEST_ENTRIES = 256 };
#else
enum { FEWEST_ENTRIES = 4096 };
#endif

enum {
    FURTHEST = 32, /* times what has been read; searching a byte costs far less than parsing one */
    PIECE = 64 << 10,
    LONGEST_FETCH = 32,
    BYTES_PER_STEP = 8
};

/* The opcodes that start in the first `size` bytes of a piece may go on to its `end`. */
typedef struct piece {
    const uint8_t *bytes, *end;
    size_t size;
} piece;

static const uint8_t *next_opcode(const piece *p, const uint8_t *from, opcode code) {
    return memchr(from, (int)code, p->size - (size_t)(from - p->bytes));
}

static void find_long_bingets(const piece *p, memo *m) {
    for (const uint8_t *at = p->bytes; (at = next_opcode(p, at, OP_LONG_BINGET)) != NULL; at++)
        if (p->end - at > 4) memo_expect_fetch(m, load_le32(at + 1));
}

/* GET has a line, in which signs, spaces and underscores may stand beside the digits. */
static void find_gets(const piece *p, memo *m) {
    for (const uint8_t *at = p->bytes; (at = next_opcode(p, at, OP_GET)) != NULL; at++) {
        uint64_t index = 0;
        for (const uint8_t *next = at + 1; next < p->end; next++) {
            if (next - at == LONGEST_FETCH) {
                memo_expect_any_fetch(m);
                break;
            }
            if (*next == '\n' || *next == '\0') {
                memo_expect_fetch(m, index);
                break;
            }
            if (is_digit(*next))
                index = saturating_add(saturating_multiply(index, 10), (uint64_t)(*next - '0'));
            else if (!is_space(*next) && *next != '_' && *next != '+' && *next != '-')
                break;
        }
    }
}

static bool find_fetches(machine *m, extent rest) {
    budget *b = m->heap->arena.budget;
    uint8_t *bytes = budget_alloc(b, PIECE + LONGEST_FETCH, m->error);
    bool ok = bytes != NULL;
    for (uint64_t done = 0; ok && done < rest.size; done += PIECE) {
        size_t size = (size_t)smaller(rest.size - done, PIECE + LONGEST_FETCH);
        ok = budget_work(b, size / BYTES_PER_STEP, m->error) && extent_read(rest, done, bytes, size, m->error);
        if (!ok) break;
        piece p = {bytes, bytes + size, (size_t)smaller(size, PIECE)};
        find_long_bingets(&p, &m->memo);
        find_gets(&p, &m->memo);
    }
    budget_free(b, bytes, PIECE + LONGEST_FETCH);
    return ok;
}

bool look_ahead(machine *m) {
    size_t entries = m->memo.dense.count;
    if (entries < FEWEST_ENTRIES || !memo_can_foresee(&m->memo)) return true;
    uint64_t read = stream_offset(m->in) - m->start;
    /* Beneath a zip's record, so that its CRC is still that of the bytes that are parsed. */
    extent rest = extent_lowest(extent_after(m->in->over, stream_offset(m->in)));
    bool needs_decoding = rest.source->beneath.source != NULL && rest.source->memory == NULL;
    if (needs_decoding || rest.size / FURTHEST > read) return true;
    uint64_t likely = (rest.size / read + 1) * entries;
    budget *b = m->heap->arena.budget;
    return memo_start_foresight(&m->memo, b, 2 * likely, m->error) && find_fetches(m, rest) &&
           memo_finish_foresight(&m->memo, b, m->error);
}
