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

void inspect_skipping(const tongs_report *report) {
    static const char *const paths[] = {"m.PT",
                                        "pytorch_model.bin",
                                        "a/b.bin",
                                        "m.pth.tar",
                                        "m.pt.tar",
                                        "m.tar",
                                        "m.pth",
                                        "site-packages/a.pth",
                                        "a/._m.pt",
                                        "m.onnx",
                                        ".no_exist/0/m.bin",
                                        "m.index.json",
                                        "snapshots/0/m.index.json",
                                        "m.a_very_long_ending_indeed"};
    for (unsigned flags = 0; flags <= (TONGS_WALK_NAMED_FILE | TONGS_WALK_SKIP_OTHER_FORMATS); flags++) {
        const char *excuse = tongs_report_skip_reason(report, "README", flags);
        REQUIRE(excuse != NULL || tongs_report_skip_reason(report, NULL, flags) == NULL);
        if (excuse == NULL) continue;
        require_harmless(excuse);
        REQUIRE(tongs_report_verdict(report) == TONGS_INVALID && tongs_report_import(report, 0) == NULL);
        for (size_t i = 0; i < COUNT_OF(paths); i++) {
            const char *reason = tongs_report_skip_reason(report, paths[i], flags);
            bool promises = tongs_is_named_as_weights(paths[i]) || strstr(paths[i], ".index.json") != NULL;
            REQUIRE(reason == excuse || (reason == NULL && promises));
        }
    }
}

bool report_has_rule(const tongs_report *report, const char *rule) {
    const tongs_finding *finding;
    for (size_t i = 0; (finding = tongs_report_finding(report, i)) != NULL; i++)
        if (strcmp(finding->rule, rule) == 0) return true;
    return false;
}
