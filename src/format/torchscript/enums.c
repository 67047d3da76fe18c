#include "format/torchscript/enums.h"

#include "pickle/numerals.h"

static bool read_number(script_class *class, arena *a, span spelt, bool is_negative, tongs_error *error) {
    uint64_t magnitude;
    if (span_decimal(spelt, &magnitude)) {
        bool is_octal = spelt.size > 1 && spelt.data[0] == '0';
        if (is_octal || magnitude > (uint64_t)INT64_MAX + is_negative) return true;
        return enum_add_integer(class, a, (int64_t)(is_negative ? 0 - magnitude : magnitude), error);
    }
    double real;
    bool is_plain;
    bool is_real = span_contains(spelt, SPAN(".")) || span_contains(spelt, SPAN("e"));
    if (!is_real || !parse_float(spelt, &real, &is_plain) || !is_plain) return true;
    return enum_add_real(class, a, is_negative ? -real : real, error);
}

bool read_enum_member(script_class *class, arena *a, tokens line, tongs_error *error) {
    bool is_negative = is_token(line, 2, "-");
    if (!is_token(line, 1, "=") || line.count != (is_negative ? 4 : 3)) return true;
    token given = line.at[line.count - 1];
    if (given.kind == TOKEN_NUMBER) return read_number(class, a, given.text, is_negative, error);
    return is_negative || !has_no_escapes(given) || enum_add_text(class, a, unquoted(given.text), error);
}
