/* A second, naive check of the rules by which a file earns `safe`, through tongs.h alone.
 *
 * The library judges each opcode as it runs, and seals what it has matched. This looks only at the values that are
 * left at the end, so it sees a change that came after a check. It demands less than the library does: whatever it
 * refuses is a wrong `safe`, but it does not refuse every one. */
#ifndef TONGS_FUZZ_SAFE_RULES_H
#define TONGS_FUZZ_SAFE_RULES_H

#include "tongs.h"

/* Whether an input that raises this event can still be safe. */
bool event_may_be_safe(const tongs_event *event, bool has_policy);

/* Aborts if one of the first few thousand values of a safe document breaks a rule. Its root must be the saved one. */
void require_safe_values(const tongs_document *document);

#endif
