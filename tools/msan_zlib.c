/* MemorySanitizer cannot see what the system's zlib writes, and would take it all for uninitialised. The linker's
 * --wrap sends the calls through here, which vouches for exactly the bytes that zlib says it produced. */
#include <sanitizer/msan_interface.h>
#include <zlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
int __real_inflate(z_stream *stream, int flush);
int __real_deflate(z_stream *stream, int flush);
int __real_compress2(Bytef *out, uLongf *out_size, const Bytef *in, uLong in_size, int level);

static int watch(int (*step)(z_stream *, int), z_stream *stream, int flush) {
    const Bytef *out = stream->next_out;
    uInt room = stream->avail_out;
    int result = step(stream, flush);
    __msan_unpoison(stream, sizeof *stream);
    __msan_unpoison(out, room - stream->avail_out);
    return result;
}

int __wrap_inflate(z_stream *stream, int flush) { return watch(__real_inflate, stream, flush); }
int __wrap_deflate(z_stream *stream, int flush) { return watch(__real_deflate, stream, flush); }

int __wrap_compress2(Bytef *out, uLongf *out_size, const Bytef *in, uLong in_size, int level) {
    int result = __real_compress2(out, out_size, in, in_size, level);
    __msan_unpoison(out, *out_size);
    return result;
}
/* NOLINTEND(bugprone-reserved-identifier) */
