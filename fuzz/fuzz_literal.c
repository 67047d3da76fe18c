/* The parser of JSON and of Python's literals. No text is both a whole list and the start of a longer one. */
#include "format/json/literal.h"
#include "harness.h"

static bool parses(budget *b, span text, notation n) {
    heap h = {.arena = {.budget = b}};
    tongs_error error;
    bool is_parsed = exists(parse_literal(&h, text, n, &error));
    if (!is_parsed) require_sound_error(&error);
    REQUIRE(is_parsed || error.offset <= text.size);
    heap_clear(&h);
    return is_parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    test_heap counted = {0};
    source *input = fuzz_source(&counted, data, size);
    span text = input_span(data, size);
    for (int n = NOTATION_JSON; n <= NOTATION_PYTHON; n++)
        if (parses(input->budget, text, (notation)n) && span_ends(text, SPAN("]")))
            REQUIRE(!parses(input->budget, span_head(text, size - 1), (notation)n));
    source_release(input);
    require_clean_heap(&counted);
    return 0;
}
