/* The opcodes, each with the bytes of its fixed operand and the items that it needs above the last mark. */
#ifndef TONGS_PICKLE_OPCODES_H
#define TONGS_PICKLE_OPCODES_H

/* clang-format off */
#define EACH_OPCODE(X) \
    /* constants and numbers */ \
    X(NONE, 'N', 0, 0)              X(NEWTRUE, 0x88, 0, 0)          X(NEWFALSE, 0x89, 0, 0) \
    X(INT, 'I', 0, 0)               X(LONG, 'L', 0, 0)              X(FLOAT, 'F', 0, 0) \
    X(BININT, 'J', 4, 0)            X(BININT1, 'K', 1, 0)           X(BININT2, 'M', 2, 0) \
    X(LONG1, 0x8A, 1, 0)            X(LONG4, 0x8B, 4, 0)            X(BINFLOAT, 'G', 8, 0) \
    /* text and bytes */ \
    X(STRING, 'S', 0, 0)            X(SHORT_BINSTRING, 'U', 1, 0)   X(BINSTRING, 'T', 4, 0) \
    X(UNICODE, 'V', 0, 0)           X(SHORT_BINUNICODE, 0x8C, 1, 0) X(BINUNICODE, 'X', 4, 0) \
    X(BINUNICODE8, 0x8D, 8, 0)      X(SHORT_BINBYTES, 'C', 1, 0)    X(BINBYTES, 'B', 4, 0) \
    X(BINBYTES8, 0x8E, 8, 0)        X(BYTEARRAY8, 0x96, 8, 0)       X(NEXT_BUFFER, 0x97, 0, 0) \
    X(READONLY_BUFFER, 0x98, 0, 1) \
    /* containers */ \
    X(EMPTY_TUPLE, ')', 0, 0)       X(TUPLE, 't', 0, 0)             X(TUPLE1, 0x85, 0, 1) \
    X(TUPLE2, 0x86, 0, 2)           X(TUPLE3, 0x87, 0, 3)           X(EMPTY_LIST, ']', 0, 0) \
    X(LIST, 'l', 0, 0)              X(APPEND, 'a', 0, 2)            X(APPENDS, 'e', 0, 0) \
    X(EMPTY_DICT, '}', 0, 0)        X(DICT, 'd', 0, 0)              X(SETITEM, 's', 0, 3) \
    X(SETITEMS, 'u', 0, 0)          X(EMPTY_SET, 0x8F, 0, 0)        X(ADDITEMS, 0x90, 0, 0) \
    X(FROZENSET, 0x91, 0, 0) \
    /* the stack and the memo */ \
    X(MARK, '(', 0, 0)              X(POP, '0', 0, 0)               X(POP_MARK, '1', 0, 0) \
    X(DUP, '2', 0, 1)               X(GET, 'g', 0, 0)               X(BINGET, 'h', 1, 0) \
    X(LONG_BINGET, 'j', 4, 0)       X(PUT, 'p', 0, 1)               X(BINPUT, 'q', 1, 1) \
    X(LONG_BINPUT, 'r', 4, 1)       X(MEMOIZE, 0x94, 0, 1) \
    /* what goes to the hook */ \
    X(GLOBAL, 'c', 0, 0)            X(STACK_GLOBAL, 0x93, 0, 2)     X(EXT1, 0x82, 1, 0) \
    X(EXT2, 0x83, 2, 0)             X(EXT4, 0x84, 4, 0)             X(REDUCE, 'R', 0, 2) \
    X(INST, 'i', 0, 0)              X(OBJ, 'o', 0, 0)               X(NEWOBJ, 0x81, 0, 2) \
    X(NEWOBJ_EX, 0x92, 0, 3)        X(BUILD, 'b', 0, 2)             X(PERSID, 'P', 0, 0) \
    X(BINPERSID, 'Q', 0, 1) \
    /* framing */ \
    X(PROTO, 0x80, 1, 0)            X(FRAME, 0x95, 8, 0)            X(STOP, '.', 0, 1)
/* clang-format on */

#define OPCODE_CONSTANT(name, code, operand_bytes, needs) OP_##name = (code),
typedef enum opcode { EACH_OPCODE(OPCODE_CONSTANT) } opcode;
#undef OPCODE_CONSTANT

#endif
