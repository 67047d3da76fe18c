#include <stdlib.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/opening.h"
#include "cli/parse.h"
#include "cli/salvage.h"
#include "cli/sandbox.h"

/* Output up to this size is written in one pass; see sink_render. */
static char output_buffer[64 << 10];

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* Says what is wrong if there is no such command. */
static const command *find_command(const char *name, bool is_last_word) {
    suggestion nearest = {0};
    suggestion_consider(&nearest, name, strlen(name), "--version");
    const command *c;
    for (size_t i = 0; (c = command_at(i)) != NULL; i++) {
        if (strcmp(name, c->name) == 0) return c;
        suggestion_consider(&nearest, name, strlen(name), c->name);
    }
    if (nearest.word != NULL)
        wrong_call(NULL, "unknown command '%s'; did you mean '%s'?", name, nearest.word);
    else if (name[0] == '-' && !is_last_word)
        wrong_call(NULL, "the command must come before '%s'", name);
    else
        wrong_call(NULL, "unknown command '%s'", name);
    return NULL;
}

static int open_and_run(const request *r, sink *out) {
    static tongs_document *document; /* never closed: the end of the process frees it far sooner */
    document = open_operand(r, r->operands[0]);
    out->payer = document;
    bool can_run = document != NULL && salvaged_enough(r, document);
    int code = can_run ? r->command->run_on(r, document, out) : EXIT_REFUSED;
    if (code == EXIT_REFUSED) explain_damage(r, document, last_refusal());
    return code == EXIT_FINE && r->salvage ? say_salvage(r, document) : code;
}

/* Of one command, or of all if `c` is NULL. */
static int print_help(const command *c) {
    sink out = console_sink(output_buffer, sizeof output_buffer, COLOUR_NEVER);
    if (c != NULL)
        write_command_help(&out, c);
    else
        write_overview(&out);
    return finish_output(&out, NULL);
}

/* A script gets the one line alone, unless it asks for more. */
static int print_version(bool is_verbose) {
    sink out = console_sink(output_buffer, sizeof output_buffer, COLOUR_NEVER);
    put(&out, "tongs ");
    put(&out, tongs_version());
    if (is_verbose || system_is_terminal(STREAM_OUTPUT)) {
        put(&out, "\ndecompressors:");
        for (size_t i = 0; tongs_decompressor_at(i) != NULL; i++) {
            put_char(&out, ' ');
            put(&out, tongs_decompressor_at(i));
        }
    }
    put_char(&out, '\n');
    return finish_output(&out, NULL);
}

static int run_request(const request *r) {
    if (r->help) return print_help(r->command);
    sink out = console_sink(output_buffer, sizeof output_buffer, r->colour);
    int code;
    if (r->command->run_unopened != NULL && r->command->run_unopened(r, &out, &code)) return code;
    return r->command->run != NULL ? r->command->run(r, &out) : open_and_run(r, &out);
}

static int run_words(int count, char **words) {
    system_prepare();
    sandbox_enter();
    if (count < 2) {
        wrong_call(NULL, "name a command, as in 'tongs ls model.pt' or 'tongs scan downloads'");
        return EXIT_REFUSED;
    }
    if (strcmp(words[1], "--version") == 0) return print_version(count > 2 && strcmp(words[2], "--verbose") == 0);
    bool wants_help = asks_for_help(words[1]);
    if (wants_help && (count == 2 || asks_for_help(words[2]))) return print_help(NULL);
    int at = wants_help ? 2 : 1;
    const command *c = find_command(words[at], at == count - 1);
    if (c == NULL) return EXIT_REFUSED;
    if (wants_help) return print_help(c);

    request r;
    int code = request_parse(&r, c, words + 2, (size_t)count - 2) ? run_request(&r) : EXIT_REFUSED;
    request_free(&r);
    return code;
}

#ifdef _WIN32
int wmain(int count, wchar_t **wide) {
    char **words = system_words(count, wide);
    return words != NULL ? run_words(count, words) : EXIT_REFUSED;
}
#else
int main(int count, char **words) { return run_words(count, words); }
#endif
