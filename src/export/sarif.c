/* SARIF 2.1.0, with the properties that GitHub code scanning requires. */
#include "export/sarif.h"

#include "export/number.h"
#include "export/quote.h"

enum { MESSAGE_BYTES = 8192 };

static const struct {
    const char *level;
    const char *severity; /* GitHub's scale: over 9 is critical, from 7 high, from 4 medium */
} ranks[] = {[TONGS_SAFE] = {"note", "0.1"},
             [TONGS_UNKNOWN] = {"warning", "5.0"},
             [TONGS_INVALID] = {"error", "7.0"},
             [TONGS_DANGEROUS] = {"error", "9.5"}};

static void put_rule(sink *out, const tongs_rule *rule) {
    static const char *const descriptions[] = {"shortDescription", "fullDescription", "help"};
    put(out, "{\"id\":");
    put_json_string(out, rule->id);
    for (size_t i = 0; i < sizeof descriptions / sizeof *descriptions; i++) {
        put_char(out, ',');
        put_json_string(out, descriptions[i]);
        put(out, ":{\"text\":");
        put_json_string(out, rule->summary);
        put_char(out, '}');
    }
    put(out, ",\"defaultConfiguration\":{\"level\":");
    put_json_string(out, ranks[rule->verdict].level);
    put(out, "},\"properties\":{\"tags\":[\"security\"],\"security-severity\":");
    put_json_string(out, ranks[rule->verdict].severity);
    put(out, "}}");
}

static void begin(sink *out) {
    put(out, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\","
             "\"runs\":[{\"tool\":{\"driver\":{\"name\":\"tongs\",\"semanticVersion\":");
    put_json_string(out, tongs_version());
    put(out, ",\"rules\":[");
    const tongs_rule *rule;
    for (size_t i = 0; (rule = tongs_rule_at(i)) != NULL; i++) {
        put(out, i > 0 ? ",\n" : "\n");
        put_rule(out, rule);
    }
    put(out, "]}},\"results\":[");
}

/* In a SARIF message, [text](target) is a link, and a message that has arguments gives braces a meaning too. Ours has
 * none, so escaping the brackets keeps the file's text plain. */
static void put_literally(sink *out, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '[' || *text == ']' || *text == '\\') put_char(out, '\\');
        put_char(out, *text);
    }
}

static void put_message(sink *out, const tongs_finding *finding) {
    char plain[MESSAGE_BYTES], escaped[2 * MESSAGE_BYTES];
    sink first = sink_new(plain, sizeof plain - 1, NULL, NULL), second = sink_new(escaped, sizeof escaped, NULL, NULL);
    put_shortened(&first, text_from(finding->message), MESSAGE_BYTES / 16);
    put_place(&first, finding->record, finding->offset);
    plain[first.used] = '\0';
    put_literally(&second, plain);
    put_json_text(out, (tongs_text){escaped, second.used});
}

static void put_result(sink *out, const char *path, const tongs_finding *finding) {
    put(out, "{\"ruleId\":");
    put_json_string(out, finding->rule);
    put(out, ",\"level\":");
    put_json_string(out, ranks[finding->verdict].level);
    put(out, ",\"message\":{\"text\":");
    put_message(out, finding);
    put(out, "},\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    put_uri(out, path);
    /* A binary file has no lines, but GitHub wants one. */
    put(out, "\"},\"region\":{\"startLine\":1}}}],\"properties\":{\"verdict\":");
    put_json_string(out, tongs_verdict_name(finding->verdict));
    put(out, ",\"record\":");
    put_json_string(out, finding->record);
    put(out, ",\"offset\":");
    put_unsigned(out, finding->offset);
    put(out, "}}");
}

static void add(sink *out, const scan_result *result, const scan_totals *totals) {
    tongs_finding finding;
    for (size_t i = 0; result_finding(result, i, &finding); i++) {
        put(out, totals->findings > 0 || i > 0 ? ",\n" : "\n");
        put_result(out, result->path, &finding);
    }
}

static void end(sink *out, const scan_totals *totals) {
    put(out, "],\"invocations\":[{\"executionSuccessful\":");
    put(out, count_judged(totals) > 0 ? "true" : "false");
    put(out, "}]}]}\n");
}

const scan_writer scan_as_sarif = {begin, add, end};
