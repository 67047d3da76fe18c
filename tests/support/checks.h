/* Checks of whole files, through tongs.h. A `check_` that fails prints its place and lets the test go on, so that one
 * run shows every wrong row of a table; the test then fails in its teardown. Each small file is also opened
 * with its allocations and reads failing, as starving.h says. */
#ifndef TONGS_SUPPORT_CHECKS_H
#define TONGS_SUPPORT_CHECKS_H

#include "files.h"
#include "render.h"
#include "scratch.h"

/* Each test runs in a scratch folder. What it built, opened and scanned is freed afterwards. */
int checks_finish(void **state);
#define file_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, checks_finish)

#define OPTIONS(...) (&(tongs_options){.struct_size = sizeof(tongs_options), __VA_ARGS__})

/* These fail the test unless the call succeeds. */
const tongs_report *scanned(span file, const tongs_options *options);
const tongs_report *scanned_path(const char *path, const tongs_options *options);
const tongs_document *opened(span file, const tongs_options *options);
const tongs_document *opened_path(const char *path, const tongs_options *options);
/* This one unless it fails. */
const tongs_error *refusal(span file, const tongs_options *options);

/* The first finding under a rule, or NULL. */
const tongs_finding *finding_of(const tongs_report *report, const char *rule);

/* `wanted` is a verdict, or a rule, which one of the worst findings must have. */
void check_report_at(const char *place, const tongs_report *report, const char *wanted);
/* Also checks that opening agrees with the scan. */
void check_verdict_at(const char *place, span file, const tongs_options *options, const char *wanted);
void check_text_at(const char *place, const char *found, const char *wanted);
/* The root, rendered. */
void check_root_at(const char *place, span file, const char *wanted);
/* The file is invalid, and opening it fails with these words in the cause. */
void check_refusal_at(const char *place, span file, const char *words);
/* Some finding has these words. */
void check_finding_at(const char *place, const tongs_report *report, const char *words);

#define HERE spelt("%s:%d", __FILE__, __LINE__)
#define check_report(report, wanted) check_report_at(HERE, report, wanted)
#define check_verdict(file, wanted) check_verdict_at(HERE, file, NULL, wanted)
#define check_text(found, wanted) check_text_at(HERE, found, wanted)
#define check_root(file, wanted) check_root_at(HERE, file, wanted)
#define check_refusal(file, words) check_refusal_at(HERE, file, words)
#define check_finding(report, words) check_finding_at(HERE, report, words)

/* A value in the notation of notation.h, and what is wanted of a file that holds it. */
typedef struct example {
    const char *notation, *wanted;
} example;

/* Each example is put into a zip_checkpoint. `wanted` is as for check_report_at. */
void check_verdicts(const example *examples, size_t count);
/* Each must be safe, and `wanted` is its root, rendered; NULL if that is the notation itself. */
void check_honest(const example *examples, size_t count);
/* The same, whatever the verdict. */
void check_roots(const example *examples, size_t count);
/* `wanted` is words of the cause. */
void check_refusals(const example *examples, size_t count);

#endif
