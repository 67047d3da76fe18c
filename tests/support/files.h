/* Small files of every format, built in memory. Whatever these functions return lives until forget_files. */
#ifndef TONGS_SUPPORT_FILES_H
#define TONGS_SUPPORT_FILES_H

#include "packing.h"

/* Takes over the blob, and terminates it. */
span kept(blob bytes);
void forget_files(void);

const char *spelt(const char *format, ...) PRINTF_LIKE(1, 2);
span repeated(span piece, size_t times);
span little_endian(uint64_t number, size_t width);
span base64_of(span bytes);
/* Empty if this build lacks the library. */
span packed(codec c, span plain);

#define ARRAY_AND_COUNT(type, ...) (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type)

span joined(const span *pieces, size_t count);
#define JOINED(...) joined(ARRAY_AND_COUNT(span, __VA_ARGS__))

/* A pickle of protocol 2, from the notation of notation.h. */
span pickled(const char *notation);
span pickled_around(const char *notation, span inserted);

typedef struct member {
    const char *name;
    span bytes;
} member;

/* `folder` stands before each name. */
span zip_of(const char *folder, const member *members, size_t count);
span tar_of(const member *members, size_t count);
#define ZIP(...) zip_of("", ARRAY_AND_COUNT(member, __VA_ARGS__))
#define TAR(...) tar_of(ARRAY_AND_COUNT(member, __VA_ARGS__))
#define TORCH_ZIP(...) zip_of("archive/", ARRAY_AND_COUNT(member, __VA_ARGS__, {"version", SPAN("3\n")}))
#define PACKAGE(...)                                                                                                   \
    zip_of("package/", ARRAY_AND_COUNT(member, __VA_ARGS__, {".data/extern_modules", SPAN("torch\ncollections\n")},    \
                                       {".data/version", SPAN("6\n")}))

/* The float32 numbers 1 to 6, and in the notation: their storage in a zip, and a tensor of the first two. */
#define SIX_FLOATS SPAN("\0\0\x80\x3F\0\0\0\x40\0\0\x40\x40\0\0\x80\x40\0\0\xA0\x40\0\0\xC0\x40")
#define STORAGE "<('storage', torch.FloatStorage, '0', 'cpu', 6)>"
#define HOOKS "collections.OrderedDict()"
#define TENSOR_ON(storage) "torch._utils._rebuild_tensor_v2(" storage ", 0, (2), (1), False, " HOOKS ")"
#define TENSOR TENSOR_ON(STORAGE)
/* A tensor that needs no storage, as plain pickles once had it. */
#define LOOSE_TENSOR "torch.FloatTensor([1.0])"
/* What a hostile file would do. Nothing ever runs it. */
#define PAYLOAD "os.system('echo tongs')"

/* A zip checkpoint whose storage `0` is SIX_FLOATS. */
span zip_checkpoint(span pickle);
/* The first three pickles of a legacy stream. */
span stream_header(void);
/* A legacy stream; its storage `0` is SIX_FLOATS if `has_storage`. */
span stream_checkpoint(span pickle, bool has_storage);
/* An .npy of version 1.0 with one dimension. `descr` is a Python literal. */
span npy_of(const char *descr, unsigned count, span data);

#endif
