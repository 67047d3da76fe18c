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
static size_t pick_token(dice *d, const listing *l, token_class wanted) {
    size_t chosen = pick(d, l->count), seen = 0;
    for (size_t i = 0; i < l->count; i++)
        if (l->tokens[i].class == wanted && one_in(d, ++seen)) chosen = i;
    return chosen;
}

span pick_string(dice *d, span pickle) {
    listing l;
    list_tokens(&l, pickle);
    const token *t = &l.tokens[pick_token(d, &l, TOKEN_TEXT)];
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
static span choose_edit(dice *d, const listing *l, span home, span donor, rope *fresh) {
    static const token_class classes[] = {TOKEN_INTEGER, TOKEN_INTEGER, TOKEN_INTEGER, TOKEN_INTEGER,
                                          TOKEN_TEXT,    TOKEN_GLOBAL,  TOKEN_BYTES};
    size_t at = pick(d, l->count);
    span before = span_head(l->tokens[at].whole, 0);
    uint64_t choice = roll(d, 16);
    if (choice < COUNT_OF(classes)) {
        const token *t = &l->tokens[pick_token(d, l, classes[choice])];
        if (t->class == TOKEN_INTEGER && !one_in(d, 8)) {
            bool is_binary = t->code == OP_BININT1 || t->code == OP_BININT2;
            rope_add(fresh, SPAN("L"));
            write_number(d, is_binary ? (int64_t)load_le((const uint8_t *)t->operand.data, t->operand.size) : 2, fresh);
            rope_add(fresh, SPAN("\n"));
        } else {
            const char *alike = t->class == TOKEN_TEXT ? "<text>" : t->class == TOKEN_GLOBAL ? "<global>" : "<bytes>";
            write_pattern(d, home, one_in(d, 4) || t->class == TOKEN_INTEGER ? "<value>" : alike, fresh);
        }
        return t->whole;
    }
    listing other;
    switch (choice - COUNT_OF(classes)) {
    case 0: return group_at(l, at);
    case 1: write_pattern(d, home, "<value>", fresh); return group_at(l, at);
    case 2: write_pattern(d, home, "<effect>", fresh); return before;
    case 3:
        list_tokens(&other, donor);
        rope_add(fresh, group_at(&other, pick_token(d, &other, l->tokens[at].class)));
        return one_in(d, 2) ? before : group_at(l, at);
    case 4:
    case 5: write_pattern(d, home, "<pickle>", fresh); return l->pickle;
    default:
        while (at + 1 < l->count && l->tokens[at].code != OP_STOP) at++;
        write_pattern(d, home, one_in(d, 2) ? "<value>\x86" : "<effect>", fresh);
        return span_head(l->tokens[at].whole, 0);
    }
}

static void write_replaced(const listing *l, span replaced, span fresh, rope *out) {
    span head = span_head(l->pickle, (size_t)(replaced.data - l->pickle.data));
    span tail = span_after(l->pickle, head.size + replaced.size);
    /* The first frame goes, since its length would no longer be right. */
    if (l->count > 1 && l->tokens[1].code == OP_FRAME && l->tokens[1].whole.data < replaced.data) {
        size_t start = (size_t)(l->tokens[1].whole.data - l->pickle.data);
        rope_add(out, span_head(head, start));
        head = span_after(head, start + l->tokens[1].whole.size);
    }
    rope_add(out, head);
    rope_add(out, fresh);
    rope_add(out, tail);
}

void edit_pickle(dice *d, part p, span donor, rope *out) {
    listing l;
    list_tokens(&l, p.bytes);
    rope fresh = {0};
    span replaced = choose_edit(d, &l, p.name, donor, &fresh);
    write_replaced(&l, replaced, rope_span(&fresh), out);
    rope_free(&fresh);
}

void stretch_pickle(dice *d, span pickle, rope *out) {
    listing l;
    list_tokens(&l, pickle);
    rope fresh = {0};
    span replaced;
    if (one_in(d, 4)) {
        replaced = group_at(&l, pick(d, l.count));
        write_repeats(d, replaced, &fresh);
    } else {
        replaced = l.tokens[pick_token(d, &l, one_in(d, 2) ? TOKEN_BYTES : TOKEN_TEXT)].whole;
        write_long_operand(d, &fresh);
        if (one_in(d, 2)) { /* popped at once, so that the pickle means what it did */
            rope_add(&fresh, SPAN("0"));
            replaced.size = 0;
        }
    }
    write_replaced(&l, replaced, rope_span(&fresh), out);
    rope_free(&fresh);
}
