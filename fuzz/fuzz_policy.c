/* Policy files. A refused one adds no rule, and a denial outranks whatever was allowed. */
#include "harness.h"
#include "multipart.h"

static tongs_verdict verdict_under(const tongs_policy *policy, span pickle) {
    tongs_options options = TONGS_OPTIONS_INIT;
    options.policy = policy;
    tongs_report *report;
    REQUIRE(tongs_scan_memory(pickle.data, pickle.size, &options, &report, NULL) == TONGS_OK);
    tongs_verdict verdict = tongs_report_verdict(report);
    tongs_report_free(report);
    return verdict;
}

static void check_policy(tongs_policy *policy, const multipart *mp, const test_heap *heap) {
    span text = mp->parts[0].bytes, call = SPAN("cm\nf\n)Rcm\nC.D\ncm\nC\n)\x81.");
    tongs_error error;
    tongs_status status = tongs_policy_parse(policy, text.data, text.size, &error);
    REQUIRE(status == TONGS_OK || status == (heap->refused ? TONGS_E_NOMEM : TONGS_E_ARGUMENT));
    if (status != TONGS_OK) require_sound_error(&error);
    REQUIRE(verdict_under(policy, call) == TONGS_UNKNOWN || status != TONGS_E_ARGUMENT);
    if (tongs_policy_allow(policy, mp->conditions.key, &error) != TONGS_OK) require_sound_error(&error);
    if (tongs_policy_instantiate(policy, mp->conditions.key, &error) != TONGS_OK) require_sound_error(&error);
    if (tongs_policy_deny(policy, "m.*", NULL) == TONGS_OK) REQUIRE(verdict_under(policy, call) == TONGS_DANGEROUS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    multipart mp;
    multipart_read_stretched(&mp, input_span(data, size));
    test_heap heap = {.refuse_at = mp.conditions.trouble != TROUBLE_NONE ? mp.conditions.amount[0] % 16U : 0};
    tongs_policy *policy;
    tongs_status status = tongs_policy_new(heap_allocator(&heap), &policy, NULL);
    REQUIRE(status == (heap.refused ? TONGS_E_NOMEM : TONGS_OK) && (policy == NULL) == heap.refused);
    if (policy != NULL) check_policy(policy, &mp, &heap);
    tongs_policy_free(policy);
    require_clean_heap(&heap);
    return 0;
}
