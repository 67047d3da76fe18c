/* tongs reads PyTorch checkpoints and other pickles without running anything in them.
 *
 * These rules hold for every function unless its comment says otherwise.
 *
 * Failure.   A call that can fail returns a tongs_status and fills in `error`, which may be NULL and is untouched by
 *            success. No other pointer may be NULL. After a failure, handles that the call would have given are NULL,
 *            and the content of a buffer is unspecified. A flag that the call does not know is TONGS_E_ARGUMENT.
 * Ownership. A `const` pointer or a tongs_text that a call gives is borrowed from the handle that was asked, and lives
 *            as long as that handle: so values, tensors, records and modules live as long as their document. Without
 *            a handle, it is static. A handle without `const` is the caller's, to give to its close, free or release
 *            function, all of which accept NULL. No argument is used after the call returns.
 * Threads.   There is no global state, and the library starts no thread. Any number of threads may call functions that
 *            take a `const` handle at the same time. Any thread may free a handle, once no other is using it or what
 *            was borrowed from it.
 *            A child of fork() may use a handle that it inherits only if no other thread was in a call on that file at
 *            the fork: the child would wait for ever on that thread's lock. It may always open the file afresh.
 * Stack.     Whatever the file, a call needs at most TONGS_STACK_SIZE bytes of stack, besides what callbacks use, and
 *            24 KiB more for each level by which max_nesting is raised.
 * Cost.      All work on a file, from opening to one reading of all that it holds, draws on one budget, so any read may
 *            fail with TONGS_E_LIMIT. Bytes that a caller reads again after that are not charged to the file.
 * Text.      Paths are UTF-8. Each C string from the library, an error's too, is escaped and safe to print. A
 *            tongs_text is as the file has it: pass it through tongs_escape. A name that holds NUL can be listed, but
 *            not looked up.
 * Growth.    tongs_options, tongs_conversion and the structs that the library hands out by pointer may gain fields at
 *            their end: pass back the pointer, never a copy. The other structs are final. Every enum but tongs_verdict
 *            may gain values. The wording of causes and messages may change.
 */
#ifndef TONGS_H
#define TONGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TONGS_VERSION "0.2.0"
#define TONGS_STACK_SIZE 0x40000U /* 256 KiB */

/* The version of the library that was linked. */
const char *tongs_version(void);
/* The kinds of compression that this build reads: "zlib" and "gzip", and perhaps "bzip2", "xz", "lzma", "lz4" and
 * "zstd". NULL past the last. */
const char *tongs_decompressor_at(size_t index);

typedef struct tongs_document tongs_document;
typedef struct tongs_report tongs_report;
typedef struct tongs_policy tongs_policy;
typedef struct tongs_value tongs_value;
typedef struct tongs_tensor tongs_tensor;
typedef struct tongs_storage tongs_storage;
typedef struct tongs_graph tongs_graph;

/* ---- Errors and text ---- */

typedef enum tongs_status {
    TONGS_OK = 0,
    TONGS_E_MALFORMED = 1,   /* damaged, or read differently by different loaders */
    TONGS_E_CHECKSUM = 2,    /* bytes do not match their stored CRC */
    TONGS_E_UNSUPPORTED = 3, /* another kind of file, or a feature that this build lacks */
    TONGS_E_LIMIT = 4,       /* the file asks for more than an option allows, or the deadline has passed */
    TONGS_E_NOMEM = 5,       /* the allocator refused */
    TONGS_E_IO = 6,          /* the system, or the caller's reader, stream or output, failed */
    TONGS_E_CANCELLED = 7,   /* the progress callback said so */
    TONGS_E_REFUSED = 8,     /* by TONGS_SAFE_ONLY, TONGS_WRITE_STRICT or a finding of the caller's own */
    TONGS_E_NOT_FOUND = 9,   /* no such key or record */
    TONGS_E_ARGUMENT = 10    /* the call itself is wrong */
} tongs_status;

typedef struct tongs_error {
    tongs_status status;
    uint64_t offset;  /* in the record's uncompressed bytes, or in the file if `record` is empty; 0 if none applies */
    char record[256]; /* nested records are joined by `/`; cut to fit */
    char cause[512];
} tongs_error;

/* Text from a file: UTF-8 that may hold NUL and lone surrogates (a record's name may hold any bytes).
 * `data` is never NULL, and `data[size]` is NUL. */
typedef struct tongs_text {
    const char *data;
    size_t size;
} tongs_text;

/* Writes `data` with control characters, bidirectional marks, surrogates and bytes outside UTF-8 as \n, \xNN or
 * \uNNNN. Like snprintf, it terminates `out` if `capacity` is not 0, and returns the length of the whole result.
 * It never cuts inside a character or an escape. */
size_t tongs_escape(const char *data, size_t size, char *out, size_t capacity);

/* ---- Verdicts ---- */

/* In rising order: a file's verdict is that of its worst finding. */
typedef enum tongs_verdict { TONGS_SAFE = 0, TONGS_UNKNOWN = 1, TONGS_INVALID = 2, TONGS_DANGEROUS = 3 } tongs_verdict;

/* "safe", "unknown", "invalid" or "dangerous". */
const char *tongs_verdict_name(tongs_verdict verdict);

typedef struct tongs_rule {
    const char *id; /* stable, as "dangerous-call" */
    tongs_verdict verdict;
    const char *summary;
} tongs_rule;

/* The library's own rules, which are static. NULL past the last. */
const tongs_rule *tongs_rule_at(size_t index);

typedef struct tongs_finding {
    const char *rule;
    tongs_verdict verdict;
    const char *record; /* as in tongs_error */
    uint64_t offset;
    const char *message;
    const char *allow; /* the narrowest name whose allowance lifts this finding, or NULL if none does */
} tongs_finding;

typedef struct tongs_import {
    const char *module; /* as Python 3 names it; escaped, and cut if very long */
    const char *name;
    tongs_verdict verdict; /* of its worst use */
    const char *library;   /* the library that vouched for it, as "scikit-learn", or NULL */
} tongs_import;

/* ---- Policies ---- */

typedef struct tongs_allocator {
    void *user;
    void *(*allocate)(void *user, size_t size);            /* aligned as by malloc; NULL to refuse */
    void (*release)(void *user, void *block, size_t size); /* `size` is what was asked for */
} tongs_allocator;

/* Makes an empty policy. `allocator` is copied, and must work until the policy is freed; NULL selects malloc. */
tongs_status tongs_policy_new(const tongs_allocator *allocator, tongs_policy **policy, tongs_error *error);
void tongs_policy_free(tongs_policy *policy);

/* `name` is `module.name`, `module.*` or `package.**`. An allowed `*` lets the classes of that one module be loaded
 * plainly: made without arguments, and given one dict of attributes. It covers nothing else. `**` does the same for a
 * module and its submodules, except those whose name starts with `__`. A denied wildcard covers all submodules.
 * A denial outranks an allowance, and makes the file dangerous. No scan may be using the policy while it changes. */
tongs_status tongs_policy_allow(tongs_policy *policy, const char *name, tongs_error *error);
tongs_status tongs_policy_deny(tongs_policy *policy, const char *name, tongs_error *error);
/* Lets the one class `module.name` be loaded plainly, as a wildcard would. */
tongs_status tongs_policy_instantiate(tongs_policy *policy, const char *name, tongs_error *error);

/* Adds the rules of a policy file: lines of `allow NAME`, `instantiate NAME` or `deny NAME`, with comments from `#`.
 * A bad line gives TONGS_E_ARGUMENT with its number in the cause, and then no rule of the text is added. */
tongs_status tongs_policy_parse(tongs_policy *policy, const char *text, size_t size, tongs_error *error);

/* ---- Events ---- */

typedef enum tongs_event_kind {
    TONGS_EVENT_RECORD = 0, /* a record is entered; those that hold only weights are not */
    TONGS_EVENT_IMPORT = 1,
    TONGS_EVENT_CALL = 2, /* a call, or the creation of an instance */
    TONGS_EVENT_FINDING = 3,
    /* The rest are raised only if the options' `events` ask for them. */
    TONGS_EVENT_KEYWORDS = 4, /* follows a CALL that has keywords; `value` is their dict, or an object for one */
    TONGS_EVENT_STATE = 5,    /* an object is given a state, which is `value` */
    TONGS_EVENT_TEXT = 6,     /* a pickle spells out text, wherever it then goes; `value` is TONGS_TEXT */
    TONGS_EVENT_BYTES = 7,    /* the same of TONGS_BYTES and TONGS_BYTEARRAY */
    TONGS_EVENT_OPCODE = 8,   /* `value` is the operand as pickletools has it, or NULL if it is absent or unreadable */
    TONGS_EVENT_CONTENT = 9   /* the bytes of `record` are about to be read; `value` is those TONGS_BYTES */
} tongs_event_kind;

#define TONGS_EVENT_BIT(kind) ((uint64_t)1 << (kind))
#define TONGS_DEFAULT_EVENTS 0xFU /* RECORD, IMPORT, CALL and FINDING */

/* An event, and all that it leads to, is valid during the callback alone, and on its thread. The file is only partly
 * read by then: a container may still gain items, reading a tensor may fail, and no storage may be retained. */
typedef struct tongs_event {
    tongs_event_kind kind;
    const char *record; /* as in tongs_error */
    uint64_t offset;
    /* IMPORT, CALL, KEYWORDS: `module.name`, or empty if what is called is not a global. STATE: the object's class.
     * OPCODE: its name, as "REDUCE". */
    tongs_text name;
    const tongs_value *arguments; /* CALL: a tuple */
    const tongs_finding *finding; /* FINDING */
    const tongs_value *value;     /* KEYWORDS, STATE, TEXT, BYTES, OPCODE, CONTENT: see tongs_event_kind */
} tongs_event;

/* From inside the event callback, adds a finding of the caller's own at the event's place. Both strings are copied,
 * escaped and cut to fit: `rule` to 63 bytes. It can only make a verdict worse, and raises no event. */
void tongs_event_flag(const tongs_event *event, tongs_verdict verdict, const char *rule, const char *message);

/* ---- Options ---- */

enum {
    TONGS_SAFE_ONLY = 1,     /* opening refuses every verdict but safe */
    TONGS_FOLLOW_LINKS = 2,  /* symbolic links inside an unzipped folder are followed */
    TONGS_STATE_DICT = 4,    /* of a module, only parameters and persistent buffers are kept: the root becomes a dict */
    TONGS_NO_LIBRARIES = 8,  /* only Python's own types, PyTorch, NumPy and joblib are vouched for */
    TONGS_FIND_SHARING = 16, /* opening makes one more pass over the values, for a tongs_child's is_shared */
    TONGS_SALVAGE = 32       /* opening gives what is whole in a damaged file: see tongs_loss */
};

/* For a caller that keeps its own memory or work in step with the library's. */
#define TONGS_DEFAULT_MAX_MEMORY 0x40000000U /* 1 GiB */
#define TONGS_DEFAULT_MAX_WORK 0x4000000U    /* 64 Mi */

/* Start from `tongs_options options = TONGS_OPTIONS_INIT;`. Zero or NULL selects a field's default, and NULL options
 * select them all. Each limit's error names the command's flag for it, which is the field's name with dashes. The
 * limits stay with an opened document. A scan ignores `key`, `max_name`, TONGS_SAFE_ONLY, TONGS_STATE_DICT,
 * TONGS_FIND_SHARING and TONGS_SALVAGE. */
typedef struct tongs_options {
    size_t struct_size;
    uint64_t flags;
    uint64_t max_memory;     /* bytes held at once for one file */
    uint64_t max_work;       /* steps beyond those that the input's size earns */
    uint64_t max_expansion;  /* bytes that decompression, rereading or strides add beyond their share: 256 MiB */
    uint64_t max_nesting;    /* files inside files: 8, and 32 at most */
    uint64_t max_records;    /* in one archive or folder: 2 Mi */
    uint64_t max_dimensions; /* of one tensor: 64 */
    uint64_t max_name;       /* bytes in the name of one tensor: 4096 */
    uint64_t max_findings;   /* kept in a report, and as many imports: 10,000 */
    /* Copied. It must work until the last handle of the file is gone, from all threads that use one, at once. */
    const tongs_allocator *allocator;
    const tongs_policy *policy;
    /* Opening starts afresh at this dotted path, or keeps the flat keys that begin with it, less the prefix. */
    const char *key;
    void *user; /* given to the two callbacks, which run on the calling thread */
    void (*on_event)(void *user, const tongs_event *event);
    /* Called now and then with the bytes examined so far. Returns false to cancel. */
    bool (*on_progress)(void *user, uint64_t examined);
    /* The kinds that on_event is to hear of, each as its TONGS_EVENT_BIT. The default is TONGS_DEFAULT_EVENTS. */
    uint64_t events;
    /* The deadline, in milliseconds from the start of the call; by default there is none. Past it, a scan adds a
     * finding of `limit` to those that it has, and opening fails with TONGS_E_LIMIT. It ends the wait for a pipe or a
     * socket, but cannot interrupt a callback or the read of a regular file. It does not stay with a document. */
    uint64_t timeout_ms;
    /* Where a pipe, a socket or a stream that outgrows 32 MiB, or an eighth of max_memory, is kept, in a file without
     * a name. If it is NULL, or no file can be made there, all of such input is held in memory. */
    const char *temporary_folder;
    uint64_t max_stream; /* bytes taken from a pipe, a socket or a stream: 64 GiB */
} tongs_options;

#define TONGS_OPTIONS_INIT                                                                                             \
    { sizeof(tongs_options), 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0 }

/* Bytes that the caller supplies on demand. The struct is copied. */
typedef struct tongs_reader {
    void *user;
    uint64_t size;
    /* Fills all of `into`, or returns false. Each thread that reads the document calls it, perhaps at once. */
    bool (*read)(void *user, uint64_t offset, void *into, size_t size);
    /* May be NULL. Called exactly once, when nothing needs the reader any more, even if opening failed. */
    void (*release)(void *user);
} tongs_reader;

/* Bytes that come once and in order. They are read to their end, on the calling thread, before any is judged. */
typedef struct tongs_stream {
    void *user;
    /* Puts up to `capacity` bytes in `into`, and their number in `*size`, which is 0 only at the end. Returns false if
     * it fails. */
    bool (*read)(void *user, void *into, size_t capacity, size_t *size);
} tongs_stream;

/* ---- Scanning ---- */

/* Judges a file, or a folder that is one checkpoint. A damaged, unreadable or oversized input still gives TONGS_OK,
 * with an invalid verdict; only TONGS_E_NOMEM, TONGS_E_CANCELLED and TONGS_E_ARGUMENT leave no report.
 * A pipe is read to its end first: see temporary_folder. The input is not needed once the call returns. */
tongs_status tongs_scan_path(const char *path, const tongs_options *options, tongs_report **report, tongs_error *error);
tongs_status tongs_scan_memory(const void *data, size_t size, const tongs_options *options, tongs_report **report,
                               tongs_error *error);
tongs_status tongs_scan_reader(const tongs_reader *reader, const tongs_options *options, tongs_report **report,
                               tongs_error *error);
/* The descriptor stays the caller's. A regular file is read from its first byte, and its position does not move
 * (docs/platforms.md has two exceptions). A pipe or a socket is read from where it stands to its end. Anything else is
 * unreadable. */
tongs_status tongs_scan_descriptor(int descriptor, const tongs_options *options, tongs_report **report,
                                   tongs_error *error);
tongs_status tongs_scan_stream(const tongs_stream *from, const tongs_options *options, tongs_report **report,
                               tongs_error *error);
void tongs_report_free(tongs_report *report);

/* Whether `path` is a folder that is one checkpoint (unzipped or distributed), and not a folder of separate files. */
bool tongs_is_checkpoint_folder(const char *path);

tongs_verdict tongs_report_verdict(const tongs_report *report);
/* "torch-zip", "pickle", ..., or "unrecognised". It names the content, whether compressed, zipped or unzipped. */
const char *tongs_report_format(const tongs_report *report);
/* If the input is no model, and no loader would act on it (a README, a picture), says what it is; else NULL.
 * Its verdict is invalid. A walk over a folder should ask tongs_report_skip_reason, which also considers the name. */
const char *tongs_report_bystander(const tongs_report *report);
/* How many more scans like this one the rest of the file's budget would pay for. Each scan has a budget of its own, so
 * a program that scans a stranger's file again and again can keep its whole cost bounded by this. */
uint64_t tongs_report_spare_scans(const tongs_report *report);

/* The flags of tongs_report_skip_reason. */
enum {
    TONGS_WALK_NAMED_FILE = 1,        /* someone asked for this very file, and no walk found it */
    TONGS_WALK_SKIP_OTHER_FORMATS = 2 /* pass over models that hold no pickle, such as ONNX, and named bystanders */
};

/* The rule by which `tongs scan` passes a file over: says what the file is, or gives NULL if its verdict counts. A
 * file with any other finding, or that might hold a pickle, always counts. So does a bystander whose `path` promises
 * weights, or is NULL because it has none. `path` has `/` between its steps, or on Windows also a backslash, and may
 * be a URL's. */
const char *tongs_report_skip_reason(const tongs_report *report, const char *path, unsigned flags);
/* Whether `path` promises weights, so that a walk must not pass over a broken link or a device of that name. */
bool tongs_is_named_as_weights(const char *path);

/* Each returns NULL past the last. */
const tongs_finding *tongs_report_finding(const tongs_report *report, size_t index);
const tongs_import *tongs_report_import(const tongs_report *report, size_t index);

/* ---- Opening ---- */

/* Reads a file's metadata. Input with an invalid finding is refused with that finding as the error; the rest is
 * accepted, since nothing runs. The input is in use until the document and all its storages are gone: a file stays
 * open, a reader may be called, and memory must stay unchanged. */
tongs_status tongs_open_path(const char *path, const tongs_options *options, tongs_document **document,
                             tongs_error *error);
tongs_status tongs_open_memory(const void *data, size_t size, const tongs_options *options, tongs_document **document,
                               tongs_error *error);
tongs_status tongs_open_reader(const tongs_reader *reader, const tongs_options *options, tongs_document **document,
                               tongs_error *error);
/* The caller may close the descriptor, or drop the stream, as soon as the call returns. */
tongs_status tongs_open_descriptor(int descriptor, const tongs_options *options, tongs_document **document,
                                   tongs_error *error);
tongs_status tongs_open_stream(const tongs_stream *from, const tongs_options *options, tongs_document **document,
                               tongs_error *error);
void tongs_close(tongs_document *document);

const tongs_report *tongs_document_report(const tongs_document *document);
/* The flags of the options that it was opened with. */
uint64_t tongs_document_flags(const tongs_document *document);
/* The saved object. For a package, bundle or .npz it is a dict with an entry for each record that holds one. */
const tongs_value *tongs_document_root(const tongs_document *document);
/* A dict of what the format keeps beside the object. "serialization_id" is always there, and empty if the file has
 * none. A package adds the lists "extern_modules" and "mocked_modules"; TorchScript adds "constants". A plain pickle
 * may add "dropped", the objects that it made and let go, and "appended", the values saved after it. A safetensors
 * file may add "metadata". */
const tongs_value *tongs_document_details(const tongs_document *document);
/* Gives TONGS_E_IO if a file of the input has another size or time of modification than when it was opened. A writer
 * asks after its last read, and before it publishes. Memory, a pipe, a stream and a reader always pass. */
tongs_status tongs_document_check_unchanged(const tongs_document *document, tongs_error *error);

/* ---- The file's budget ----
 * A caller that prints or converts a stranger's file can use these to hold its own cost to the file's limits. */

/* Charges work of the caller's own, in steps of about 10 ns, to what is left of the file's budget: max_work and what
 * the file's size earned. A caller that prints or copies the values stays bounded if it stops at TONGS_E_LIMIT. */
tongs_status tongs_document_charge(const tongs_document *document, uint64_t steps, tongs_error *error);
/* The steps that reading and writing may still take, and the part of max_memory that the file is not using now. */
uint64_t tongs_document_steps_left(const tongs_document *document);
uint64_t tongs_document_memory_left(const tongs_document *document);
/* Charges `size` bytes that the caller is about to write, and the time that takes. A writer asks for its total before
 * it creates a file. All calls together are granted max_expansion, and 1,536 bytes for each byte of the input. */
tongs_status tongs_document_charge_output(const tongs_document *document, uint64_t size, tongs_error *error);

/* ---- Values ---- */

typedef enum tongs_kind {
    TONGS_ABSENT = 0, /* the kind of NULL, which every tongs_value_ function accepts */
    TONGS_NONE = 1,
    TONGS_BOOL = 2,
    TONGS_INT = 3,     /* fits int64_t */
    TONGS_BIG_INT = 4, /* does not; its bytes are two's complement, least significant first */
    TONGS_FLOAT = 5,
    TONGS_TEXT = 6, /* also a Python 2 string that is UTF-8 */
    TONGS_BYTES = 7,
    TONGS_BYTEARRAY = 8,
    TONGS_LIST = 9,   /* also deque */
    TONGS_TUPLE = 10, /* also torch.Size */
    TONGS_DICT = 11,  /* also OrderedDict, defaultdict and Counter */
    TONGS_SET = 12,
    TONGS_FROZENSET = 13,
    TONGS_GLOBAL = 14, /* a class, function or constant, by name: torch.float16 */
    TONGS_OBJECT = 15, /* only data: see tongs_value_part */
    TONGS_TENSOR = 16, /* also a numeric NumPy array */
    TONGS_STORAGE = 17
} tongs_kind;

typedef enum tongs_part {
    TONGS_PART_CALLABLE = 0,  /* what was called or instantiated: a global, or another object */
    TONGS_PART_ARGUMENTS = 1, /* a tuple */
    TONGS_PART_KEYWORDS = 2,  /* a dict */
    TONGS_PART_STATE = 3,     /* any value; for a tensor, a dict of its attributes or quantization */
    TONGS_PART_ITEMS = 4,     /* a list of what was appended or added */
    TONGS_PART_ENTRIES = 5    /* a dict of what was assigned by key */
} tongs_part;

/* Values may be shared, cyclic and very deep: walk them with a loop, and remember their identities.
 * Asked of a value of another kind, an accessor returns 0, empty text or NULL. */
tongs_kind tongs_value_kind(const tongs_value *value);
/* Equal for two handles of one Python object. 0 for None, bools and small integers, which have none.
 * It derives from an address, so do not show it to the file's author. */
uint64_t tongs_value_identity(const tongs_value *value);
int64_t tongs_value_int(const tongs_value *value); /* BOOL, INT */
double tongs_value_float(const tongs_value *value);
tongs_text tongs_value_text(const tongs_value *value);
/* `module.name` of a global, or of what made any other value that is not built in: "collections.OrderedDict",
 * "torch.nn.parameter.Parameter", "numpy.ndarray". */
tongs_text tongs_value_class(const tongs_value *value);
/* The number of bytes of BYTES, BYTEARRAY or BIG_INT, and a copy of a range of them. */
uint64_t tongs_value_size(const tongs_value *value);
tongs_status tongs_value_read(const tongs_value *value, uint64_t offset, void *into, size_t size, tongs_error *error);
/* The elements of a list, tuple or set, or the entries of a dict, in stored order. NULL past the last. */
size_t tongs_value_count(const tongs_value *value);
const tongs_value *tongs_value_item(const tongs_value *value, size_t index);
const tongs_value *tongs_value_key(const tongs_value *dict, size_t index);
/* The item under a text key, or NULL. It takes time in step with the dict's size. */
const tongs_value *tongs_value_get(const tongs_value *dict, const char *key);
/* A part of any value that has a class, or NULL if it lacks that part. */
const tongs_value *tongs_value_part(const tongs_value *value, tongs_part part);
/* TENSOR, or STORAGE seen as one dimension. Such a tensor has an empty name. */
const tongs_tensor *tongs_value_tensor(const tongs_value *value);

/* What the accessors above say of one value. The caller holds arrays of it, so it is final. */
typedef struct tongs_child {
    const tongs_value *value;
    tongs_kind kind;
    /* False if a walk from the root that enters each value once meets this one only once, and so need not remember
     * it. Without TONGS_FIND_SHARING, it is true of every value that has an identity. */
    bool is_shared;
    bool has_parts; /* it was made by a call, and is not built in */
    union {
        int64_t integer; /* BOOL, INT */
        double real;     /* FLOAT */
        tongs_text text; /* TEXT */
        size_t children; /* any other kind: how many it has */
    } as;
} tongs_child;

/* Describes up to `capacity` children of `value` in `into`, from number `start` on, and returns how many. It is for a
 * walk that must be fast. A value with parts has one child for each tongs_part, in order. Otherwise the children of a
 * dict are its keys and items by turns, and those of any other container are its items. */
size_t tongs_value_children(const tongs_value *value, size_t start, tongs_child *into, size_t capacity);
/* Describes the value itself, as a walk needs for its root. */
tongs_child tongs_value_describe(const tongs_value *value);

/* ---- Tensors ---- */

/* Numbered as PyTorch's ScalarType. */
typedef enum tongs_dtype {
    TONGS_UINT8 = 0,
    TONGS_INT8 = 1,
    TONGS_INT16 = 2,
    TONGS_INT32 = 3,
    TONGS_INT64 = 4,
    TONGS_FLOAT16 = 5,
    TONGS_FLOAT32 = 6,
    TONGS_FLOAT64 = 7,
    TONGS_COMPLEX32 = 8,
    TONGS_COMPLEX64 = 9,
    TONGS_COMPLEX128 = 10,
    TONGS_BOOL8 = 11,
    TONGS_QINT8 = 12,
    TONGS_QUINT8 = 13,
    TONGS_QINT32 = 14,
    TONGS_BFLOAT16 = 15,
    TONGS_QUINT4X2 = 16, /* the shape counts values, two to a byte */
    TONGS_QUINT2X4 = 17, /* and four to a byte */
    TONGS_BITS1X8 = 18,
    TONGS_BITS2X4 = 19,
    TONGS_BITS4X2 = 20,
    TONGS_BITS8 = 21,
    TONGS_BITS16 = 22,
    TONGS_FLOAT8_E5M2 = 23,
    TONGS_FLOAT8_E4M3FN = 24,
    TONGS_FLOAT8_E5M2FNUZ = 25,
    TONGS_FLOAT8_E4M3FNUZ = 26,
    TONGS_UINT16 = 27,
    TONGS_UINT32 = 28,
    TONGS_UINT64 = 29,
    /* PyTorch has no arithmetic for these, and gives each element a byte. Tensor subclasses name them. */
    TONGS_UINT1 = 30,
    TONGS_UINT2 = 31,
    TONGS_UINT3 = 32,
    TONGS_UINT4 = 33,
    TONGS_UINT5 = 34,
    TONGS_UINT6 = 35,
    TONGS_UINT7 = 36,
    TONGS_INT1 = 37,
    TONGS_INT2 = 38,
    TONGS_INT3 = 39,
    TONGS_INT4 = 40,
    TONGS_INT5 = 41,
    TONGS_INT6 = 42,
    TONGS_INT7 = 43,
    TONGS_FLOAT8_E8M0FNU = 44,
    TONGS_FLOAT4_E2M1FN_X2 = 45
} tongs_dtype;

/* PyTorch's name ("float32") and the bytes of one element; NULL and 0 for a number that is no dtype. */
const char *tongs_dtype_name(tongs_dtype dtype);
size_t tongs_dtype_size(tongs_dtype dtype);
/* Whether tongs_tensor_read_as can cast it: every real floating-point dtype with one value to an element. */
bool tongs_dtype_is_castable(tongs_dtype dtype);

typedef enum tongs_role { TONGS_ROLE_TENSOR = 0, TONGS_ROLE_PARAMETER = 1, TONGS_ROLE_BUFFER = 2 } tongs_role;

enum {
    TONGS_TENSOR_REQUIRES_GRAD = 1,
    TONGS_TENSOR_CONJUGATE = 2, /* the storage's bytes are not yet conjugated */
    TONGS_TENSOR_NEGATIVE = 4   /* or negated */
};

/* Every reachable tensor under each of its names, depth first in stored order. NULL past the last. */
size_t tongs_tensor_count(const tongs_document *document);
const tongs_tensor *tongs_tensor_at(const tongs_document *document, size_t index);
/* NULL if no tensor has that name. */
const tongs_tensor *tongs_tensor_find(const tongs_document *document, const char *name);

/* With TONGS_SALVAGE, opening reads on after damage, which stays in the report, and reads every storage to check it.
 * A tensor whose bytes are missing or wrong is not listed: it is a loss, and its value is an object of the class
 * "tongs.Lost". If the pickle itself is damaged, or loaders differ about the file, the root of an archive is
 * TONGS_ABSENT and only its records can be read; any other such file is refused. */
typedef struct tongs_loss {
    tongs_text name;
    const char *cause;
} tongs_loss;

/* NULL past the last. */
const tongs_loss *tongs_loss_at(const tongs_document *document, size_t index);

tongs_text tongs_tensor_name(const tongs_tensor *tensor); /* unique in its document */
tongs_role tongs_tensor_role(const tongs_tensor *tensor);
tongs_dtype tongs_tensor_dtype(const tongs_tensor *tensor);
unsigned tongs_tensor_flags(const tongs_tensor *tensor);
tongs_text tongs_tensor_device(const tongs_tensor *tensor); /* as saved: "cuda:0" */
size_t tongs_tensor_rank(const tongs_tensor *tensor);
const uint64_t *tongs_tensor_shape(const tongs_tensor *tensor);
const uint64_t *tongs_tensor_strides(const tongs_tensor *tensor); /* in elements */
/* The storage or slice inside which every element lies, or NULL for a meta tensor, which has no data. */
const tongs_storage *tongs_tensor_storage(const tongs_tensor *tensor);
/* Bytes from the start of that storage or slice to the first element. */
uint64_t tongs_tensor_offset(const tongs_tensor *tensor);
/* Bytes in a dense copy, in the tensor's own dtype. */
uint64_t tongs_tensor_size(const tongs_tensor *tensor);

enum { TONGS_READ_UNCHECKED = 256 /* leave out the CRC */ };

/* Copies any range of bytes of the dense, row-major, little-endian form, with conjugate and negative bits applied.
 * A copy of the whole checks the CRC of its record; after copying in pieces, call tongs_storage_verify.
 * A tensor that expands past max_expansion fails with TONGS_E_LIMIT even if `size` is 0, so that a caller can ask
 * before it allocates. In this and every other read, `into` may be NULL if `size` is 0. */
tongs_status tongs_tensor_read(const tongs_tensor *tensor, uint64_t offset, void *into, size_t size, unsigned flags,
                               tongs_error *error);
/* The same, of the tensor cast as PyTorch does to TONGS_FLOAT32, TONGS_FLOAT16 or TONGS_BFLOAT16. The range counts
 * bytes of the result. The tensor's own dtype is always accepted. */
tongs_status tongs_tensor_read_as(const tongs_tensor *tensor, tongs_dtype dtype, uint64_t offset, void *into,
                                  size_t size, unsigned flags, tongs_error *error);
/* Copies `count[i]` indices from `start[i]` in each dimension i, as tongs_tensor_read_as would a whole tensor of the
 * shape `count`, whose bytes `size` must equal. No CRC is checked. quint4x2 and quint2x4 cannot be read in blocks. */
tongs_status tongs_tensor_read_block(const tongs_tensor *tensor, tongs_dtype dtype, const uint64_t *start,
                                     const uint64_t *count, void *into, size_t size, tongs_error *error);

/* ---- Storages ----
 * A storage is a root, or a slice that points into its root and keeps it alive. None can be resized or written to.
 * One that the caller holds outlives its document. */

/* Returns `storage`, which may be NULL, as a reference of the caller's own. Each is released once, on any thread. */
tongs_storage *tongs_storage_retain(const tongs_storage *storage);
void tongs_storage_release(tongs_storage *storage);
/* Elements `start` up to `stop`, without a copy. `step` must be 1. A slice of a slice refers to the root. */
tongs_status tongs_storage_slice(const tongs_storage *storage, uint64_t start, uint64_t stop, int64_t step,
                                 tongs_storage **slice, tongs_error *error);

tongs_dtype tongs_storage_dtype(const tongs_storage *storage);
uint64_t tongs_storage_size(const tongs_storage *storage);             /* in bytes */
const tongs_storage *tongs_storage_root(const tongs_storage *storage); /* itself, for a root */
uint64_t tongs_storage_offset(const tongs_storage *storage);           /* bytes from the start of the root */
/* The root's number, from 0 by first use in the document's list of tensors; UINT64_MAX if none of those uses it. */
uint64_t tongs_storage_number(const tongs_storage *storage);
/* Roots that are read in rising order of this number cost least, which matters in a compressed file. */
uint64_t tongs_storage_order(const tongs_storage *storage);

/* A read-only pointer to the little-endian bytes, aligned for any dtype that can view them, and valid as long as the
 * storage. Where the file allows, the root lies in the one mapping of that file; else it is loaded once, and counts
 * against max_memory for as long as it lives. No CRC is checked. As with any mapping, touching it after the file has
 * shrunk raises a signal; copies never do. */
tongs_status tongs_storage_data(const tongs_storage *storage, const void **data, tongs_error *error);
/* Copies a range of the little-endian bytes. CRCs are treated as by tongs_tensor_read. */
tongs_status tongs_storage_read(const tongs_storage *storage, uint64_t offset, void *into, size_t size, unsigned flags,
                                tongs_error *error);
/* Checks the CRC of the record that holds the root, if it has one. Bytes that were read in order are not read
 * again, and neither is a record that was checked before. NULL, which a meta tensor has, passes. */
tongs_status tongs_storage_verify(const tongs_storage *storage, tongs_error *error);
/* Whether the root has a CRC to check. Only the records of a zip have one, unless its writer left them out.
 * It is also false if the record cannot be opened, which tongs_storage_verify reports. */
bool tongs_storage_has_checksum(const tongs_storage *storage);
/* Where the bytes lie in the opened file; TONGS_E_NOT_FOUND if they are compressed, big-endian or in another file. */
tongs_status tongs_storage_file_offset(const tongs_storage *storage, uint64_t *offset, tongs_error *error);

/* ---- Records: the members of a zip, a tar or a folder ---- */

typedef enum tongs_record_kind {
    TONGS_RECORD_RESOURCE = 0, /* anything else */
    TONGS_RECORD_STORAGE = 1,
    TONGS_RECORD_PICKLE = 2, /* or a whole nested file of a format that tongs reads */
    TONGS_RECORD_SOURCE = 3
} tongs_record_kind;

typedef struct tongs_record {
    tongs_text name; /* without the archive's top folder */
    uint64_t size;   /* uncompressed */
    tongs_record_kind kind;
    bool is_stray; /* it lies outside the top folder, so its name is whole, and the format makes no use of it */
} tongs_record;

/* NULL past the last, or if there is none of that name. */
const tongs_record *tongs_record_at(const tongs_document *document, size_t index);
const tongs_record *tongs_record_find(const tongs_document *document, const char *name);
/* The first `count` elements of a record of this document, as a new root; a shorter record is an error.
 * To read a record, ask for `size` elements of TONGS_UINT8. If `which` is NULL, it gives TONGS_E_NOT_FOUND. */
tongs_status tongs_record_storage(const tongs_document *document, const tongs_record *which, uint64_t count,
                                  tongs_dtype dtype, tongs_storage **storage, tongs_error *error);

/* ---- Modules: a TorchScript module, or a whole pickled nn.Module ---- */

typedef enum tongs_member_kind {
    TONGS_MEMBER_PARAMETER = 0,
    TONGS_MEMBER_BUFFER = 1,
    TONGS_MEMBER_ATTRIBUTE = 2,
    TONGS_MEMBER_SUBMODULE = 3,
    TONGS_MEMBER_METHOD = 4
} tongs_member_kind;

typedef struct tongs_member {
    tongs_text name;
    tongs_member_kind kind;
    const tongs_value *value; /* NULL for a method */
    tongs_text signature;     /* of a method: from `(` to the end of the return type */
    tongs_text source;        /* of a method: from `def` to the end of its body */
} tongs_member;

/* The class is the value's. What a custom __getstate__ returned is its TONGS_PART_STATE. */
typedef struct tongs_module {
    tongs_text name; /* under its first parent; empty for a root, unless the file names it */
    bool training;
    size_t member_count;
} tongs_module;

/* NULL unless `value` is a module of an opened document. */
const tongs_module *tongs_value_module(const tongs_value *value);
/* Members are grouped in the order of tongs_member_kind, each group in stored order. NULL if there is no such one. */
const tongs_member *tongs_module_member(const tongs_module *module, size_t index);
const tongs_member *tongs_module_find(const tongs_module *module, const char *name);

/* ---- The object graph ---- */

enum {
    TONGS_GRAPH_CALLABLES = 1, /* globals are nodes too */
    TONGS_GRAPH_PRIMITIVES = 2 /* so are numbers, text, bytes and tensors */
};

typedef struct tongs_node {
    const tongs_value *value; /* the document's */
    tongs_text class_name;
    bool is_root; /* reached from the root without passing another node */
} tongs_node;

typedef struct tongs_edge {
    size_t from, to; /* indices of nodes; edges are sorted by `from` */
    tongs_text via;  /* the dotted path between them, cut at max_name */
} tongs_edge;

/* Finds which objects hold which. `only` is NULL, or a pattern with `*` and `?` that a node's class must match.
 * An edge leads to each nearest node, through containers and through objects that are left out. The graph draws on
 * the document's limits, and must be freed before the document is closed. */
tongs_status tongs_graph_new(const tongs_document *document, const char *only, unsigned flags, tongs_graph **graph,
                             tongs_error *error);
void tongs_graph_free(tongs_graph *graph);
/* Each returns NULL past the last. */
const tongs_node *tongs_graph_node(const tongs_graph *graph, size_t index);
const tongs_edge *tongs_graph_edge(const tongs_graph *graph, size_t index);

/* ---- Writing ----
 * These write what the command does. A static link leaves them out of a program that does not call them. They take
 * their working memory from malloc, and not from the caller's allocator. */

typedef struct tongs_output {
    void *user;
    /* Takes all of the next bytes, or returns false, and then the call fails with TONGS_E_IO. After any failure, what
     * has been written must be thrown away. */
    bool (*write)(void *user, const void *data, size_t size);
} tongs_output;

typedef struct tongs_scan_result {
    const char *path;           /* only a label */
    const tongs_report *report; /* may be NULL if the file was skipped */
    const char *skip_reason;    /* as from tongs_report_skip_reason; NULL if the verdict counts */
} tongs_scan_result;

/* Writes one line for each result, as `tongs scan --json` prints it. */
tongs_status tongs_write_json(const tongs_scan_result *results, size_t count, const tongs_output *output,
                              tongs_error *error);
/* Writes one SARIF 2.1.0 log for all the results. */
tongs_status tongs_write_sarif(const tongs_scan_result *results, size_t count, const tongs_output *output,
                               tongs_error *error);

typedef struct tongs_named_tensor {
    const tongs_tensor *tensor; /* from tongs_tensor_at or tongs_tensor_find */
    tongs_text name;            /* in the output */
} tongs_named_tensor;

/* Something that a conversion changed, left out or has doubts about. It is valid during the callback alone. */
typedef struct tongs_note {
    /* Warnings are "no-tensors", "no-model", "rank-part", "hidden-pickle" and "overflow". The other notes on
     * safetensors are "skipped-tensor", "tied", "left-out" and "unlisted-array". Those on a checkpoint name a kind of
     * change, as `tongs convert --json` does: "model", "object", "code" and so on. */
    const char *kind;
    bool is_warning;
    const char *message;
    tongs_text name; /* of the tensor, for "skipped-tensor" and "tied"; else empty */
} tongs_note;

enum {
    TONGS_WRITE_STRICT = 1, /* a warning is TONGS_E_REFUSED; "overflow" comes only as the output ends */
    /* The rest are for safetensors alone. */
    TONGS_WRITE_SKIP_UNWRITABLE = 2, /* leave out a tensor that the format cannot hold, and do not fail */
    TONGS_WRITE_TIED_ONCE = 4,       /* write a tied weight under one of its names */
    TONGS_WRITE_KEEP_VALUES = 8      /* store the other values as JSON in the header */
};

/* Start from `tongs_conversion how = TONGS_CONVERSION_INIT;`. It may gain fields as tongs_options may. Zero or NULL
 * selects a field's default, and a NULL conversion selects them all. */
typedef struct tongs_conversion {
    size_t struct_size;
    uint64_t flags;
    uint64_t max_shard_size; /* for safetensors: write shards of this many bytes of tensors, and then their index */
    /* Casts floating-point tensors to TONGS_FLOAT32, TONGS_FLOAT16 or TONGS_BFLOAT16. Zero casts none. */
    tongs_dtype dtype;
    /* Writes only these tensors, which must be in the document's order and have distinct names. A checkpoint is then a
     * dict of them. By default all are written, under their own names. */
    const tongs_named_tensor *tensors;
    size_t tensor_count;
    void *user; /* given to the two callbacks */
    /* Called before the first byte of each file, once all refusals that can be foreseen are past. `name` is empty
     * unless there are shards, which need this callback. Returning false fails the call with TONGS_E_IO. */
    bool (*on_file)(void *user, const char *name, uint64_t size);
    void (*on_note)(void *user, const tongs_note *note);
} tongs_conversion;

#define TONGS_CONVERSION_INIT                                                                                          \
    { sizeof(tongs_conversion), 0, 0, TONGS_UINT8, NULL, 0, NULL, NULL, NULL }

/* This and the next write from front to back, and draw on the document's budget and on what it has left of max_memory.
 * They check the CRCs of what they read, and in the end that the input is unchanged. */
tongs_status tongs_write_safetensors(const tongs_document *document, const tongs_conversion *how,
                                     const tongs_output *output, tongs_error *error);
/* Writes a zip that torch.load(weights_only=True) reads and that a scan calls safe, whatever the document held. */
tongs_status tongs_write_checkpoint(const tongs_document *document, const tongs_conversion *how,
                                    const tongs_output *output, tongs_error *error);

#ifdef __cplusplus
}
#endif

#endif
