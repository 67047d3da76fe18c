#!/usr/bin/env bash
# run ARGUMENT...: builds the command and runs it
source "$(dirname "$0")/lib/common.sh"

build_release
exec "$build/tongs" "$@"
