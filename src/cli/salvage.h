/* What the command says about a damaged file, with --salvage and without. */
#ifndef TONGS_CLI_SALVAGE_H
#define TONGS_CLI_SALVAGE_H

#include "cli/request.h"

/* Follows a refusal. If it was for damage, names the tensor that has it, and the flag. `document` may be NULL. */
void explain_damage(const request *r, const tongs_document *document, const tongs_error *refusal);

/* Whether the command has anything to work on. If not, it has said so. */
bool salvaged_enough(const request *r, const tongs_document *document);

/* Says what was damaged, what is lost and what could not be checked. Returns the exit code. */
int say_salvage(const request *r, const tongs_document *document);

#endif
