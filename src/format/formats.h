/* The formats that are one run of bytes. Those that are made of records are in archive.h. */
#ifndef TONGS_FORMAT_FORMATS_H
#define TONGS_FORMAT_FORMATS_H

#include "format/session.h"

/* ---- loose.c ---- */

/* Reads pickles, streams and arrays one after another, as repeated loads from one open file would. */
void read_loose(session *s, extent bytes, expectation expected, reading *out);

/* ---- torch_stream.c ---- */

bool is_stream_magic(value v);
/* Whether torch.load, which compares with `==`, could take two values in a row for the magic and the version. */
bool may_pass_for_stream(value first, value second);
/* Reads what follows the magic's pickle. Returns whether `in` is left at the stream's end. */
bool read_torch_stream(session *s, stream *in, reading *out);

/* ---- npy.c ---- */

#define NPY_MAGIC SPAN("\x93NUMPY")
/* Returns whether `in` is left where a loader could read on. */
bool read_npy(session *s, stream *in, reading *out);

/* ---- safetensors.c: each takes the first bytes as `head` ---- */

/* Whether the framing is sound. One that is cut short is reported. */
bool is_safetensors(session *s, extent bytes, span head);

/* ---- json_file.c ---- */

bool starts_as_json_object(span head);
/* Scans the pickles that Stable-Baselines keeps in JSON, and follows a shard index. */
void read_json_file(session *s, extent bytes, reading *out);

/* ---- sharded.c ---- */

void read_shard_index(session *s, extent bytes, reading *out);

/* ---- mistaken.c ---- */

typedef enum mistaken_kind {
    MISTAKEN_BYSTANDER, /* no model at all */
    MISTAKEN_MODEL,     /* a model of another kind, or a stand-in for one */
    MISTAKEN_HIDER      /* it could hold a pickle or TorchScript */
} mistaken_kind;

struct mistaken_file {
    mistaken_kind kind;
    const char *what, *advice; /* without advice, the refusal says why it is no pickle */
};

/* torch.jit.load asks this first, and looks at nothing but bytes 4 to 7. */
bool is_flatbuffer(span head);
/* Never NULL. */
const mistaken_file *guess_mistaken_file(span head);

#endif
