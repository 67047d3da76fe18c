#include "format/guess.h"

#include "base/checked.h"

#define DOWNLOAD_AGAIN "if it should be a model, download it again"
#define UNPACK_IT "unpack it, and give tongs what is inside"
#define MAGIC(text) text, sizeof(text) - 1

static const struct signature {
    size_t offset;
    const char *magic;
    size_t size;
    file_guess file;
} signatures[] = {
    {0,
     MAGIC("version https://git-lfs"),
     {GUESS_OTHER_MODEL, EXCUSE_NONE, "a Git LFS pointer", "fetch the real file with `git lfs pull`"}},
    {0,
     MAGIC("GGUF"),
     {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "a GGUF model",
      "it holds no pickle; read it with llama.cpp or the gguf package"}},
    {0,
     MAGIC("\x89HDF\r\n\x1a\n"),
     {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "an HDF5 file", "read it with h5py; Keras models can carry code"}},
    {4,
     MAGIC("TFL3"),
     {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "a TensorFlow Lite model", "read it with that runtime"}},
    {0,
     MAGIC("\3\0\0\0\1\0\0\0"),
     {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "a Lua Torch .t7 file", "read it with the torchfile package"}},
    {0,
     MAGIC("\4\0\0\0\1\0\0\0\3\0\0\0V 1"),
     {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "a Lua Torch .t7 file", "read it with the torchfile package"}},
    {0,
     MAGIC("PYTORCH1"),
     {GUESS_MAY_HOLD_CODE, EXCUSE_NONE, "a preview of the TorchScript format", "no released PyTorch reads it"}},
    {0, MAGIC("7z\xBC\xAF\x27\x1C"), {GUESS_MAY_HOLD_CODE, EXCUSE_NONE, "a 7z archive", UNPACK_IT}},
    {0, MAGIC("Rar!\x1a\x07"), {GUESS_MAY_HOLD_CODE, EXCUSE_NONE, "a RAR archive", UNPACK_IT}},
    {0, MAGIC("\x02\x21\x4C\x18"), {GUESS_MAY_HOLD_CODE, EXCUSE_NONE, "an LZ4 stream of the legacy format", UNPACK_IT}},
};

static const file_guess empty = {GUESS_NO_MODEL, EXCUSE_EMPTY, "empty", DOWNLOAD_AGAIN},
                        html = {GUESS_NO_MODEL, EXCUSE_TEXT,
                                "an HTML or XML page, perhaps a server's error or sign-in page", DOWNLOAD_AGAIN},
                        json = {GUESS_NO_MODEL, EXCUSE_TEXT, "JSON, perhaps a configuration or a server's error",
                                DOWNLOAD_AGAIN},
                        text = {GUESS_NO_MODEL, EXCUSE_TEXT, "text", NULL},
                        other = {GUESS_NO_MODEL, EXCUSE_DATA, "data of no kind that tongs knows", NULL},
                        onnx = {GUESS_OTHER_MODEL, EXCUSE_OTHER_FORMAT, "an ONNX model",
                                "it holds no pickle; read it with the onnx package"},
                        flatbuffer = {GUESS_MAY_HOLD_CODE, EXCUSE_NONE, "a mobile TorchScript flatbuffer",
                                      "ask for the model as a zip"},
                        cut_safetensors = {GUESS_OTHER_MODEL, EXCUSE_NONE, "a truncated or damaged safetensors file",
                                           "download it again"};

const file_guess git_object_guess = {GUESS_NO_MODEL, EXCUSE_DATA, "an object of git", NULL};

/* Protobuf: field 1, a small version of the format, then the producer's name or the graph. */
static bool is_onnx(span head) {
    return head.size > 4 && head.data[0] == 0x08 && head.data[1] >= 1 && head.data[1] <= 20 &&
           (head.data[2] == 0x12 || head.data[2] == 0x3A);
}

static bool is_prose(span head) {
    for (size_t i = 0; i < head.size; i++)
        if ((uint8_t)head.data[i] < ' ' && !is_space(head.data[i])) return false;
    return true;
}

bool is_flatbuffer(span head) { return span_starts(span_after(head, 4), SPAN("PTMF")); }

const file_guess *guess_file_type(span head) {
    if (is_flatbuffer(head)) return &flatbuffer;
    for (const struct signature *s = signatures; s < signatures + COUNT_OF(signatures); s++)
        if (span_starts(span_after(head, s->offset), (span){s->magic, s->size})) return &s->file;
    if (head.size == 0) return &empty;
    if (is_onnx(head)) return &onnx;
    if (span_starts(span_after(head, 4), SPAN("\0\0\0\0{\""))) return &cut_safetensors;
    if (!is_prose(head)) return &other;
    span_accept(&head, SPAN("\xEF\xBB\xBF"));
    head = span_trim(head);
    if (span_starts(head, SPAN("<"))) return &html;
    return span_starts(head, SPAN("{")) || span_starts(head, SPAN("[")) ? &json : &text;
}
