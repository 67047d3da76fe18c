#!/usr/bin/env bash
# test [all | SUITE...]: runs the quick suites, all of them, or those named (docs/building.md lists them)
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/foreign.sh"
source "$root/tools/lib/vendored.sh"
source "$root/tools/lib/wasi.sh"
source "$root/tools/lib/windows.sh"
cd "$root"

quick=(sanitized command python)
slow=(install python_torch differential sweeps memory threads zlib_only vendored musl i386 s390x aarch64 windows wasi)
passed=0
failed=0

# counted COMMAND...: runs a command whose last line is "N passed, N failed", and adds that to the totals.
counted() {
    local log=$build/test.log status=0 before=$failed
    "$@" 2>&1 | tee "$log" | sed 's/^/    /' || status=$?
    if [[ $(tail -n 1 "$log") =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed ]]; then
        passed=$((passed + BASH_REMATCH[1]))
        failed=$((failed + BASH_REMATCH[2]))
    fi
    if ((status != 0 && failed == before)); then failed=$((failed + 1)); fi
}

# programs VARIANT: runs its cmocka suites and fuzz replays. Each test counts as a pass, each program as a failure.
programs() {
    local logs=$build/$1/Testing/Temporary status=0
    rm -rf "$logs"
    ctest --test-dir "$build/$1" --parallel "$jobs" --output-on-failure --no-tests=error --no-label-summary --timeout 1800 |
        sed -E '/^ *Start +[0-9]+:|Test +#.* Passed|^(Internal ctest|Test project|[0-9]+% tests|Total Test time|$)/d' || status=$?
    echo "$(grep -acE '^\[ +OK \]|inputs replayed$' "$logs/LastTest.log") passed," \
        "$(cat "$logs"/LastTestsFailed*.log 2>/dev/null | wc -l) failed"
    return $status
}

cases() { python3 corpus/check.py "$@"; }

# unittests FOLDER
unittests() { TONGS=$build/tongs PYTHONPATH=$root/corpus/writers python3 tools/unittests.py "$@"; }

# instrumented VARIANT COMMAND [CHECKER_OPTION...]
instrumented() {
    counted programs "$1"
    counted cases "$build/$1/$2" --instrumented "${@:3}"
}

debugging=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1)
zlib_alone=(-DTONGS_WITH_{ISAL,LIBDEFLATE,LZMA,BZIP2,LZ4,ZSTD,SECCOMP}"=OFF")

suite_sanitized() {
    build_variant sanitized "${debugging[@]}" -DTONGS_SANITIZE=address,undefined && instrumented sanitized tongs
}

suite_command() {
    need graphviz groff-base
    build_release || return
    counted cases "$build/tongs"
    counted unittests tests/cli
}

# package_tests PYTHON FOLDER: Python's checking allocator notices misuse of memory by the extension.
package_tests() {
    PYTHONMALLOC=debug PYTHONPATH=$build/python:$root/corpus/writers:$root/tests/python "$1" tools/unittests.py "$2"
}

suite_python() { build_python && counted package_tests "$(system_python)" tests/python; }

suite_python_torch() {
    local python
    need git
    build_python && python=$(torch_python) && counted package_tests "$python" tests/python/with_torch
}

suite_differential() {
    local python folder=$build/differential
    need zstd xz-utils
    python=$(torch_python) && build_variant differential -DBUILD_TESTING=OFF -DTONGS_SHARED=ON || return
    TONGS=$folder/tongs TONGS_LIBRARY=$folder/libtongs.so PYTHONPATH=$root/corpus/writers \
        counted "$python" tools/unittests.py tests/differential
}

suite_install() {
    need git g++ make pkg-config clang mingw-w64-x86-64-dev dpkg-dev file
    command -v go >/dev/null || need golang-go
    command -v rustc >/dev/null || need rustc
    build_release && counted unittests tests/install
}

suite_sweeps() {
    build_variant sweeps "${debugging[@]}" -DTONGS_SANITIZE=address,undefined -DTONGS_TINY_ARENA_BLOCKS=ON &&
        TONGS_TEST_ALL=1 counted programs sweeps
}

suite_memory() {
    need clang libclang-rt-dev
    build_variant memory "${debugging[@]}" "${zlib_alone[@]}" -DCMAKE_C_COMPILER=clang \
        -DTONGS_SANITIZE=memory,undefined && instrumented memory tongs --zlib-only
}

suite_threads() { build_variant threads "${debugging[@]}" -DTONGS_SANITIZE=thread && instrumented threads tongs; }

suite_zlib_only() {
    build_variant zlib_only "${zlib_alone[@]}" -DTONGS_LTO=OFF -DTONGS_WERROR=ON || return
    counted programs zlib_only
    counted cases "$build/zlib_only/tongs" --zlib-only
}

suite_vendored() { test_vendored; }

suite_musl() { build_musl && counted programs musl && counted cases "$build/musl/tongs" --zlib-only; }

suite_aarch64() { build_foreign aarch64 aarch64-linux-gnu arm64 && instrumented aarch64 emulated-tongs --zlib-only; }

suite_i386() { build_foreign i386 i686-linux-gnu && instrumented i386 emulated-tongs --zlib-only; }

suite_s390x() { build_foreign s390x s390x-linux-gnu && instrumented s390x emulated-tongs --zlib-only; }

suite_windows() {
    need graphviz groff-base
    make_windows && build_windows_tests || return
    counted with_wine python3 tools/unittests.py tests/windows
    counted with_wine python3 tools/unittests.py tests/cli
    counted with_wine cases "$build/windows/emulated-tongs" --instrumented --zlib-only
}

suite_wasi() {
    local command=$build/wasi/emulated-tongs
    build_wasi || return
    TONGS=$command PYTHONPATH=$root/tests/cli counted python3 tools/unittests.py tests/wasi
    counted cases "$command" --instrumented --zlib-only
}

case ${1:-} in
"") set -- "${quick[@]}" ;;
all) set -- "${quick[@]}" "${slow[@]}" ;;
esac
for suite; do
    declare -F "suite_$suite" >/dev/null || die "there is no suite '$suite': give all, or some of ${quick[*]} ${slow[*]}"
done

need python3
export UBSAN_OPTIONS=print_stacktrace=1
for suite; do
    echo "== $suite"
    if ! "suite_$suite"; then
        echo "    the suite could not be built"
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed"
((failed == 0 && passed > 0))
