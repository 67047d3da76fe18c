#!/usr/bin/env bash
# merge: adds what fuzzing has found to corpus/fuzz/, and drops the inputs that others make needless
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/fuzzing.sh"

build_fuzzers coverage
fuzzing merge
