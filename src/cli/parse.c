#include "cli/parse.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/flags.h"
#include "cli/help.h"

enum { MOST_POLICY_BYTES = 16 << 20 };

/* A positive whole number, perhaps with K, M, G or T for a power of 1024, and then B or iB. */
static bool parse_number(const char *text, uint64_t *number) {
    static const char units[] = "KkMmGgTt";
    if (*text < '0' || *text > '9') return false;
    char *rest = NULL;
    errno = 0;
    uint64_t count = strtoull(text, &rest, 10);
    const char *unit = *rest != '\0' ? strchr(units, *rest) : NULL;
    unsigned shift = unit != NULL ? 10 * (1 + (unsigned)(unit - units) / 2) : 0;
    if (unit != NULL) rest += strcmp(rest + 1, "iB") == 0 ? 2 : 1;
    *number = count << shift;
    return errno == 0 && count > 0 && count <= UINT64_MAX >> shift && (*rest == '\0' || strcmp(rest, "B") == 0);
}

static bool parse_real(const char *text, double *number) {
    char *rest = NULL;
    *number = strtod(text, &rest);
    return rest != text && *rest == '\0' && isfinite(*number) && *number >= 0;
}

static bool parse_seconds(const char *text, uint64_t *milliseconds) {
    double seconds;
    if (!parse_real(text, &seconds) || seconds <= 0) return false;
    *milliseconds = seconds < 1e15 ? (uint64_t)fmax(1, round(seconds * 1000)) : UINT64_MAX;
    return true;
}

static bool add_value(flag_values *list, const char *value) {
    const char **longer = (const char **)realloc((void *)list->words, (list->count + 1) * sizeof *longer);
    if (longer == NULL) {
        say(NULL, "out of memory");
        return false;
    }
    longer[list->count++] = value;
    list->words = longer;
    return true;
}

static bool parse_choice(const char *text, const char *choices, int *choice) {
    for (*choice = 1;; ++*choice) {
        size_t size = strcspn(choices, "|");
        if (size == strlen(text) && memcmp(choices, text, size) == 0) return true;
        if (choices[size] == '\0') return false;
        choices += size + 1;
    }
}

static bool add_policy_text(request *r, const char *text, size_t size, tongs_error *error) {
    char *longer = realloc(r->policy_text, r->policy_size + size + 1);
    if (longer == NULL) return set_out_of_memory(error);
    memcpy(longer + r->policy_size, text, size);
    r->policy_text = longer;
    r->policy_size += size;
    return true;
}

static bool add_policy_file(request *r, const char *path, tongs_error *error) {
    FILE *file = system_open_input(path);
    if (file == NULL) return set_system_failure(error, "cannot open it");
    char *text = malloc(MOST_POLICY_BYTES + 1);
    size_t size = text != NULL ? fread(text, 1, MOST_POLICY_BYTES + 1, file) : 0;
    bool ok = false;
    if (text == NULL)
        set_out_of_memory(error);
    else if (ferror(file))
        set_system_failure(error, "cannot read it");
    else if (size > MOST_POLICY_BYTES)
        set_failure(error, TONGS_E_ARGUMENT, "a policy file may hold 16 MiB at most");
    else if (tongs_policy_parse(r->policy, text, size, error) == TONGS_OK)
        ok = add_policy_text(r, text, size, error);
    free(text);
    fclose(file);
    return ok;
}

static bool add_policy_rule(request *r, const char *verb, const char *name, tongs_error *error) {
    tongs_status (*add)(tongs_policy *, const char *, tongs_error *) = tongs_policy_allow;
    if (strcmp(verb, "instantiate") == 0) add = tongs_policy_instantiate;
    if (strcmp(verb, "deny") == 0) add = tongs_policy_deny;
    if (add(r->policy, name, error) != TONGS_OK) return false;
    return add_policy_text(r, verb, strlen(verb), error) && add_policy_text(r, " ", 1, error) &&
           add_policy_text(r, name, strlen(name), error);
}

static bool add_to_policy(request *r, const flag *f, const char *value) {
    tongs_error error = {0};
    bool ok = r->policy != NULL || tongs_policy_new(NULL, &r->policy, &error) == TONGS_OK;
    if (ok && f->kind == FLAG_POLICY)
        ok = add_policy_file(r, value, &error);
    else if (ok)
        ok = add_policy_rule(r, f->name, value, &error);
    if (ok) ok = add_policy_text(r, "\n", 1, &error);
    if (!ok) refuse_with(value, &error);
    return ok;
}

static bool apply_flag(request *r, const flag *f, const char *value) {
    void *field = (char *)r + f->field;
    switch (f->kind) {
    case FLAG_TEXT:
        if (*(const char **)field != NULL) return wrong_call(r->command, "--%s is given twice", f->name);
        *(const char **)field = value;
        return true;
    case FLAG_NUMBER:
        return parse_number(value, field) ||
               wrong_call(r->command, "--%s wants a positive whole number, such as 8, 64M or 2G, not '%s'", f->name,
                          value);
    case FLAG_REAL:
        return parse_real(value, field) ||
               wrong_call(r->command, "--%s wants a number that is not negative, such as 1e-6, not '%s'", f->name,
                          value);
    case FLAG_SECONDS:
        return parse_seconds(value, field) ||
               wrong_call(r->command, "--%s wants a positive number of seconds, such as 30 or 0.5, not '%s'", f->name,
                          value);
    case FLAG_LIST: return add_value(field, value);
    case FLAG_CHOICE:
        return parse_choice(value, f->value, field) ||
               wrong_call(r->command, "--%s wants %s, not '%s'", f->name, f->value, value);
    default: return add_to_policy(r, f, value);
    }
}

/* Says what is wrong if the command has no such flag. */
static const flag *find_flag(const command *c, const char *word, size_t size) {
    suggestion nearest = {0};
    const char *name = word + strspn(word, "-");
    size_t name_size = size - (size_t)(name - word);
    const flag *f, *foreign = NULL;
    for (size_t i = 0; (f = flag_at(i)) != NULL; i++) {
        if (name == word + 2 && strlen(f->name) == name_size && memcmp(f->name, name, name_size) == 0) {
            if (f->commands & c->bit) return f;
            foreign = f; /* another row may have it for this command */
        }
        if (f->commands & c->bit) suggestion_consider(&nearest, name, name_size, f->name);
    }
    if (foreign != NULL)
        wrong_call(c, "--%s does not apply to %s", foreign->name, c->name);
    else if (nearest.word != NULL)
        wrong_call(c, "unknown flag '%.*s'; did you mean --%s?", (int)size, word, nearest.word);
    else
        wrong_call(c, "unknown flag '%.*s'", (int)size, word);
    return NULL;
}

/* Takes the flag at `*at`, and moves on to its value if that is a word of its own. */
static bool take_flag(request *r, char **words, size_t count, size_t *at) {
    const char *word = strcmp(words[*at], "-h") == 0 ? "--help" : words[*at];
    size_t size = strcspn(word, "=");
    const flag *f = find_flag(r->command, word, size);
    if (f == NULL) return false;
    if (f->kind == FLAG_SWITCH) {
        *(bool *)((char *)r + f->field) = true;
        return word[size] == '\0' || wrong_call(r->command, "--%s takes no value", f->name);
    }
    if (word[size] == '=') return apply_flag(r, f, word + size + 1);
    if (++*at == count) return wrong_call(r->command, "--%s needs a value: %s", f->name, f->value);
    return apply_flag(r, f, words[*at]);
}

/* The library has a ceiling for this limit. Asking it now keeps a scan from blaming each file for the call. */
static bool check_nesting(const request *r) {
    if (r->options.max_nesting == 0) return true;
    tongs_options options = TONGS_OPTIONS_INIT;
    options.max_nesting = r->options.max_nesting;
    tongs_report *report;
    tongs_error error;
    tongs_status status = tongs_scan_memory("", 0, &options, &report, &error);
    tongs_report_free(report);
    return status != TONGS_E_ARGUMENT || wrong_call(r->command, "%s", error.cause);
}

static bool complete(request *r) {
    const command *c = r->command;
    if (r->operand_count < c->least_operands && r->files_from == NULL)
        return wrong_call(c, "%s needs %s", c->name, c->operands);
    if (r->operand_count > c->most_operands)
        return wrong_call(c, "%s takes only %s, but '%s' follows", c->name, c->operands, r->operands[c->most_operands]);
    if (r->json && (r->sarif || r->dot))
        return wrong_call(c, "choose one of --json and %s", r->sarif ? "--sarif" : "--dot");
    for (size_t i = 0; i < r->renames.count; i++) {
        const char *rule = r->renames.words[i];
        if (rule[0] == '=' || strchr(rule, '=') == NULL)
            return wrong_call(c, "--rename wants OLD=NEW, where only NEW may be empty, not '%s'", rule);
    }
    if (c->check != NULL && !c->check(r)) return false;
    if (r->max_output == 0) r->max_output = r->options.max_memory / 8 * 3;
    r->options.policy = r->policy;
    r->options.temporary_folder = system_temporary_folder();
    r->options.flags = (r->safe_only ? TONGS_SAFE_ONLY : 0U) | (r->follow_links ? TONGS_FOLLOW_LINKS : 0U) |
                       (r->state_dict ? TONGS_STATE_DICT : 0U) | (r->no_libraries ? TONGS_NO_LIBRARIES : 0U) |
                       (r->salvage ? TONGS_SALVAGE : 0U);
    return check_nesting(r);
}

bool request_parse(request *r, const command *c, char **words, size_t count) {
    *r = (request){.command = c, .operands = words, .options = TONGS_OPTIONS_INIT};
    r->options.max_memory = TONGS_DEFAULT_MAX_MEMORY;
    bool flags_ended = false;
    for (size_t at = 0; at < count && !r->help; at++) {
        if (flags_ended || words[at][0] != '-' || words[at][1] == '\0')
            words[r->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            flags_ended = true;
        else if (!take_flag(r, words, count, &at))
            return false;
    }
    return r->help || complete(r);
}

void request_free(request *r) {
    tongs_policy_free(r->policy);
    free(r->policy_text);
    free((void *)r->includes.words);
    free((void *)r->excludes.words);
    free((void *)r->renames.words);
}
