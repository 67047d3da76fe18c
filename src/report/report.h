/* What one scan found. Findings are only ever added, and the verdict rises even when there is no room to keep one. */
#ifndef TONGS_REPORT_REPORT_H
#define TONGS_REPORT_REPORT_H

#include "base/table.h"
#include "base/vector.h"
#include "report/rules.h"

/* What a file is, if its one finding says only that it is nothing that Python would load. */
typedef enum excuse {
    EXCUSE_NONE,
    EXCUSE_EMPTY,
    EXCUSE_TEXT,
    EXCUSE_DATA,        /* of no known kind */
    EXCUSE_LONE_INDEX,  /* none of its shards is beside it */
    EXCUSE_OTHER_FORMAT /* a model that holds no pickle */
} excuse;

struct tongs_report {
    arena arena; /* whose budget the report retains */
    tongs_verdict verdict;
    const char *format; /* static */
    excuse excuse;
    const char *excused_as; /* static */
    VECTOR(tongs_finding) findings;
    VECTOR(tongs_import) imports;
    map seen_findings, seen_imports;
    /* The worst finding that found no room, which is given last. Its verdict is safe while there is none. */
    tongs_finding overflow;
    tongs_error overflow_text;
    char overflow_rule[64];

    /* The rest serves the scan while it runs. */
    const tongs_policy *policy;
    void (*on_event)(void *user, const tongs_event *event);
    void *user;
    uint64_t events;        /* the kinds that on_event hears of, as bits; 0 without it */
    bool without_libraries; /* TONGS_NO_LIBRARIES */
    int circle;             /* of the libraries' classes that were vouched for; see verify/rows/libraries.h */
    bool stops_at_fault;    /* as opening does */
    bool salvages;          /* then opening stops only for a limit or a failed read */
    bool met_ambiguity;
    bool muted;          /* while a second reading repeats the first */
    bool is_speculating; /* in bytes that no loader is known to read, so that a fault is only `unjudged-file` */
    bool met_limit;      /* from then on, only limits and dangers are reported */
    tongs_error stop;    /* why nothing more is read; TONGS_OK until then */
    char record[256];    /* the one being read */
};

/* What a reader charges for each finding that it reads on after. */
enum { STEPS_PER_FINDING = 300 };

tongs_report *report_new(budget *b, const tongs_options *options, bool stops_at_fault, tongs_error *error);

static inline bool report_goes_on(const tongs_report *r) { return r->stop.status == TONGS_OK; }

/* Later findings lie in this record of the current one. Give the result to report_leave. */
size_t report_enter(tongs_report *r, span record);
void report_leave(tongs_report *r, size_t outer);

/* The message is escaped, so it may quote the file. `allow` is as in tongs_finding. */
COLD void report_note(tongs_report *r, rule which, uint64_t offset, const char *allow, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Records an error under the rule of its status. An error of the host's, not the file's, stops the scan instead. */
COLD void report_fault(tongs_report *r, const tongs_error *fault);
/* Records an error under the given rule. */
COLD void report_fault_as(tongs_report *r, rule which, const tongs_error *fault);

/* Lists an import, or raises its verdict. `library` is static text that names who vouched for it, or NULL. An import
 * keeps the first library that it is given. */
NOINLINE void report_import(tongs_report *r, span module, span name, tongs_verdict verdict, uint64_t offset,
                            const char *library);

/* Excuses the finding that has just been added, if it is the only one. Any later finding ends the excuse. */
void report_excuse(tongs_report *r, excuse why, const char *what);

/* Ends a scan whose deadline has passed: the findings stay, and one of `limit` joins them. */
COLD void report_lateness(tongs_report *r);

static inline bool report_wants(const tongs_report *r, tongs_event_kind kind) {
    return (r->events & TONGS_EVENT_BIT(kind)) != 0;
}

/* Raises an event in the current record. */
NOINLINE void report_event(tongs_report *r, tongs_event event);

#endif
