#include "format/pickle_sequence.h"

#include "format/hiding_places.h"
#include "format/nested.h"
#include "format/numpy/npy.h"
#include "format/scope.h"
#include "format/torch/stream.h"
#include "format/zip_file.h"
#include "pickle/collection.h"
#include "source/unpack.h"
#include "verify/hook.h"

enum { LOOKAHEAD = 32, STEPS_PER_VALUE = 100 };

typedef struct sequence {
    session *session;
    stream in;
    scope *scope;
    loader loader;
    certainty later; /* of the pickles after the first */
    /* The first is a whole pickle, and has not counted only because prose, too, can spell a persistent id. */
    bool starts_with_an_id;
} sequence;

/* No pickler writes protocol 0 or 1 with a header, and other files often start with the number 128 or 384. */
static bool has_protocol_header(span next) {
    return next.size >= 2 && (uint8_t)next.data[0] == 0x80 && next.data[1] >= 2 && next.data[1] <= 6;
}

/* To pickle.load, the bytes of joblib's arrays are opcodes. That reading mostly ends at once, on an error. */
static void read_again_as_plain_pickles(sequence *c, uint64_t start, uint64_t first_array) {
    session *s = c->session;
    heap aside, *outer = session_step_aside(s, &aside);
    size_t first_place = s->hiding_places.count;
    scope plain = session_scope(s);
    stream in = stream_start(c->in.over);
    stream_seek(&in, start);
    tongs_error error;
    pickle_attempt pickle = {ALSO_SOMETHING_ELSE, .loader = LOADER_PICKLE_ON_JOBLIB, .repeats_until = first_array};
    while (budget_work(s->budget, STEPS_PER_VALUE, &error) && judge_pickle(&plain, &in, &pickle, &error))
        pickle = (pickle_attempt){ALSO_SOMETHING_ELSE, .loader = LOADER_PICKLE_ON_JOBLIB};
    session_check(s, error.status == TONGS_E_MALFORMED, &error);
    stream_finish(&in);
    search_hiding_places(s, first_place);
    session_step_back(s, outer);
}

static bool read_pickle(sequence *c, certainty how_sure, span next, parsed_file *out) {
    uint64_t start = stream_offset(&c->in);
    bool has_role = how_sure == SURELY_A_PICKLE;
    pickle_attempt pickle = {how_sure, has_protocol_header(next), .loader = c->loader};
    bool ok = judge_pickle(c->scope, &c->in, &pickle, &out->not_a_pickle);
    if (start == 0) c->starts_with_an_id = ok && !pickle.counts && how_sure == PERHAPS_A_PICKLE;
    if (pickle.counts) {
        out->format = pickle.first_array != 0 ? "joblib" : "pickle";
        out->root = pickle.result;
        /* dill and cloudpickle fill closures by calls whose results they drop. */
        if (ok && exists(pickle.dropped))
            ok = dict_put(c->scope->heap, &out->details, SPAN("dropped"), pickle.dropped, &out->not_a_pickle);
        session_check(c->session, ok, &out->not_a_pickle);
    }
    if (pickle.first_array != 0) read_again_as_plain_pickles(c, start, pickle.first_array);
    if (ok && !has_role && is_stream_magic(pickle.result)) return read_torch_stream(c->session, &c->in, out);
    return ok;
}

static bool read_next(sequence *c, certainty how_sure, parsed_file *out) {
    session *s = c->session;
    tongs_error error;
    char ahead[LOOKAHEAD];
    if (!session_check(s, budget_work(s->budget, STEPS_PER_VALUE, &error) && stream_fill(&c->in, LOOKAHEAD, &error),
                       &error))
        return false;
    span next = {ahead, (size_t)smaller(LOOKAHEAD, (size_t)(c->in.end - c->in.at))};
    memcpy(ahead, c->in.at, next.size);
    if (how_sure == SURELY_A_PICKLE) return read_pickle(c, how_sure, next, out);
    if (span_starts(next, NPY_MAGIC)) return read_npy(s, &c->in, out);
    uint64_t start = stream_offset(&c->in);
    /* Wherever the file stands, joblib looks for compression, and torch.load for a zip that starts there. */
    if (start > 0 && (codec_detect(next) != CODEC_NONE || starts_as_zip(next)))
        examine_rest(s, c->in.over, start, how_sure);
    return read_pickle(c, how_sure, next, out);
}

void read_pickle_sequence(session *s, extent bytes, expectation expected, parsed_file *out) {
    scope plain = session_scope(s);
    sequence c = {s,
                  stream_start(bytes),
                  expected.scope != NULL ? expected.scope : &plain,
                  expected.scope == NULL && expected.certainty != SURELY_A_PICKLE ? LOADER_JOBLIB : LOADER_PICKLE,
                  expected.certainty == ALSO_SOMETHING_ELSE ? ALSO_SOMETHING_ELSE : PERHAPS_A_PICKLE,
                  false};
    bool goes_on = read_next(&c, expected.certainty, out);
    out->has_bare_import = out->format == NULL && plain.globals.index.count > 0;
    out->end = stream_offset(&c.in);
    value followers = NO_VALUE, previous = out->root;
    tongs_error error;
    while (goes_on && stream_left(&c.in) > 0 && report_goes_on(s->report)) {
        parsed_file follower = {0};
        goes_on = read_next(&c, c.later, &follower);
        if (may_pass_for_stream(previous, follower.root))
            report_note(s->report, RULE_AMBIGUOUS, out->end, NULL,
                        "torch.load could take these pickles for a stream, though the first is not its magic integer");
        previous = follower.root;
        if (follower.format == NULL) continue;
        if (s->keeps_values && exists(follower.root) &&
            !session_check(s, list_push(s->heap, &followers, follower.root, &error), &error))
            goes_on = false;
        out->end = stream_offset(&c.in);
        if (out->format == NULL) out->format = follower.format;
    }
    stream_finish(&c.in);
    if (c.starts_with_an_id && out->format != NULL)
        report_note(s->report, RULE_PERSISTENT_ID, 0, NULL,
                    "starts with a pickle that holds a persistent id, which only the program's own loader resolves");
    if (exists(followers))
        session_check(s, dict_put(s->heap, &out->details, SPAN("appended"), followers, &error), &error);
}
