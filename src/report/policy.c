#include "report/policy.h"

#include "base/table.h"

enum { LONGEST_NAME = 400 };
/* A rule's key is its name, less any stars, and the sum of its verb and its reach. */
typedef enum verb { ALLOW, DENY, INSTANTIATE } verb;
enum { ONE_NAME = 0, ONE_MODULE = 4, WITH_SUBMODULES = 8 };

static const char *const verbs[] = {[ALLOW] = "allow", [DENY] = "deny", [INSTANTIATE] = "instantiate"};

struct tongs_policy {
    arena arena; /* whose budget the policy owns */
    map rules;
};

tongs_status tongs_policy_new(const tongs_allocator *allocator, tongs_policy **policy, tongs_error *error) {
    tongs_error problem;
    tongs_options options = {.allocator = allocator};
    budget *b = budget_new(&options, &problem);
    *policy = b != NULL ? budget_alloc(b, sizeof **policy, &problem) : NULL;
    if (*policy != NULL)
        **policy = (tongs_policy){.arena = {.budget = b}};
    else
        budget_release(b);
    return error_publish(*policy != NULL, &problem, error);
}

void tongs_policy_free(tongs_policy *policy) {
    if (policy == NULL) return;
    budget *b = policy->arena.budget;
    arena_clear(&policy->arena);
    budget_free(b, policy, sizeof *policy);
    budget_release(b);
}

/* Spaces and marks that an editor does not show. */
static bool is_blank(int32_t code) {
    return is_space(code) || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 ||
           code == 0xFEFF;
}

/* Punctuation that merely looks like a name's would make a denial match nothing, in silence. */
static bool fits_a_name(int32_t code) {
    if (code < 0x80) return is_word_byte(code) || code == '-' || code == '<' || code == '>';
    return code >= 0xC0 && code != 0x61C && !(code >= 0x2000 && code <= 0x303F) && !(code >= 0xD800 && code <= 0xFFFF);
}

static size_t count_steps(span name) {
    size_t steps = 1;
    int32_t last = '.';
    for (cursor c = span_cursor(name); c.left > 0;) {
        int32_t code = utf8_next(&c);
        if (code == '.' ? last == '.' : !fits_a_name(code)) return 0;
        steps += code == '.';
        last = code;
    }
    return last == '.' || name.size > LONGEST_NAME ? 0 : steps;
}

bool policy_can_name(span full) { return count_steps(full) >= 2; }

/* Only checks the name if `policy` is NULL. */
static bool add_rule(tongs_policy *policy, span name, verb action, tongs_error *error) {
    span key = name;
    unsigned reach = ONE_NAME;
    if (span_ends(name, SPAN(".**"))) {
        key.size -= 3;
        reach = WITH_SUBMODULES;
    } else if (span_ends(name, SPAN(".*"))) {
        key.size -= 2;
        reach = action == DENY ? WITH_SUBMODULES : ONE_MODULE;
    }
    if (action == INSTANTIATE && (reach != ONE_NAME || !policy_can_name(key)))
        return FAIL(error, TONGS_E_ARGUMENT, 0, "`instantiate` takes one module.name, and not `%.*s`", QUOTED(name));
    if (count_steps(key) < (reach == ONE_NAME ? 2U : 1U))
        return FAIL(error, TONGS_E_ARGUMENT, 0, "`%.*s` is not of the form module.name, module.* or package.**",
                    QUOTED(name));
    if (policy == NULL) return true;
    key.data = arena_copy(&policy->arena, key, error);
    return key.data != NULL && map_enter(&policy->rules, &policy->arena, key, action + reach, error) != NULL;
}

tongs_status tongs_policy_allow(tongs_policy *policy, const char *name, tongs_error *error) {
    tongs_error problem;
    return error_publish(add_rule(policy, span_of(name), ALLOW, &problem), &problem, error);
}

tongs_status tongs_policy_instantiate(tongs_policy *policy, const char *name, tongs_error *error) {
    tongs_error problem;
    return error_publish(add_rule(policy, span_of(name), INSTANTIATE, &problem), &problem, error);
}

tongs_status tongs_policy_deny(tongs_policy *policy, const char *name, tongs_error *error) {
    tongs_error problem;
    return error_publish(add_rule(policy, span_of(name), DENY, &problem), &problem, error);
}

/* Moves past the characters that are blank, or past those that are not, and returns them. */
static span take_run(cursor *c, bool blank) {
    span run = cursor_span(*c);
    for (cursor ahead = *c; ahead.left > 0; *c = ahead) {
        int32_t code = utf8_next(&ahead);
        if (code < 0) cursor_skip(&ahead, 1);
        if (is_blank(code) != blank) break;
    }
    return span_head(run, run.size - c->left);
}

static span next_word(cursor *c) {
    take_run(c, true);
    return take_run(c, false);
}

static bool add_line(tongs_policy *policy, span line, tongs_error *error) {
    if (memchr(line.data, '\0', line.size) != NULL)
        return FAIL(error, TONGS_E_ARGUMENT, 0, "a NUL byte; save the policy as UTF-8");
    cursor c = span_cursor(span_cut(&line, '#'));
    span first = next_word(&c), name = next_word(&c);
    if (first.size == 0) return true;
    bool has_two_words = name.size > 0 && next_word(&c).size == 0;
    for (size_t i = 0; has_two_words && i < COUNT_OF(verbs); i++)
        if (span_equal_folded(first, span_of(verbs[i]))) return add_rule(policy, name, (verb)i, error);
    return FAIL(error, TONGS_E_ARGUMENT, 0, "expected `allow NAME`, `instantiate NAME` or `deny NAME`, one to a line");
}

static bool add_lines(tongs_policy *policy, span text, tongs_error *error) {
    size_t number = 1;
    for (span rest = text; rest.size > 0; number++) {
        span line = {rest.data, 0};
        while (line.size < rest.size && rest.data[line.size] != '\n' && rest.data[line.size] != '\r') line.size++;
        rest = span_after(rest, line.size);
        span_accept(&rest, SPAN("\r"));
        span_accept(&rest, SPAN("\n"));
        tongs_error fault;
        if (!add_line(policy, line, &fault))
            return FAIL(error, fault.status, (uint64_t)(line.data - text.data), "line %zu: %s", number, fault.cause);
    }
    return true;
}

tongs_status tongs_policy_parse(tongs_policy *policy, const char *text, size_t size, tongs_error *error) {
    tongs_error problem;
    span all = {size > 0 ? text : "", size};
    return error_publish(add_lines(NULL, all, &problem) && add_lines(policy, all, &problem), &problem, error);
}

static bool has_rule(const tongs_policy *policy, span name, verb action, unsigned reach) {
    return map_find(&policy->rules, policy->arena.budget, name, action + reach) != NULL;
}

/* Denying a name denies what is reached through it. */
static bool is_denied(const tongs_policy *policy, span full) {
    for (size_t end = 1; end <= full.size && end <= LONGEST_NAME; end++) {
        if (end < full.size && full.data[end] != '.') continue;
        span head = span_head(full, end);
        if (has_rule(policy, head, DENY, ONE_NAME)) return true;
        if (end < full.size && has_rule(policy, head, DENY, WITH_SUBMODULES)) return true;
    }
    return false;
}

/* `**` stops at a step that starts with two underscores, because importing `package.__main__` runs a program. */
static bool wildcard_covers(const tongs_policy *policy, span module) {
    if (has_rule(policy, module, ALLOW, ONE_MODULE)) return true;
    if (count_steps(module) == 0) return false;
    for (size_t end = module.size; end > 0; end--) {
        if (end < module.size && module.data[end] != '.') continue;
        if (span_starts(span_after(module, end), SPAN(".__"))) return false;
        if (has_rule(policy, span_head(module, end), ALLOW, WITH_SUBMODULES)) return true;
    }
    return false;
}

ruling policy_rule(const tongs_policy *policy, span full, size_t module_size) {
    if (policy == NULL) return RULING_NONE;
    if (is_denied(policy, full)) return RULING_DENIED;
    if (has_rule(policy, full, ALLOW, ONE_NAME)) return RULING_ALLOWED;
    if (has_rule(policy, full, INSTANTIATE, ONE_NAME)) return RULING_CLASS_ALLOWED;
    span name = span_after(full, module_size + 1);
    bool is_plain = count_steps(name) == 1 && !span_starts(name, SPAN("__"));
    return is_plain && wildcard_covers(policy, span_head(full, module_size)) ? RULING_CLASS_ALLOWED : RULING_NONE;
}
