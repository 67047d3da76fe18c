#include "tokens.h"

#define SYNTAX_ROW(name, byte, operand_bytes, tail, ...) [byte] = {true, operand_bytes, tail},
static const struct syntax {
    bool is_opcode;
    uint8_t operand_bytes;
    opcode_tail tail;
} syntaxes[256] = {EACH_OPCODE(SYNTAX_ROW)};

static bool is_among(opcode code, const char *codes) { return strchr(codes, (int)code) != NULL; }

static token_class class_of_opcode(opcode code) {
    if (is_among(code, "ILJKM\x8a")) return TOKEN_INTEGER;
    if (is_among(code, "SUTVX\x8c\x8d")) return TOKEN_TEXT;
    if (is_among(code, "CB\x8e\x96")) return TOKEN_BYTES;
    return code == OP_GLOBAL ? TOKEN_GLOBAL : TOKEN_OTHER;
}

static bool take_lines(cursor *c, int count) {
    while (count > 0 && c->left > 0) count -= cursor_next(c) == '\n';
    return count == 0;
}

bool token_next(span *rest, token *t) {
    cursor c = span_cursor(*rest), operand;
    int byte = cursor_next(&c);
    if (byte < 0 || !syntaxes[byte].is_opcode) return false;
    if (!cursor_split(&c, syntaxes[byte].operand_bytes, &operand)) return false;
    opcode code = (opcode)byte;
    opcode_tail tail = syntaxes[byte].tail;
    if (tail == TAIL_LINE || tail == TAIL_TWO_LINES) {
        operand = c;
        if (!take_lines(&c, tail == TAIL_LINE ? 1 : 2)) return false;
        operand.left -= c.left + 1;
    } else if (tail == TAIL_BYTES) {
        if (!cursor_split(&c, load_le(operand.at, operand.left), &operand)) return false;
    }
    *t = (token){code, class_of_opcode(code), span_head(*rest, rest->size - c.left), cursor_span(operand)};
    *rest = cursor_span(c);
    return true;
}
