#!/usr/bin/env bash
# bench [races [NAME...] | growth [NAME...] | python]: times tongs beside its peers, and on growing inputs
source "$(dirname "$0")/lib/common.sh"

races() { "$(torch_python)" "$root/tests/bench/races.py" "$build/tongs" "$@"; }
growth() { python3 "$root/tests/bench/growth.py" "$build/tongs" "$@"; }
python() { build_python && PYTHONPATH+=:$build/python "$(torch_python)" "$root/tests/bench/python_load.py"; }

[[ ${1:-} =~ ^(races|growth|python|)$ ]] || die "there is no benchmark '$1': give races, growth or python"
export PYTHONPATH=$root/corpus/writers
need python3 time
build_release
if (($#)); then
    "$@"
else
    status=0
    for benchmark in races growth python; do "$benchmark" || status=1; done
    exit $status
fi
