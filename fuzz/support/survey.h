/* Chooses the requests of a run that are worth failing: those made through a call that no failure has yet passed back
 * through, in this process. So every caller in the library sees a failure once, wherever a change has moved it. */
#ifndef TONGS_FUZZ_SURVEY_H
#define TONGS_FUZZ_SURVEY_H

#include "multipart.h"

enum { MOST_SURVEYED = 256 };

/* Start one as all zeros. */
typedef struct survey {
    struct request {
        trouble kind;
        size_t nth; /* of that kind in its run, counted from 1 */
    } chosen[MOST_SURVEYED];
    size_t count;
} survey;

/* Whether the environment has TONGS_TEST_ALL. */
bool surveys_are_wanted(void);
/* Call it from within the request. `s` may be NULL. */
void survey_request(survey *s, trouble kind, size_t nth);

#endif
