#include "listing.h"

void assert_record(container *c, size_t index, const char *name, span bytes) {
    assert_true(index < container_count(c));
    assert_string_equal(container_record(c, index)->name.data, name);
    assert_int_equal(container_record(c, index)->size, bytes.size);
    extent opened;
    tongs_error error;
    if (!container_open(c, index, &opened, NULL, &error)) fail_msg("%s", error.cause);
    assert_extent_holds(opened, bytes);
    assert_true(source_verify(opened.source, &error));
    source_release(opened.source);
}

void assert_oddity(const container *c, const char *words) {
    const tongs_error *oddity;
    for (size_t i = 0; (oddity = container_oddity(c, i)) != NULL; i++) {
        assert_int_equal(oddity->status, TONGS_E_MALFORMED);
        if (words == NULL)
            fail_msg("unexpected oddity: %s", oddity->cause);
        else if (strstr(oddity->cause, words) != NULL)
            return;
    }
    if (words != NULL) fail_msg("no oddity says \"%s\"", words);
}

bool verify_and_release(container *c, tongs_error *error) {
    bool sound = c != NULL;
    for (size_t i = 0; sound && i < container_count(c); i++) {
        extent opened;
        sound = container_open(c, i, &opened, NULL, error) && source_verify(opened.source, error);
        source_release(opened.source);
    }
    container_release(c);
    return sound;
}
