/* Edits that keep a pickle's opcodes whole. */
#include "mutator.h"
#include "tokens.h"

enum { MOST_TOKENS = 1024 };

/* Raw bytes between opcodes, as joblib's arrays are, belong to no token. */
typedef struct listing {
    span pickle;
    token tokens[MOST_TOKENS];
    size_t count;
} listing;

static void list_tokens(listing *l, span pickle) {
    l->pickle = pickle;
    l->count = 0;
    while (pickle.size > 0 && l->count < MOST_TOKENS)
        if (token_next(&pickle, &l->tokens[l->count]))
            l->count++;
        else
            pickle = span_after(pickle, 1);
    if (l->count == 0) l->tokens[l->count++] = (token){OP_STOP, TOKEN_OTHER, pickle, pickle};
}

/* One of that class, if there is any. */
static size_t pick_token(random_state *rng, const listing *l, token_class wanted) {
    size_t chosen = pick(rng, l->count), seen = 0;
    for (size_t i = 0; i < l->count; i++)
        if (l->tokens[i].class == wanted && one_in(rng, ++seen)) chosen = i;
    return chosen;
}

span pick_string(random_state *rng, span pickle) {
    listing l;
    list_tokens(&l, pickle);
    const token *t = &l.tokens[pick_token(rng, &l, TOKEN_TEXT)];
    return t->class == TOKEN_TEXT ? t->operand : SPAN("");
}

/* The token at `first` or, if it is a MARK, all up to the opcode that takes it. */
static span group_at(const listing *l, size_t first) {
    size_t last = first;
    for (int depth = 0; last < l->count; last++) {
        opcode code = l->tokens[last].code;
        depth += (code == OP_MARK) - (strchr("tldeu1io\x90\x91", (int)code) != NULL);
        if (depth <= 0) break;
    }
    span start = l->tokens[first].whole, end = l->tokens[last < l->count ? last : first].whole;
    return (span){start.data, (size_t)(end.data - start.data) + end.size};
}

/* Returns the bytes that `fresh` is to replace. */
static span choose_edit(random_state *rng, const listing *l, span home, span donor, byte_buffer *fresh) {
    static const token_class classes[] = {TOKEN_INTEGER, TOKEN_INTEGER, TOKEN_INTEGER, TOKEN_INTEGER,
                                          TOKEN_TEXT,    TOKEN_GLOBAL,  TOKEN_BYTES};
    size_t at = pick(rng, l->count);
    span before = span_head(l->tokens[at].whole, 0);
    uint64_t choice = random_below(rng, 16);
    if (choice < COUNT_OF(classes)) {
        const token *t = &l->tokens[pick_token(rng, l, classes[choice])];
        if (t->class == TOKEN_INTEGER && !one_in(rng, 8)) {
            bool is_binary = t->code == OP_BININT1 || t->code == OP_BININT2;
            byte_buffer_add(fresh, SPAN("L"));
            write_number(rng, is_binary ? (int64_t)load_le((const uint8_t *)t->operand.data, t->operand.size) : 2,
                         fresh);
            byte_buffer_add(fresh, SPAN("\n"));
        } else {
            const char *alike = t->class == TOKEN_TEXT ? "<text>" : t->class == TOKEN_GLOBAL ? "<global>" : "<bytes>";
            write_pattern(rng, home, one_in(rng, 4) || t->class == TOKEN_INTEGER ? "<value>" : alike, fresh);
        }
        return t->whole;
    }
    listing other;
    switch (choice - COUNT_OF(classes)) {
    case 0: return group_at(l, at);
    case 1: write_pattern(rng, home, "<value>", fresh); return group_at(l, at);
    case 2: write_pattern(rng, home, "<effect>", fresh); return before;
    case 3:
        list_tokens(&other, donor);
        byte_buffer_add(fresh, group_at(&other, pick_token(rng, &other, l->tokens[at].class)));
        return one_in(rng, 2) ? before : group_at(l, at);
    case 4:
    case 5: write_pattern(rng, home, "<pickle>", fresh); return l->pickle;
    default:
        while (at + 1 < l->count && l->tokens[at].code != OP_STOP) at++;
        write_pattern(rng, home, one_in(rng, 2) ? "<value>\x86" : "<effect>", fresh);
        return span_head(l->tokens[at].whole, 0);
    }
}

static void write_replaced(const listing *l, span replaced, span fresh, byte_buffer *out) {
    span head = span_head(l->pickle, (size_t)(replaced.data - l->pickle.data));
    span tail = span_after(l->pickle, head.size + replaced.size);
    /* The first frame goes, since its length would no longer be right. */
    if (l->count > 1 && l->tokens[1].code == OP_FRAME && l->tokens[1].whole.data < replaced.data) {
        size_t start = (size_t)(l->tokens[1].whole.data - l->pickle.data);
        byte_buffer_add(out, span_head(head, start));
        head = span_after(head, start + l->tokens[1].whole.size);
    }
    byte_buffer_add(out, head);
    byte_buffer_add(out, fresh);
    byte_buffer_add(out, tail);
}

void edit_pickle(random_state *rng, part p, span donor, byte_buffer *out) {
    listing l;
    list_tokens(&l, p.bytes);
    byte_buffer fresh = {0};
    span replaced = choose_edit(rng, &l, p.name, donor, &fresh);
    write_replaced(&l, replaced, byte_buffer_span(&fresh), out);
    byte_buffer_free(&fresh);
}

void stretch_pickle(random_state *rng, span pickle, byte_buffer *out) {
    listing l;
    list_tokens(&l, pickle);
    byte_buffer fresh = {0};
    span replaced;
    if (one_in(rng, 4)) {
        replaced = group_at(&l, pick(rng, l.count));
        write_repeats(rng, replaced, &fresh);
    } else {
        replaced = l.tokens[pick_token(rng, &l, one_in(rng, 2) ? TOKEN_BYTES : TOKEN_TEXT)].whole;
        write_long_operand(rng, &fresh);
        if (one_in(rng, 2)) { /* popped at once, so that the pickle means what it did */
            byte_buffer_add(&fresh, SPAN("0"));
            replaced.size = 0;
        }
    }
    write_replaced(&l, replaced, byte_buffer_span(&fresh), out);
    byte_buffer_free(&fresh);
}
