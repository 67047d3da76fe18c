/* No loader gets anything from the header. As a pickle, a blob fails at its first byte, and a commit when it imports a
 * module with a NUL in its name. Python's zipfile, which reads from the end, finds the same zip with and without the
 * header. Only a tar may start with any name. */
#include "format/git_object.h"

#include "container/tar_header.h"

bool skip_git_header(extent *bytes, tongs_error *error) {
    char start[TAR_BLOCK];
    span head = {start, (size_t)smaller(bytes->size, sizeof start)}, rest = head;
    if (!extent_read(*bytes, 0, start, head.size, error)) return false;
    bool is_commit = span_accept(&rest, SPAN("commit "));
    if (!is_commit && !span_accept(&rest, SPAN("blob "))) return true;
    size_t type_size = head.size - rest.size;
    if (head.size == TAR_BLOCK && tar_is_header((const uint8_t *)start)) return true;
    span digits = span_cut(&rest, '\0');
    if (is_commit && !span_starts(rest, SPAN("tree "))) return true;
    uint64_t header = type_size + digits.size + 1, size;
    if (header <= head.size && span_decimal(digits, &size) && size == bytes->size - header)
        *bytes = extent_after(*bytes, header);
    return true;
}
