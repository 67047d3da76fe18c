#include "judging.h"

span pickled_with_marks(const char *notation, span inserted) {
    span rest = pickled_around(notation, inserted);
    blob out = {0};
    while (rest.size > 0) {
        /* A marked text is BINUNICODE with a length below 2^16. */
        bool is_short_text = rest.size > 5 && rest.data[0] == 'X' && rest.data[3] == 0 && rest.data[4] == 0;
        size_t size = 1;
        if (is_short_text && (rest.data[5] == '~' || rest.data[5] == '`')) {
            size = load_le32((const uint8_t *)rest.data + 1) - 1;
            if (rest.data[5] == '~') blob_add(&out, JOINED(SPAN("T"), little_endian(size, 4)));
            rest = span_after(rest, 6);
        }
        blob_add(&out, span_head(rest, size));
        rest = span_after(rest, size);
    }
    return kept(out);
}

const tongs_report *scanned_under(const char *lines, span file) {
    tongs_policy *policy;
    assert_int_equal(tongs_policy_new(NULL, &policy, NULL), TONGS_OK);
    assert_int_equal(tongs_policy_parse(policy, lines, strlen(lines), NULL), TONGS_OK);
    const tongs_report *report = scanned(file, OPTIONS(.policy = policy));
    tongs_policy_free(policy);
    return report;
}

const char *rules_of(const tongs_report *report) {
    const char *rules = "";
    const tongs_finding *f;
    for (size_t i = 0; (f = tongs_report_finding(report, i)) != NULL; i++)
        rules = spelt("%s%s%s", rules, i > 0 ? " " : "", f->rule);
    return rules;
}

span checkpoint_of(const char *notation) { return zip_checkpoint(pickled_with_marks(notation, pickled(PAYLOAD))); }

void check_under(const char *lines, const example *examples, size_t count) {
    for (const example *e = examples; e < examples + count; e++)
        check_report_at(e->notation, scanned_under(lines, checkpoint_of(e->notation)), e->wanted);
}
