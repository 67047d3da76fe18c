#!/usr/bin/env bash
# interface [record]: fails on a change that would break a user, or records the interface as it now is
source "$(dirname "$0")/lib/common.sh"
cd "$root"

[[ ${1:-} =~ ^(record|)$ ]] || die "interface takes 'record' or nothing"
need abigail-tools python3
record=tools/interface
now=$build/interface
configure "$now" -DBUILD_TESTING=OFF -DTONGS_SHARED=ON -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug
compile "$now"

abidw --headers-dir src/include --drop-private-types --exported-interfaces-only --type-id-style hash \
    --no-architecture --no-corpus-path --no-comp-dir-path --no-elf-needed --no-show-locs --no-parameter-names \
    --short-locs "$now/libtongs.so" >"$now/libtongs.abi"
python3 "$record/names.py" "$now" >"$now/names.txt"

if (($#)); then
    cp "$now/libtongs.abi" "$now/names.txt" "$record"
    say "recorded in $record"
    exit
fi

export LC_ALL=C
intact=true
abidiff --no-added-syms --leaf-changes-only --suppressions "$record/growth.abignore" \
    "$record/libtongs.abi" "$now/libtongs.abi" >"$now/changes.txt" || { cat "$now/changes.txt" && intact=false; }
if comm -23 "$record/names.txt" "$now/names.txt" | sed 's/^/gone: /' | grep .; then intact=false; fi
comm -13 "$record/names.txt" "$now/names.txt" | sed 's/^/not yet recorded: /'
if ! $intact; then
    say "this change would break users. If it is meant, run: ./dev interface record"
    exit 1
fi
echo "the interface is intact"
