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

static part *pick_part(random_state *rng, multipart *mp) {
    part *p = &mp->parts[pick(rng, mp->count)];
    for (int tries = 0; tries < 12 && is_dull(*p); tries++) p = &mp->parts[pick(rng, mp->count)];
    return p;
}

/* A path of one or two of the input's own strings, perhaps cut at a dot. */
static void choose_key(random_state *rng, multipart *mp) {
    span pickle = pick_part(rng, mp)->bytes;
    byte_buffer key = {0};
    byte_buffer_add(&key, pick_string(rng, pickle));
    if (one_in(rng, 3)) {
        byte_buffer_add(&key, SPAN("."));
        byte_buffer_add(&key, pick_string(rng, pickle));
    }
    const char *dot = memchr(byte_buffer_span(&key).data, '.', key.size);
    if (dot != NULL && one_in(rng, 2)) key.size = (size_t)(dot - key.data) + pick(rng, 2);
    memset(mp->conditions.key, 0, sizeof mp->conditions.key);
    memcpy(mp->conditions.key, byte_buffer_span(&key).data, (size_t)smaller(key.size, LONGEST_KEY));
    byte_buffer_free(&key);
}

static void choose_trouble(random_state *rng, conditions *c, trouble likeliest) {
    c->trouble = (uint8_t)(one_in(rng, 3)   ? likeliest
                           : one_in(rng, 4) ? TROUBLE_FAILED_READ
                                            : random_below(rng, TROUBLE_KINDS));
    store_le(c->amount, random_below(rng, one_in(rng, 2) ? 256 : 1 << 16), sizeof c->amount);
}

static uint8_t choose_packing(random_state *rng) {
    return (uint8_t)(random_below(rng, 4) | (one_in(rng, 2) ? 32U << random_below(rng, 3) : 0));
}

static void edit_conditions(random_state *rng, multipart *mp) {
    conditions *c = &mp->conditions;
    switch (random_below(rng, 16)) {
    case 0: *c = (conditions){0}; break;
    case 1:
    case 2: c->switches ^= (uint8_t)(1U << random_below(rng, 7)); break;
    case 3:
    case 4: c->packing = choose_packing(rng); break;
    case 5: c->omitted = (uint8_t)random_below(rng, 5); break;
    case 6: choose_key(rng, mp); break;
    default: choose_trouble(rng, c, TROUBLE_ONE_REFUSAL); break;
    }
}

static void edit_parts(random_state *rng, multipart *mp, multipart *donor) {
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
    size_t at = pick(rng, mp->count);
    part given = donor->parts[pick(rng, donor->count)];
    if (one_in(rng, 3) && at > 0)
        mp->parts[at] = mp->parts[--mp->count];
    else if (one_in(rng, 3))
        mp->parts[at].bytes = one_in(rng, 2) ? given.bytes : span_head(mp->parts[at].bytes, pick(rng, 200));
    else if (mp->count < MOST_PARTS)
        mp->parts[mp->count++] =
            (part){one_in(rng, 2) ? given.name : span_of(names[pick(rng, COUNT_OF(names))]), given.bytes};
}

/* Most of a grown corpus is damaged, and is refused before any geometry is looked at. This leaves one new pickle,
 * among the target's stock parts. */
static void start_afresh(random_state *rng, multipart *mp, byte_buffer *fresh) {
    span name = pick_part(rng, mp)->name;
    write_pattern(rng, name, one_in(rng, 2) ? "<pickle>" : "ctorch._utils\n_rebuild_tensor_v2\n(<storage><fit>\x89NtR.",
                  fresh);
    *mp = (multipart){{{SPAN(""), SPAN("")}}, .count = name.size > 0 ? 2 : 1};
    mp->parts[mp->count - 1] = (part){name, byte_buffer_span(fresh)};
}

/* What sets a long file apart is how it is read: in more pieces, any of which may fail, and with less of it held. */
static void make_long(random_state *rng, multipart *mp, byte_buffer *edited) {
    part *p = pick_part(rng, mp);
    if (one_in(rng, 3)) {
        write_long_tensor(rng, mp, edited);
        multipart_read(mp, byte_buffer_span(edited));
    } else if (one_in(rng, 4)) {
        p = &mp->parts[pick(rng, mp->count)];
        byte_buffer_add(edited, p->bytes);
        write_filler(rng, edited);
        p->bytes = byte_buffer_span(edited);
    } else {
        (is_text(p->bytes) ? stretch_text : stretch_pickle)(rng, p->bytes, edited);
        p->bytes = byte_buffer_span(edited);
    }
    mp->conditions = (conditions){.packing = one_in(rng, 2) ? choose_packing(rng) : 0};
    if (one_in(rng, 2)) choose_trouble(rng, &mp->conditions, TROUBLE_FAILED_READ);
}

void mutate_multipart(random_state *rng, span input, span donor, byte_buffer *out) {
    multipart mp, other;
    multipart_read(&mp, input);
    multipart_read(&other, donor);
    byte_buffer edited = {0};
    uint64_t choice = random_below(rng, 18);
    if (one_in(rng, 24)) {
        make_long(rng, &mp, &edited);
    } else if (choice < 4) {
        edit_conditions(rng, &mp);
    } else if (choice == 4 && mp.count > 1) {
        edit_parts(rng, &mp, &other);
    } else if (choice < 7) {
        start_afresh(rng, &mp, &edited);
    } else {
        part *p = pick_part(rng, &mp);
        if (is_text(p->bytes))
            edit_text(rng, p->bytes, pick_part(rng, &other)->bytes, &edited);
        else
            edit_pickle(rng, *p, pick_part(rng, &other)->bytes, &edited);
        p->bytes = byte_buffer_span(&edited);
        if (!one_in(rng, 3))
            mp.conditions = (conditions){.packing = mp.conditions.packing}; /* a calm run checks more */
    }
    multipart_write(&mp, out);
    byte_buffer_free(&edited);
}
