#!/usr/bin/env bash
# Builds the fuzz targets as OSS-Fuzz and ClusterFuzzLite ask: with $CC, $CFLAGS and $LIB_FUZZING_ENGINE, into $OUT.
set -euo pipefail
: "${OUT:?}" "${WORK:?}" "${LIB_FUZZING_ENGINE:?}"

# The targets run in another image, so the libraries are linked statically. MSan cannot see into them; the build
# has a wrapper for zlib alone.
archive() { "$CC" -print-file-name="lib$1.a"; }
options=(-DZLIB_LIBRARY="$(archive z)" -DTONGS_WITH_{ISAL,LIBDEFLATE}"=OFF")
if [ "${SANITIZER:-}" = memory ]; then
    options+=(-DTONGS_SANITIZE=memory -DTONGS_WITH_{LZMA,BZIP2,LZ4,ZSTD}"=OFF")
else
    options+=(-DTONGS_LZMA_LIBRARY="$(archive lzma)" -DTONGS_BZIP2_LIBRARY="$(archive bz2)"
        -DTONGS_LZ4_LIBRARY="$(archive lz4)" -DTONGS_ZSTD_LIBRARY="$(archive zstd)")
fi

# The engines are C++, so the C++ driver links.
cmake -S . -B "$WORK/tongs" "${options[@]}" -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF -DTONGS_COMMAND=OFF \
    -DTONGS_FUZZ_ENGINE=libfuzzer -DTONGS_TINY_ARENA_BLOCKS=ON \
    -DCMAKE_C_LINK_EXECUTABLE="$CXX $CXXFLAGS <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>"
cmake --build "$WORK/tongs" --parallel "$(nproc)" --target fuzzers

python3 -B tools/fuzzing/seeds.py "$WORK/seeds"
grep '^[a-z]' fuzz/targets.txt | while read -r name kind dictionary longest _; do
    cp "$WORK/tongs/fuzz/fuzz_$name" "$OUT"
    [ "$dictionary" = - ] || cp "fuzz/dictionaries/$dictionary.dict" "$OUT/fuzz_$name.dict"
    # The settings of tools/fuzzing/engines.py.
    printf '[libfuzzer]\nmax_len = %s\nlen_control = 0\nmutate_depth = 2\nentropic = 0\n' "$longest" \
        >"$OUT/fuzz_$name.options"
    [ "$kind" != parts ] || echo "use_counters = 0" >>"$OUT/fuzz_$name.options"
    cp "corpus/fuzz/$name"/* "$WORK/seeds/$name"
    python3 -m zipfile -c "$OUT/fuzz_${name}_seed_corpus.zip" "$WORK/seeds/$name"/*
done
