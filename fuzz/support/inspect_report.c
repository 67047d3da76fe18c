#include "inspection.h"

static void inspect_message(uint64_t *digest, const char *text) {
    require_harmless(text);
    digest_bytes(digest, text, strlen(text) + 1);
}

static void require_known_rule(const tongs_finding *finding) {
    if (strncmp(finding->rule, "own-", 4) == 0) return;
    const tongs_rule *rule;
    for (size_t i = 0; (rule = tongs_rule_at(i)) != NULL && strcmp(rule->id, finding->rule) != 0;) i++;
    REQUIRE(rule != NULL && rule->verdict == finding->verdict);
}

uint64_t inspect_report(const tongs_report *report) {
    uint64_t digest = 0;
    tongs_verdict verdict = tongs_report_verdict(report), worst = TONGS_SAFE;
    inspect_message(&digest, tongs_verdict_name(verdict));
    inspect_message(&digest, tongs_report_format(report));
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++) {
        require_known_rule(finding);
        REQUIRE(finding->message[0] != '\0');
        inspect_message(&digest, finding->record);
        inspect_message(&digest, finding->message);
        if (finding->allow != NULL) inspect_message(&digest, finding->allow);
        digest_number(&digest, finding->offset);
        if (finding->verdict > worst) worst = finding->verdict;
    }
    REQUIRE(verdict == worst);
    const tongs_import *import;
    for (size_t i = 0; (import = tongs_report_import(report, i)) != NULL; i++) {
        inspect_message(&digest, import->module);
        inspect_message(&digest, import->name);
        if (import->library != NULL) inspect_message(&digest, import->library);
        REQUIRE(import->verdict <= verdict);
    }
    REQUIRE(verdict >= TONGS_INVALID || strcmp(tongs_report_format(report), "unrecognised") != 0);
    REQUIRE(verdict >= TONGS_INVALID || tongs_report_bystander(report) == NULL);
    return digest;
}

bool report_has_rule(const tongs_report *report, const char *rule) {
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++)
        if (strcmp(finding->rule, rule) == 0) return true;
    return false;
}
