#!/usr/bin/env bash
# fuzz [--engine libfuzzer|afl] [--seconds N] [TARGET...]: fuzzes each target, or those named, and fails on a finding
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/fuzzing.sh"

need python3
engine=$(fuzzing run --check-arguments "$@")
build_fuzzers "$engine"
fuzzing run "$@"
