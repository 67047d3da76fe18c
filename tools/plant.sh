#!/usr/bin/env bash
# plant [--seconds N] [BUG...]: plants bugs in a copy of the source, one at a time, and fails if fuzzing misses one
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/fuzzing.sh"

# Only files that differ are copied, so that a second run rebuilds only those.
need rsync
build=$build/planted
mkdir -p "$build/source"
rsync -r --checksum --delete "$root"/{CMakeLists.txt,LICENSE,cmake,packaging,docs,src,fuzz,tests} "$build/source"
say "building $build/fuzz/libfuzzer"
root=$build/source configure_fuzzers libfuzzer
fuzzing plant "$@"
