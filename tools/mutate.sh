#!/usr/bin/env bash
# mutate [--count N] [--seed N] [--least PERCENT] [--tests PATTERN] [PLACE...]: breaks conditions of the library one at a time, and counts those that a test notices
source "$(dirname "$0")/lib/common.sh"

need clang libclang-rt-dev lld python3 python3-clang libcmocka-dev rsync
work=$build/mutants
mutate() { PYTHONPATH=$root/tools "$(system_python)" -P -m "mutate.$1" "$work" "${@:2}"; }

# Only files that differ are copied, so that a second run rebuilds only those.
mkdir -p "$work/source"
rsync -r --checksum --delete "$root"/{CMakeLists.txt,LICENSE,cmake,packaging,docs,src,fuzz,tests,corpus} "$work/plain"
rm -rf "$work/next"
cp -r "$work/plain" "$work/next"
cp "$root"/tools/mutate/switch.[ch] "$work/next/src/base"
mutate instrument
rsync -r --checksum --delete "$work/next/" "$work/source"

# Without install rules the archive is not built. No test needs it, and the switch cannot be joined into it.
say "building $work/programs"
root=$work/source configure "$work/programs" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="-O1 -w -include $work/source/src/base/switch.h" -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
    -DTONGS_SANITIZE=address,undefined -DTONGS_TINY_ARENA_BLOCKS=ON -DTONGS_INSTALL=OFF
compile "$work/programs"
mutate trial --jobs "$jobs" "$@"
