#include "format/torchscript/type_text.h"

#include "base/cursor.h"

/* A stack of 8 MiB holds over 2,000 levels of a type. */
enum { DEEPEST = 200 };

size_t named_type_brackets(span text) {
    if (!span_contains(text, SPAN("NamedTuple"))) return 0;
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += text.data[i] == '[';
    return count;
}

bool is_shallow_type(span text) {
    if (text.size <= DEEPEST) return true;
    size_t depth = 0, dots = 0;
    int last = 0;
    for (cursor c = span_cursor(text); c.left > 0;) {
        int byte = cursor_next(&c);
        if (last == ']' && byte != ']' && byte != ',') return false;
        if (byte == '[')
            depth++;
        else if (byte == ']' && depth > 0)
            depth--;
        else if (byte == ',')
            dots = 0;
        else if (byte == '.')
            dots++;
        else if (!is_word_byte(byte) && !(byte == ' ' && last == ','))
            return false;
        if (depth > DEEPEST || dots > DEEPEST) return false;
        last = byte;
    }
    return named_type_brackets(text) <= MOST_NAMED_TYPE_BRACKETS;
}

static bool is_mobile_name(span name) {
    /* `torch.classes` are written in C++, and may not be installed. */
    if (span_accept(&name, SPAN("__torch__."))) return !span_starts(name, SPAN("torch.classes"));
    return span_among(name, "Tensor int float complex number bool str Device Generator Stream None NoneType Any "
                            "List Dict Tuple Optional Future NamedTuple");
}

bool is_mobile_type(span text) {
    bool follows_name = false, is_field = false; /* a field's name follows a bracket that belongs to no type */
    while (text.size > 0) {
        size_t size = 0;
        while (size < text.size && (is_word_byte((uint8_t)text.data[size]) || text.data[size] == '.')) size++;
        span token = span_head(text, size > 0 ? size : 1);
        text = span_after(text, token.size);
        if (size > 0 ? !is_field && !is_mobile_name(token) : !span_among(token, "[ ] , ( )")) return false;
        if (span_is(token, ",")) span_accept(&text, SPAN(" "));
        is_field = span_is(token, "[") && !follows_name;
        follows_name = size > 0;
    }
    return true;
}
