/* The opcodes and their properties. A byte that has no row is refused.
 *
 *   operand  The size of the little-endian number that follows the opcode's byte.
 *   tail     What follows that number.
 *   pops     How many items are taken off the stack before the opcode runs. They must lie above the last mark.
 *   peeks    How many more must then lie above the last mark. The opcode uses them where they are.
 *
 * Two opcodes take their items themselves: POP takes a mark if there is no item, and INST imports its class before it
 * looks for its mark. */
#ifndef TONGS_PICKLE_OPCODES_H
#define TONGS_PICKLE_OPCODES_H

typedef enum opcode_tail {
    TAIL_NONE,
    TAIL_BYTES, /* as many as the operand says */
    TAIL_LINE,
    TAIL_TWO_LINES
} opcode_tail;

/* In place of a number of pops: the last mark, and every item above it. */
enum { TO_MARK = 255 };

/* clang-format off */
#define EACH_OPCODE(X) \
    /* name             byte  operand  tail            pops     peeks */ \
    /* constants and numbers */ \
    X(NONE,             'N',  0,       TAIL_NONE,      0,       0) \
    X(NEWTRUE,          0x88, 0,       TAIL_NONE,      0,       0) \
    X(NEWFALSE,         0x89, 0,       TAIL_NONE,      0,       0) \
    X(INT,              'I',  0,       TAIL_LINE,      0,       0) \
    X(LONG,             'L',  0,       TAIL_LINE,      0,       0) \
    X(FLOAT,            'F',  0,       TAIL_LINE,      0,       0) \
    X(BININT,           'J',  4,       TAIL_NONE,      0,       0) \
    X(BININT1,          'K',  1,       TAIL_NONE,      0,       0) \
    X(BININT2,          'M',  2,       TAIL_NONE,      0,       0) \
    X(LONG1,            0x8A, 1,       TAIL_BYTES,     0,       0) \
    X(LONG4,            0x8B, 4,       TAIL_BYTES,     0,       0) \
    X(BINFLOAT,         'G',  8,       TAIL_NONE,      0,       0) \
    /* text and bytes */ \
    X(STRING,           'S',  0,       TAIL_LINE,      0,       0) \
    X(SHORT_BINSTRING,  'U',  1,       TAIL_BYTES,     0,       0) \
    X(BINSTRING,        'T',  4,       TAIL_BYTES,     0,       0) \
    X(UNICODE,          'V',  0,       TAIL_LINE,      0,       0) \
    X(SHORT_BINUNICODE, 0x8C, 1,       TAIL_BYTES,     0,       0) \
    X(BINUNICODE,       'X',  4,       TAIL_BYTES,     0,       0) \
    X(BINUNICODE8,      0x8D, 8,       TAIL_BYTES,     0,       0) \
    X(SHORT_BINBYTES,   'C',  1,       TAIL_BYTES,     0,       0) \
    X(BINBYTES,         'B',  4,       TAIL_BYTES,     0,       0) \
    X(BINBYTES8,        0x8E, 8,       TAIL_BYTES,     0,       0) \
    X(BYTEARRAY8,       0x96, 8,       TAIL_BYTES,     0,       0) \
    X(NEXT_BUFFER,      0x97, 0,       TAIL_NONE,      0,       0) \
    X(READONLY_BUFFER,  0x98, 0,       TAIL_NONE,      0,       1) \
    /* containers */ \
    X(EMPTY_TUPLE,      ')',  0,       TAIL_NONE,      0,       0) \
    X(TUPLE,            't',  0,       TAIL_NONE,      TO_MARK, 0) \
    X(TUPLE1,           0x85, 0,       TAIL_NONE,      1,       0) \
    X(TUPLE2,           0x86, 0,       TAIL_NONE,      2,       0) \
    X(TUPLE3,           0x87, 0,       TAIL_NONE,      3,       0) \
    X(EMPTY_LIST,       ']',  0,       TAIL_NONE,      0,       0) \
    X(LIST,             'l',  0,       TAIL_NONE,      TO_MARK, 0) \
    X(APPEND,           'a',  0,       TAIL_NONE,      1,       1) \
    X(APPENDS,          'e',  0,       TAIL_NONE,      TO_MARK, 1) \
    X(EMPTY_DICT,       '}',  0,       TAIL_NONE,      0,       0) \
    X(DICT,             'd',  0,       TAIL_NONE,      TO_MARK, 0) \
    X(SETITEM,          's',  0,       TAIL_NONE,      2,       1) \
    X(SETITEMS,         'u',  0,       TAIL_NONE,      TO_MARK, 1) \
    X(EMPTY_SET,        0x8F, 0,       TAIL_NONE,      0,       0) \
    X(ADDITEMS,         0x90, 0,       TAIL_NONE,      TO_MARK, 1) \
    X(FROZENSET,        0x91, 0,       TAIL_NONE,      TO_MARK, 0) \
    /* the stack and the memo */ \
    X(MARK,             '(',  0,       TAIL_NONE,      0,       0) \
    X(POP,              '0',  0,       TAIL_NONE,      0,       0) \
    X(POP_MARK,         '1',  0,       TAIL_NONE,      TO_MARK, 0) \
    X(DUP,              '2',  0,       TAIL_NONE,      0,       1) \
    X(GET,              'g',  0,       TAIL_LINE,      0,       0) \
    X(BINGET,           'h',  1,       TAIL_NONE,      0,       0) \
    X(LONG_BINGET,      'j',  4,       TAIL_NONE,      0,       0) \
    X(PUT,              'p',  0,       TAIL_LINE,      0,       1) \
    X(BINPUT,           'q',  1,       TAIL_NONE,      0,       1) \
    X(LONG_BINPUT,      'r',  4,       TAIL_NONE,      0,       1) \
    X(MEMOIZE,          0x94, 0,       TAIL_NONE,      0,       1) \
    /* what goes to the hook */ \
    X(GLOBAL,           'c',  0,       TAIL_TWO_LINES, 0,       0) \
    X(STACK_GLOBAL,     0x93, 0,       TAIL_NONE,      2,       0) \
    X(EXT1,             0x82, 1,       TAIL_NONE,      0,       0) \
    X(EXT2,             0x83, 2,       TAIL_NONE,      0,       0) \
    X(EXT4,             0x84, 4,       TAIL_NONE,      0,       0) \
    X(REDUCE,           'R',  0,       TAIL_NONE,      2,       0) \
    X(INST,             'i',  0,       TAIL_TWO_LINES, 0,       0) \
    X(OBJ,              'o',  0,       TAIL_NONE,      TO_MARK, 0) \
    X(NEWOBJ,           0x81, 0,       TAIL_NONE,      2,       0) \
    X(NEWOBJ_EX,        0x92, 0,       TAIL_NONE,      3,       0) \
    X(BUILD,            'b',  0,       TAIL_NONE,      2,       0) \
    X(PERSID,           'P',  0,       TAIL_LINE,      0,       0) \
    X(BINPERSID,        'Q',  0,       TAIL_NONE,      1,       0) \
    /* framing */ \
    X(PROTO,            0x80, 1,       TAIL_NONE,      0,       0) \
    X(FRAME,            0x95, 8,       TAIL_NONE,      0,       0) \
    X(STOP,             '.',  0,       TAIL_NONE,      0,       1)
/* clang-format on */

#define OPCODE_CONSTANT(name, byte, ...) OP_##name = (byte),
typedef enum opcode { EACH_OPCODE(OPCODE_CONSTANT) } opcode;
#undef OPCODE_CONSTANT

#endif
