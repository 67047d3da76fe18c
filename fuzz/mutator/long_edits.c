/* Edits that make a short input stand for a long file, with stretch marks (multipart.h) and lengths to match. */
#include <stdio.h>

#include "mutator.h"

/* The library changes its ways at powers of two. A length is chosen about as seldom as it is slow. */
static size_t choose_length(random_state *rng) {
    size_t power = (size_t)1 << (one_in(rng, 32)  ? 18 + random_below(rng, 4)
                                 : one_in(rng, 3) ? 15 + random_below(rng, 3)
                                                  : 10 + random_below(rng, 5));
    return one_in(rng, 3) ? power + pick(rng, 128) - 96 : power + pick(rng, power / 2);
}

static void write_mark(size_t width, size_t count, byte_buffer *out) {
    char numbers[48];
    snprintf(numbers, sizeof numbers, "%zu %zu\n", width, count);
    byte_buffer_add(out, STRETCH_MARK);
    byte_buffer_add(out, span_of(numbers));
}

void write_filler(random_state *rng, byte_buffer *out) { write_mark(0, choose_length(rng), out); }

void write_repeats(random_state *rng, span unit, byte_buffer *out) {
    byte_buffer_add(out, unit);
    write_mark(unit.size, (size_t)smaller(choose_length(rng) / 4, MOST_REPEATED) / (size_t)larger(unit.size, 1), out);
}

static void write_counted(const char *opcode, size_t width, size_t size, byte_buffer *out) {
    byte_buffer_add(out, span_of(opcode));
    byte_buffer_add_number(out, size, width);
    write_mark(0, size, out);
}

void write_long_operand(random_state *rng, byte_buffer *out) {
    static const struct {
        const char *opcode;
        size_t width;
    } counted[] = {{"B", 4}, {"B", 4}, {"X", 4}, {"T", 4}, {"\x8b", 4}, {"\x8d", 8}, {"\x8e", 8}, {"\x96", 8}};
    size_t choice = pick(rng, COUNT_OF(counted) + 1);
    if (choice < COUNT_OF(counted)) {
        write_counted(counted[choice].opcode, counted[choice].width, choose_length(rng), out);
        return;
    }
    byte_buffer_add(out, SPAN("V"));
    write_filler(rng, out);
    byte_buffer_add(out, SPAN("\n"));
}

/* ---- One long tensor ---- */

enum { RANK = 3 };

typedef struct element {
    const char *stem, *code;
    size_t size;
} element;

/* A view that ends where its storage does. */
typedef struct long_view {
    element element;
    size_t offset, shape[RANK], strides[RANK];
    size_t count; /* of the storage's elements */
} long_view;

/* The axes come in any order, some with gaps between their steps. */
static long_view choose_view(random_state *rng) {
    static const element elements[] = {
        {"Float", "f4", 4}, {"Byte", "u1", 1}, {"Half", "f2", 2}, {"Double", "f8", 8}, {"ComplexDouble", "c16", 16}};
    long_view v = {elements[pick(rng, COUNT_OF(elements))], .offset = pick(rng, 3)};
    size_t left = choose_length(rng) / v.element.size, stride = 1, first = pick(rng, RANK),
           turn = 1 + pick(rng, RANK - 1);
    v.count = v.offset + 1;
    for (size_t i = 0; i < RANK; i++) {
        size_t axis = (first + i * turn) % RANK, step = one_in(rng, 3) ? 1 + pick(rng, (size_t)smaller(left, 300)) : 1;
        left /= step;
        v.shape[axis] = i + 1 == RANK ? left : 1 + pick(rng, (size_t)smaller(left, (size_t)1 << random_below(rng, 14)));
        left /= v.shape[axis];
        v.strides[axis] = stride * step;
        v.count += (v.shape[axis] - 1) * v.strides[axis];
        stride = v.strides[axis] * v.shape[axis];
    }
    return v;
}

static void write_tuple(const size_t numbers[RANK], byte_buffer *out) {
    byte_buffer_add(out, SPAN("("));
    for (size_t i = 0; i < RANK; i++) write_integer(numbers[i], out);
    byte_buffer_add(out, SPAN("t"));
}

/* `#` and a letter stand for a fact of the view: its storage's Class, Dtype, Number of elements, that number as a
 * binary Length, and Weights; its Geometry or Shape; or the bytes of an Array of that shape. */
static void write_view(const char *pattern, const long_view *v, byte_buffer *out) {
    size_t dense = v->shape[0] * v->shape[1] * v->shape[2] * v->element.size;
    span rest = span_of(pattern);
    for (byte_buffer_add(out, span_cut(&rest, '#')); rest.size > 0; byte_buffer_add(out, span_cut(&rest, '#'))) {
        switch (rest.data[0]) {
        case 'C': byte_buffer_add(out, span_of(v->element.stem)); break;
        case 'D': byte_buffer_add(out, span_of(v->element.code)); break;
        case 'N': write_integer(v->count, out); break;
        case 'G':
            write_integer(v->offset, out);
            write_tuple(v->shape, out);
            write_tuple(v->strides, out);
            break;
        case 'S': write_tuple(v->shape, out); break;
        case 'A': write_counted("B", 4, dense, out); break;
        case 'L': byte_buffer_add_number(out, v->count, 8); break;
        default: write_mark(0, v->count * v->element.size, out); break;
        }
        rest = span_after(rest, 1);
    }
}

#define REBUILD(storage) "ctorch._utils\n_rebuild_tensor_v2\n(" storage "#G\x89NtR."
#define STORAGE_ID "(Vstorage\nctorch\n#CStorage\nVs\nVcpu\n#N"

void write_long_tensor(random_state *rng, const multipart *like, byte_buffer *out) {
    /* The names of an input's parts tell its format. */
    static const struct {
        const char *name, *pattern;
    } formats[] = {
        {"data.pkl", CUT_TEXT "data.pkl\n" REBUILD(STORAGE_ID "tQ") CUT_TEXT "data/s\n#W"},
        {"object", CUT_TEXT "object\n" REBUILD(STORAGE_ID "NtQ") CUT_TEXT "storages\n(Vs\nl.#L#W"},
        {"pickle", CUT_TEXT "pickle\n" REBUILD("V1\nQ") CUT_TEXT "storages\nK\1.(K\1Vcpu\nctorch\n#CStorage\nt.#L#W]."},
        {"", "\x80\3cnumpy._core.multiarray\n_reconstruct\n(cnumpy\nndarray\nI0\n\x85"
             "C\1btR(K\1#Scnumpy\ndtype\n(V#D\n\x89\x88tR(K\3V<\nNNNI-1\nI-1\nI0\ntb\x88#Atb."},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(formats) && multipart_part(like, formats[i].name, SPAN("")).size == 0) i++;
    long_view v = choose_view(rng);
    write_view(formats[i].pattern, &v, out);
    if (i == 0 && one_in(rng, 4)) byte_buffer_add(out, SPAN(CUT_TEXT "byteorder\nbig"));
}
