#include "rebuild/script_class.h"

#define INTEGERS SPAN("int")
#define REALS SPAN("float")

/* Hashing is then of bounded cost, however often a pickle recalls a text. */
enum { LONGEST_ENUM_TEXT = 1024 };

/* The two zeros are equal, and the source spells both without a sign. */
static uint64_t bits_of(double real) {
    if (real == 0) return 0;
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

bool enum_add_text(script_class *class, arena *a, span text, tongs_error *error) {
    return map_enter(&class->enum_texts, a, text, 0, error) != NULL;
}

bool enum_add_integer(script_class *class, arena *a, int64_t integer, tongs_error *error) {
    return map_enter(&class->enum_numbers, a, INTEGERS, (uint64_t)integer, error) != NULL;
}

bool enum_add_real(script_class *class, arena *a, double real, tongs_error *error) {
    return map_enter(&class->enum_numbers, a, REALS, bits_of(real), error) != NULL;
}

bool enum_has_value(const script_class *class, const budget *b, value v) {
    switch (kind_of(v)) {
    case TONGS_INT: return map_find(&class->enum_numbers, b, INTEGERS, (uint64_t)int_of(v)) != NULL;
    case TONGS_FLOAT: return map_find(&class->enum_numbers, b, REALS, bits_of(float_of(v))) != NULL;
    case TONGS_TEXT:
        return text_of(v).size <= LONGEST_ENUM_TEXT && map_find(&class->enum_texts, b, text_of(v), 0) != NULL;
    default: return false;
    }
}
