#include "tokens.h"

#define OPERAND_ROW(name, code, operand_bytes, needs) [code] = 1 + (operand_bytes),
/* The bytes of each opcode with its fixed operand; 0 for a byte that is none. */
static const uint8_t fixed_sizes[256] = {EACH_OPCODE(OPERAND_ROW)};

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
    if (byte < 0 || fixed_sizes[byte] == 0 || !cursor_split(&c, fixed_sizes[byte] - 1U, &operand)) return false;
    opcode code = (opcode)byte;
    int lines = is_among(code, "ci") ? 2 : is_among(code, "ILFSVgpP");
    if (lines > 0) {
        operand = c;
        if (!take_lines(&c, lines)) return false;
        operand.left -= c.left + 1;
    } else if (is_among(code, "UTXCB\x8a\x8b\x8c\x8d\x8e\x96")) {
        if (!cursor_split(&c, load_le(operand.at, operand.left), &operand)) return false;
    }
    *t = (token){code, class_of_opcode(code), span_head(*rest, rest->size - c.left), cursor_span(operand)};
    *rest = cursor_span(c);
    return true;
}
