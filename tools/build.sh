#!/usr/bin/env bash
# build: leaves the command at build/tongs and the library at build/libtongs.a
source "$(dirname "$0")/lib/common.sh"

build_release
