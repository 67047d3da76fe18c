#include "mutator.h"

static bool is_text(span bytes) {
    for (size_t i = 0; i < smaller(bytes.size, 256); i++)
        if ((uint8_t)bytes.data[i] < '\t' || (uint8_t)bytes.data[i] == 0x80) return false;
    return bytes.size > 0 && !span_ends(bytes, SPAN("."));
}

/* Weights and version numbers are seldom worth an edit. */
static bool is_dull(part p) {
    return p.bytes.size < 8 || !(is_text(p.bytes) || memchr(p.bytes.data, '.', p.bytes.size) != NULL) ||
           span_ends(p.name, SPAN(".debug_pkl")) || span_ends(p.name, SPAN(".distcp")) ||
           span_ends(p.name, SPAN("_id"));
}

static part *pick_part(dice *d, kit *k) {
    part *p = &k->parts[pick(d, k->count)];
    for (int tries = 0; tries < 12 && is_dull(*p); tries++) p = &k->parts[pick(d, k->count)];
    return p;
}

/* A path of one or two of the kit's own strings, perhaps cut at a dot. */
static void choose_key(dice *d, kit *k) {
    span pickle = pick_part(d, k)->bytes;
    rope key = {0};
    rope_add(&key, pick_string(d, pickle));
    if (one_in(d, 3)) {
        rope_add(&key, SPAN("."));
        rope_add(&key, pick_string(d, pickle));
    }
    const char *dot = memchr(rope_span(&key).data, '.', key.size);
    if (dot != NULL && one_in(d, 2)) key.size = (size_t)(dot - key.data) + pick(d, 2);
    memset(k->conditions.key, 0, sizeof k->conditions.key);
    memcpy(k->conditions.key, rope_span(&key).data, (size_t)smaller(key.size, LONGEST_KEY));
    rope_free(&key);
}

static void choose_trouble(dice *d, conditions *c, trouble likeliest) {
    c->trouble = (uint8_t)(one_in(d, 3) ? likeliest : one_in(d, 4) ? TROUBLE_FAILED_READ : roll(d, TROUBLE_KINDS));
    store_le(c->amount, roll(d, one_in(d, 4) ? 256 : 1 << 16), sizeof c->amount);
}

static uint8_t choose_packing(dice *d) { return (uint8_t)(roll(d, 4) | (one_in(d, 2) ? 32U << roll(d, 3) : 0)); }

static void edit_conditions(dice *d, kit *k) {
    conditions *c = &k->conditions;
    switch (roll(d, 16)) {
    case 0: *c = (conditions){0}; break;
    case 1:
    case 2: c->switches ^= (uint8_t)(1U << roll(d, 6)); break;
    case 3:
    case 4: c->packing = choose_packing(d); break;
    case 5: c->omitted = (uint8_t)roll(d, 5); break;
    case 6: choose_key(d, k); break;
    default: choose_trouble(d, c, TROUBLE_ONE_REFUSAL); break;
    }
}

static void edit_parts(dice *d, kit *k, kit *donor) {
    static const char *const names[] = {"data.pkl",
                                        "DATA.pkl",
                                        "constants.pkl",
                                        "bytecode.pkl",
                                        "traced_inputs.pkl",
                                        "attributes.pkl",
                                        "states.pkl",
                                        "byteorder",
                                        ".data/version",
                                        ".data/extern_modules",
                                        "x/.data/extern_modules",
                                        "model.json",
                                        "archive_format",
                                        "code/x.py",
                                        "a/__init__.py",
                                        "x/version",
                                        "../x",
                                        "data/0@",
                                        "link@",
                                        "b.npy",
                                        "bytecode/0",
                                        "libs/x.py"};
    size_t at = pick(d, k->count);
    part given = donor->parts[pick(d, donor->count)];
    if (one_in(d, 3) && at > 0)
        k->parts[at] = k->parts[--k->count];
    else if (one_in(d, 3))
        k->parts[at].bytes = one_in(d, 2) ? given.bytes : span_head(k->parts[at].bytes, pick(d, 200));
    else if (k->count < MOST_PARTS)
        k->parts[k->count++] =
            (part){one_in(d, 2) ? given.name : span_of(names[pick(d, COUNT_OF(names))]), given.bytes};
}

/* Most of a grown corpus is damaged, and is refused before any geometry is looked at. This leaves one new pickle,
 * among the target's stock parts. */
static void start_afresh(dice *d, kit *k, rope *fresh) {
    span name = pick_part(d, k)->name;
    write_pattern(d, name, one_in(d, 2) ? "<pickle>" : "ctorch._utils\n_rebuild_tensor_v2\n(<storage><fit>\x89NtR.",
                  fresh);
    *k = (kit){{{SPAN(""), SPAN("")}}, .count = name.size > 0 ? 2 : 1};
    k->parts[k->count - 1] = (part){name, rope_span(fresh)};
}

/* What sets a long file apart is how it is read: in more pieces, any of which may fail, and with less of it held. */
static void make_long(dice *d, kit *k, rope *edited) {
    part *p = pick_part(d, k);
    if (one_in(d, 3)) {
        write_long_tensor(d, k, edited);
        kit_read(k, rope_span(edited));
    } else if (one_in(d, 4)) {
        p = &k->parts[pick(d, k->count)];
        rope_add(edited, p->bytes);
        write_filler(d, edited);
        p->bytes = rope_span(edited);
    } else {
        (is_text(p->bytes) ? stretch_text : stretch_pickle)(d, p->bytes, edited);
        p->bytes = rope_span(edited);
    }
    k->conditions = (conditions){.packing = one_in(d, 2) ? choose_packing(d) : 0};
    if (one_in(d, 2)) choose_trouble(d, &k->conditions, TROUBLE_FAILED_READ);
}

void mutate_kit(dice *d, span input, span donor, rope *out) {
    kit k, other;
    kit_read(&k, input);
    kit_read(&other, donor);
    rope edited = {0};
    uint64_t choice = roll(d, 18);
    if (one_in(d, 24)) {
        make_long(d, &k, &edited);
    } else if (choice < 4) {
        edit_conditions(d, &k);
    } else if (choice == 4 && k.count > 1) {
        edit_parts(d, &k, &other);
    } else if (choice < 7) {
        start_afresh(d, &k, &edited);
    } else {
        part *p = pick_part(d, &k);
        if (is_text(p->bytes))
            edit_text(d, p->bytes, pick_part(d, &other)->bytes, &edited);
        else
            edit_pickle(d, *p, pick_part(d, &other)->bytes, &edited);
        p->bytes = rope_span(&edited);
        if (!one_in(d, 3)) k.conditions = (conditions){.packing = k.conditions.packing}; /* a calm run checks more */
    }
    kit_write(&k, out);
    rope_free(&edited);
}
