/* SARIF 2.1.0, with the properties that GitHub code scanning requires. */
#include "export/sarif.h"

#include "export/number.h"
#include "export/quote.h"

enum { MESSAGE_BYTES = 8192 };

/* GitHub refuses a run of more than 25,000 results, and shows 5,000. Results are written as they come, so the room is
 * shared out beforehand: the last of it is kept for each file's worst finding, and the very last for dangerous ones. */
enum { MOST_FOR_A_FILE = 100, MOST_SHOWN = 5000, MOST_BEFORE_DANGERS = 20000, MOST_RESULTS = 25000 };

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

/* In a SARIF message, [text](target) is a link and {0} is a placeholder. Brackets are escaped and braces are doubled
 * (sections 3.11.5 and 3.11.6), so that the file's text stays plain. */
static void put_literally(sink *out, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '[' || *text == ']' || *text == '\\') put_char(out, '\\');
        if (*text == '{' || *text == '}') put_char(out, *text);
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
    /* A binary file has no lines, but GitHub requires all four of these. */
    put(out, "\"},\"region\":{\"startLine\":1,\"startColumn\":1,\"endLine\":1,\"endColumn\":1}}}],"
             "\"properties\":{\"verdict\":");
    put_json_string(out, tongs_verdict_name(finding->verdict));
    put(out, ",\"record\":");
    put_json_string(out, finding->record);
    put(out, ",\"offset\":");
    put_unsigned(out, finding->offset);
    put(out, "}}");
}

static bool has_room(uint64_t in_run, size_t in_file, tongs_verdict verdict) {
    if (in_file > 0) return in_file < MOST_FOR_A_FILE && in_run < MOST_SHOWN;
    return in_run < (verdict == TONGS_DANGEROUS ? MOST_RESULTS : MOST_BEFORE_DANGERS);
}

static size_t add(sink *out, const scan_result *result, const scan_totals *totals) {
    size_t written = 0;
    tongs_finding finding;
    for (int verdict = TONGS_DANGEROUS; verdict > TONGS_SAFE; verdict--) {
        for (size_t i = 0; result_finding(result, i, &finding); i++) {
            if ((int)finding.verdict != verdict) continue;
            if (!has_room(totals->written_findings + written, written, finding.verdict)) return written;
            put(out, totals->written_findings + written++ > 0 ? ",\n" : "\n");
            put_result(out, result->path, &finding);
        }
    }
    return written;
}

static void end(sink *out, const scan_totals *totals) {
    put(out, "],\"invocations\":[{\"executionSuccessful\":");
    put(out, found_nothing(totals) ? "false" : "true");
    if (totals->written_findings < totals->findings) {
        put(out, ",\"toolExecutionNotifications\":[{\"level\":\"warning\",\"message\":{\"text\":\"Left out ");
        put_counted(out, totals->findings - totals->written_findings, "finding");
        put(out, ", to stay within GitHub's limits; --json lists them all.\"}}]");
    }
    put(out, "}]}]}\n");
}

const scan_writer scan_as_sarif = {begin, add, end};
