/* Assertions about containers. */
#ifndef TONGS_SUPPORT_LISTING_H
#define TONGS_SUPPORT_LISTING_H

#include "container/container.h"
#include "rig.h"

/* The record has this name and these bytes, opens without an oddity, and verifies. */
void assert_record(container *c, size_t index, const char *name, span bytes);
/* Some oddity has these words in its cause; with NULL, there is no oddity. */
void assert_oddity(const container *c, const char *words);
/* Opens and verifies every record, then releases `c`. False, with the error, at the first failure or if `c` is NULL. */
bool verify_and_release(container *c, tongs_error *error);

#endif
