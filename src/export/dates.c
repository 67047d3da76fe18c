#include "export/dates.h"

#include "export/quote.h"

enum { DATE_BYTES = 4, TIME_BYTES = 6, SECONDS_IN_A_DAY = 86400, MICROSECONDS = 1000000 };

/* The top bit of the month, or without a date of the hour, tells the two readings of an hour that clocks repeat. */
enum { WITHOUT_FOLD = 0x7F };

static void put_digits(sink *out, unsigned number, unsigned width) {
    unsigned unit = 1;
    while (--width > 0) unit *= 10;
    for (; unit > 0; unit /= 10) put_char(out, (char)('0' + number / unit % 10));
}

static void put_field(sink *out, char before, unsigned number) {
    put_char(out, before);
    put_digits(out, number, 2);
}

static bool put_date(sink *out, const uint8_t fields[DATE_BYTES]) {
    unsigned year = (unsigned)fields[0] << 8 | fields[1], month = fields[2] & WITHOUT_FOLD, day = fields[3];
    put_digits(out, year, 4);
    put_field(out, '-', month);
    put_field(out, '-', day);
    return year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

static bool put_time(sink *out, const uint8_t fields[TIME_BYTES]) {
    unsigned hour = fields[0] & WITHOUT_FOLD, minute = fields[1], second = fields[2];
    unsigned fraction = (unsigned)fields[3] << 16 | (unsigned)fields[4] << 8 | fields[5];
    put_digits(out, hour, 2);
    put_field(out, ':', minute);
    put_field(out, ':', second);
    if (fraction != 0) {
        put_char(out, '.');
        put_digits(out, fraction, 6);
    }
    return hour < 24 && minute < 60 && second < 60 && fraction < MICROSECONDS;
}

/* NULL unless the value is no more than a call of that class. */
static const tongs_value *arguments_of(const tongs_value *value, const char *class_name) {
    if (!text_equals(tongs_value_class(value), class_name) || tongs_value_part(value, TONGS_PART_STATE) != NULL)
        return NULL;
    return tongs_value_part(value, TONGS_PART_ARGUMENTS);
}

static bool is_between(const tongs_value *number, int64_t least, int64_t most) {
    return tongs_value_kind(number) == TONGS_INT && tongs_value_int(number) >= least && tongs_value_int(number) <= most;
}

static bool put_zone(sink *out, const tongs_value *zone) {
    if (zone == NULL || tongs_value_kind(zone) == TONGS_NONE) return true;
    const tongs_value *delta = tongs_value_item(arguments_of(zone, "datetime.timezone"), 0);
    const tongs_value *parts = arguments_of(delta, "datetime.timedelta");
    const tongs_value *days = tongs_value_item(parts, 0), *seconds = tongs_value_item(parts, 1);
    if (tongs_value_count(parts) != 3 || !is_between(days, -1, 0) || !is_between(seconds, 0, SECONDS_IN_A_DAY - 1) ||
        !is_between(tongs_value_item(parts, 2), 0, 0))
        return false;
    int64_t offset = tongs_value_int(days) * SECONDS_IN_A_DAY + tongs_value_int(seconds);
    unsigned distance = (unsigned)(offset < 0 ? -offset : offset);
    put_field(out, offset < 0 ? '-' : '+', distance / 3600);
    put_field(out, ':', distance / 60 % 60);
    if (distance % 60 != 0) put_field(out, ':', distance % 60);
    return distance < SECONDS_IN_A_DAY;
}

/* Python 2 packed the fields in a string, which is text if it happens to be UTF-8. */
static bool read_fields(const tongs_value *packed, uint8_t *fields, size_t size) {
    tongs_text text = tongs_value_text(packed);
    if (text.size == size) {
        memcpy(fields, text.data, size);
        return true;
    }
    return tongs_value_kind(packed) == TONGS_BYTES && tongs_value_size(packed) == size &&
           tongs_value_read(packed, 0, fields, size, NULL) == TONGS_OK;
}

static bool put_date_or_time(sink *out, const tongs_value *value, char separator) {
    uint8_t fields[DATE_BYTES + TIME_BYTES];
    const tongs_value *given = arguments_of(value, "datetime.date");
    if (given != NULL)
        return tongs_value_count(given) == 1 && read_fields(tongs_value_item(given, 0), fields, DATE_BYTES) &&
               put_date(out, fields);
    given = arguments_of(value, "datetime.time");
    size_t date_size = given == NULL ? DATE_BYTES : 0;
    if (given == NULL) given = arguments_of(value, "datetime.datetime");
    if (tongs_value_count(given) > 2 || !read_fields(tongs_value_item(given, 0), fields, date_size + TIME_BYTES))
        return false;
    if (date_size > 0) {
        if (!put_date(out, fields)) return false;
        put_char(out, separator);
    }
    return put_time(out, fields + date_size) && put_zone(out, tongs_value_item(given, 1));
}

date_text format_date(const tongs_value *value, char separator) {
    date_text date = {""};
    if (tongs_value_kind(value) != TONGS_OBJECT || !text_starts(tongs_value_class(value), "datetime.")) return date;
    sink out = sink_new(date.text, sizeof date.text - 1, NULL, NULL);
    if (!put_date_or_time(&out, value, separator)) date.text[0] = '\0';
    return date;
}
