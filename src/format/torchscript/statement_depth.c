#include "format/torchscript/statement_depth.h"

/* The statement, or what stands between two brackets. */
typedef struct group {
    uint64_t operators, inner; /* of the current item: the sum of its operators, and its deepest group */
    uint64_t deepest_item;
    uint64_t loops; /* a comprehension's `for` goes on past the commas of its targets */
} group;

static void end_item(group *g) {
    g->deepest_item = larger(g->deepest_item, g->operators + g->inner);
    g->operators = g->inner = 0;
}

static uint64_t end_group(group *g) {
    end_item(g);
    return g->deepest_item + g->loops;
}

static uint64_t mark_cost(tokens t, size_t i) {
    switch (t.at[i].text.data[0]) {
    case '.': return COST_OF_DOT;
    case ':': return 0;
    case '=': return is_token(t, i - 1, "=") ? COST_OF_LEVEL : 0;
    default: return COST_OF_LEVEL;
    }
}

uint64_t statement_cost(tokens t) {
    group groups[COST_LIMIT / COST_OF_LEVEL + 1];
    size_t depth = 0;
    groups[0] = (group){0};
    for (size_t i = 0; i < t.count; i++) {
        group *g = &groups[depth];
        char first = t.at[i].text.data[0];
        if (t.at[i].kind != TOKEN_MARK) {
            if (span_among(t.at[i].text, "if and or not in is")) g->operators += COST_OF_LEVEL;
            if (is_token(t, i, "for")) g->loops += g->operators + COST_OF_LEVEL;
        } else if (first == ',') {
            end_item(g);
        } else if (first == '(' || first == '[' || first == '{') {
            if (++depth == COUNT_OF(groups)) return COST_LIMIT + 1;
            g->operators += COST_OF_LEVEL;
            groups[depth] = (group){0};
        } else if (depth > 0 && (first == ')' || first == ']' || first == '}')) {
            depth--;
            groups[depth].inner = larger(groups[depth].inner, end_group(g));
        } else {
            g->operators += mark_cost(t, i);
        }
    }
    return end_group(&groups[0]);
}
