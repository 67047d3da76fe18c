/* The state of judging one pickle, and its findings. */
#ifndef TONGS_VERIFY_JUDGE_H
#define TONGS_VERIFY_JUDGE_H

#include "verify/trace.h"
#include "verify/types.h"

/* A value that some loader may unpickle. */
typedef struct hiding_place {
    value content;
    uint64_t offset;
    bool is_speculative; /* no loader is known to; it was only given to code that tongs has not read */
} hiding_place;
typedef VECTOR(hiding_place) hiding_places;

/* What the pickles of one file share, and what its format supplies. */
typedef struct scope {
    heap *heap;
    tongs_report *report;
    dialect dialect;
    const map *script_classes; /* each a script_class, by full name; NULL outside TorchScript */
    /* The next three are as in a site. */
    value (*resolve)(site *at, value id);
    void *format;
    value (*open_nested)(site *at, nested_kind kind, value what);
    void *session; /* open_nested's */
    hiding_places *hiding_places;
    bool follows_slices; /* the format judges the slices that a distributed checkpoint's metadata names */
    map globals;         /* each is looked up once */
    unsigned reported;   /* the rules, as bits, that values without a class have already broken */
} scope;

typedef enum certainty {
    SURELY_A_PICKLE,    /* it has a pickle's role in its format */
    PERHAPS_A_PICKLE,   /* nothing says what it is */
    ALSO_SOMETHING_ELSE /* it is soundly something else, such as weights */
} certainty;

/* What may be seen while bytes are read as a pickle. judge.c has the table of which makes the attempt count. */
typedef enum evidence {
    SEEN_START,
    SEEN_HEADER, /* PROTO */
    SEEN_STOP,   /* with no persistent id before it */
    SEEN_FAINT_DOUBT,
    SEEN_FOLLOWED_DOUBT,
    SEEN_UNFOLLOWED_DOUBT,
    SEEN_UNKNOWN_IMPORT, /* beside a header or a STOP */
    SEEN_EFFECT          /* a call, a state, a storage, a dangerous name, a limit, or any other finding */
} evidence;

/* An attempt to read some bytes as one pickle. */
typedef struct pickle_attempt {
    certainty certainty;
    bool has_header;
    loader loader;
    uint64_t repeats_until; /* what lies before this offset has been reported by an earlier attempt */
    /* The results. */
    value result;
    value dropped;        /* a list of the instances of classes outside the table that were popped, or no value */
    bool counts;          /* if not, nothing was reported */
    uint64_t first_array; /* as in a site */
} pickle_attempt;

typedef struct postponed_import {
    global_node *global;
    uint64_t offset;
} postponed_import;

typedef struct judge {
    site at; /* first, for judge_at */
    scope *scope;
    pickle_attempt *attempt;
    unsigned call_depth;
    VECTOR(values) unwalked; /* the stack of a walk, kept to be used again */
    /* What will be reported if the attempt turns out to count. */
    VECTOR(postponed_import) imports;
    trace trace;
    tongs_error doubt;
    bool met_an_id;
    uint64_t id_offset;
    size_t action_count;
} judge;

static inline judge *judge_at(site *at) { return (judge *)at; }
static inline budget *judge_budget(const judge *j) { return j->at.heap->arena.budget; }

/* Makes the attempt count if this evidence is enough, and then reports what was held back. */
void judge_weigh(judge *j, evidence seen);
/* Lists a global among the imports and, if naming it is a finding, adds that; now, or once the attempt counts. */
bool judge_announce(judge *j, global_node *g);
/* Reports a persistent id that no loader of ours resolves; now, or once the attempt counts. */
void judge_unresolved_id(judge *j);

/* Adds a finding about the current opcode, once for each rule and each class. `culprit` is that class or an instance.
 */
COLD void judge_note(judge *j, rule which, value culprit, const char *format, ...) PRINTF_LIKE(4, 5);
/* Whether judge_note would add anything, so that the message is worth its cost. */
bool judge_would_note(judge *j, rule which, value culprit);
/* Adds a finding if only a wildcard allows the class of `v`. `use` ends the message. */
void judge_exact_name(judge *j, rule which, value v, const char *use);
/* Reports the site's error if it is the file's, which a loader might survive, and returns whether to read on. */
COLD bool judge_survive(judge *j);
/* Has the format search the value for a pickle, once the current one has ended. */
bool judge_hiding_place(judge *j, value content, bool is_speculative);

#endif
