/* Finds the policy lines that would allow an unknown file. Allowing a name changes how the rest of the file is judged,
 * and a report may leave findings out, so the lines are tried: the file is scanned again under them. */
#ifndef TONGS_CLI_ADVICE_H
#define TONGS_CLI_ADVICE_H

#include "cli/request.h"
#include "export/verdicts.h"

/* `report` is that of `operand` under the request's own policy. This cannot fail: if the lines cannot be tried, or
 * not all be found, the advice says that they are untried. The trials share --timeout with the first scan, which began
 * at `started`. */
policy_advice advice_find(const request *r, const char *operand, const tongs_report *report, uint64_t started);
void advice_free(policy_advice *advice);

/* Moves one file's names to those of all files. Returns false if memory runs out. */
bool advice_gather(policy_advice *all, policy_advice *one);
/* Writes them as a policy file. */
void put_gathered_advice(sink *out, policy_advice *all);

#endif
