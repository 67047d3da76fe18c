#include "cli/help.h"

#include <stdarg.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "export/quote.h"

enum { COMMAND_COLUMNS = 11, FLAG_COLUMNS = 24, LONGEST_WORD = 32 };

/* Goes on to `column`, on a new line if the entry that began at `start` has passed it. */
static void put_explanation(sink *out, uint64_t start, size_t column, const char *words) {
    size_t used = (size_t)(sink_size(out) - start);
    if (used + 2 > column) {
        put_char(out, '\n');
        used = 0;
    }
    put_spaces(out, column - used);
    put_wrapped(out, words, column, column);
    put_char(out, '\n');
}

void write_overview(sink *out) {
    put_wrapped(out, "tongs reads PyTorch checkpoints and other pickles without running anything.", 0, 0);
    put(out, "\n\nUsage: tongs COMMAND [FLAG]... FILE\n\nCommands:\n");
    const command *c;
    for (size_t i = 0; (c = command_at(i)) != NULL; i++) {
        uint64_t start = sink_size(out);
        put_spaces(out, 2);
        put(out, c->name);
        put_explanation(out, start, COMMAND_COLUMNS, c->summary);
    }
    put(out, "\nExamples:\n");
    for (size_t i = 0; (c = command_at(i)) != NULL; i++) {
        put_spaces(out, 2);
        put(out, c->example);
        put_char(out, '\n');
    }
    put_char(out, '\n');
    put_wrapped(out,
                "'tongs COMMAND --help' lists a command's flags. 'tongs --version' prints the version, and with "
                "--verbose the decompressors too.",
                0, 0);
    put_char(out, '\n');
}

static void put_flags(sink *out, const command *c, bool limits) {
    const flag *f;
    for (size_t i = 0; (f = flag_at(i)) != NULL; i++) {
        if (!(f->commands & c->bit) || flag_is_limit(f) != limits) continue;
        uint64_t start = sink_size(out);
        put(out, "  --");
        put(out, f->name);
        if (f->value != NULL) {
            put_char(out, ' ');
            put(out, f->value);
        }
        put_explanation(out, start, FLAG_COLUMNS, f->help);
    }
}

void write_command_help(sink *out, const command *c) {
    put(out, "Usage: tongs ");
    put(out, c->name);
    put(out, " [FLAG]... ");
    put(out, c->operands);
    put(out, "\n\n");
    put_wrapped(out, c->description, 0, 0);
    put(out, "\n\nExample:\n  ");
    put(out, c->example);
    put(out, "\n\nFlags:\n");
    put_flags(out, c, false);
    put(out, "\nLimits for each file (K, M, G and T are powers of 1024):\n");
    put_flags(out, c, true);
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Insertions, deletions, changes, and swaps of neighbours. Neither word is longer than LONGEST_WORD. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_size][b_size];
}

void suggestion_consider(suggestion *best, const char *typed, size_t typed_size, const char *known) {
    if (typed_size < 2 || typed_size > LONGEST_WORD) return;
    bool is_start = strncmp(typed, known, typed_size) == 0;
    size_t distance = is_start ? 1 : edit_distance(typed, typed_size, known, least(strlen(known), LONGEST_WORD));
    if (distance <= (typed_size < 4 ? 1U : 2U) && (best->word == NULL || distance < best->distance))
        *best = (suggestion){known, distance};
}
