#!/usr/bin/env bash
# witness [--libraries] [--seed N] [--count N] [--seconds N] [FILE...] | --loosen [NAME...]: loads safe files for real, and fails if one acts
source "$(dirname "$0")/lib/common.sh"
source "$(dirname "$0")/lib/libraries.sh"

# Only files that differ are copied, and nothing is optimised, so that each loosening is built in seconds.
configure_copy() {
    local copy=$build/loosened
    need rsync
    mkdir -p "$copy/source"
    rsync -r --checksum --delete "$root"/{CMakeLists.txt,LICENSE,cmake,packaging,docs,src,tools} "$copy/source"
    root=$copy/source configure "$copy/library" -DBUILD_TESTING=OFF -DTONGS_PYTHON=ON -DCMAKE_BUILD_TYPE=Debug \
        -DPython_EXECUTABLE="$(system_python)"
}

if [[ " $* " == *" --libraries "* ]]; then
    choose_libraries_python
else
    python=("$(torch_python)")
fi
build_python
compile "$build" tongs_table
module=witness
if [ "${1:-}" = --loosen ]; then
    shift
    configure_copy
    module=witness.loosen
fi

# The loaders run in forked children, which a pool of threads would not survive.
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
TONGS_BUILD=$build TONGS_JOBS=$jobs PYTHONPATH=$build/python:$root/tools exec "${python[@]}" -P -m "$module" "$@"
