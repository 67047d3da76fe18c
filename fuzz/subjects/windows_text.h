/* The functions of base/windows_text.h, compiled apart from their target, since the engines do not watch a target. */
#ifndef TONGS_FUZZ_SUBJECTS_WINDOWS_TEXT_H
#define TONGS_FUZZ_SUBJECTS_WINDOWS_TEXT_H

#include "base/windows_text.h"

typedef struct windows_text_functions {
    void (*to_utf8)(const uint16_t *wide, size_t units, char *text);
    windows_widening (*widen)(const char *text, size_t size, uint16_t *wide, size_t capacity);
    bool (*is_plain_name)(const char *name, size_t size);
    void (*copy_verbatim)(const uint16_t *given, uint16_t *text);
    bool (*add_prefix)(uint16_t *text);
} windows_text_functions;

extern const windows_text_functions watched;

#endif
