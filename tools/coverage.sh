#!/usr/bin/env bash
# coverage: replays the fuzz corpus alone, and prints how much of the library it reaches
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/fuzzing.sh"

need llvm
build_fuzzers coverage
fuzzing coverage
