/* Text from a file, made harmless for each kind of output. */
#ifndef TONGS_EXPORT_QUOTE_H
#define TONGS_EXPORT_QUOTE_H

#include "export/sink.h"

static inline tongs_text text_from(const char *string) { return (tongs_text){string, strlen(string)}; }

static inline bool text_equals(tongs_text text, const char *string) {
    return text.size == strlen(string) && memcmp(text.data, string, text.size) == 0;
}

static inline bool text_starts(tongs_text text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

static inline bool text_ends(tongs_text text, const char *ending) {
    size_t size = strlen(ending);
    return text.size >= size && memcmp(text.data + text.size - size, ending, size) == 0;
}

/* Whether it is UTF-8 without surrogates. */
bool text_is_unicode(tongs_text text);

/* Returns the number of bytes. */
size_t encode_utf8(uint32_t code, char bytes[4]);

/* Whether it is printable ASCII, which a terminal may be given as it is. */
bool text_is_printable(tongs_text text);

/* For a terminal. Text wider than `columns` is cut there, and "..." follows. */
void put_shortened(sink *out, tongs_text text, size_t columns);
static inline void put_escaped(sink *out, tongs_text text) { put_shortened(out, text, SIZE_MAX); }
/* The columns that put_escaped fills, or `most` if that is less. */
size_t escaped_width(tongs_text text, size_t most);

/* Writes printable words, broken at spaces to fit the sink's width. The line already holds `column` columns, and
 * further lines start with `indent` spaces. */
void put_wrapped(sink *out, const char *words, size_t column, size_t indent);

/* A JSON string. A byte outside UTF-8 becomes \udcNN, as in Python's file names. */
void put_json_text(sink *out, tongs_text text);
/* The same of a C string, or null. */
void put_json_string(sink *out, const char *string);
/* One character inside a JSON string. */
void put_json_character(sink *out, uint32_t code);

/* Part of a quoted Graphviz label, shortened. */
void put_dot_text(sink *out, tongs_text text);

/* A path as a URI reference: relative if the path is, else with the file scheme. */
void put_uri(sink *out, const char *path);

#endif
