#!/usr/bin/env bash
# bench [races [NAME...] | growth [NAME...]]: times the command beside its peers, and on growing inputs
source "$(dirname "$0")/lib/common.sh"

races() { "$(torch_python)" "$root/tests/bench/races.py" "$build/tongs" "$@"; }
growth() { python3 "$root/tests/bench/growth.py" "$build/tongs" "$@"; }

[[ ${1:-} =~ ^(races|growth|)$ ]] || die "there is no benchmark '$1': give races or growth"
export PYTHONPATH=$root/corpus/writers
need python3 time
build_release
if (($#)); then
    "$@"
else
    status=0
    for benchmark in races growth; do "$benchmark" || status=1; done
    exit $status
fi
