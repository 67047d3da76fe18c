/* Python's dates and times, which a pickle holds as packed bytes. */
#ifndef TONGS_EXPORT_DATES_H
#define TONGS_EXPORT_DATES_H

#include "tongs.h"

enum { STEPS_FOR_A_DATE = 60 };

typedef struct date_text {
    char text[64];
} date_text;

/* A date, a time or a datetime as its isoformat() writes it, with `separator` before the time of day. The text is
 * empty for any other value, for fields that Python would refuse, and for a zone that is no fixed offset. */
date_text format_date(const tongs_value *value, char separator);

#endif
