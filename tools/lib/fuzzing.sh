# shellcheck shell=bash
# The builds that fuzzing uses, each in $build/fuzz/VARIANT. Source common.sh first.
: "${build:?}" "${root:?}"

# configure_fuzzers VARIANT
# With a block for each arena object, an input can fail any one allocation; AFL++ gets the arena that users get.
configure_fuzzers() {
    need clang libclang-rt-dev lld python3
    local flags="-O2 -gline-tables-only"
    local options=(-DCMAKE_C_COMPILER=clang -DTONGS_FUZZ_ENGINE=libfuzzer -DTONGS_TINY_ARENA_BLOCKS=ON)
    case $1 in
    libfuzzer) options+=("-DTONGS_SANITIZE=address,undefined") ;;
    coverage) flags="-O0 -fprofile-instr-generate -fcoverage-mapping -fno-sanitize-coverage=trace-cmp" ;;
    afl)
        need afl++
        # The instrumentation is Clang's, since that of AFL++ 4.04 can read past a function's table of guards.
        export AFL_QUIET=1 AFL_DONT_OPTIMIZE=1 AFL_LLVM_INSTRUMENT=LLVMNATIVE
        flags+=" -fsanitize-coverage-ignorelist=$root/fuzz/afl_denylist.txt"
        options=(-DCMAKE_C_COMPILER=afl-clang-fast -DTONGS_FUZZ_ENGINE=afl "-DTONGS_SANITIZE=address,undefined")
        ;;
    esac
    configure "$build/fuzz/$1" "${options[@]}" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$flags" \
        -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -DBUILD_TESTING=OFF -DTONGS_COMMAND=OFF
}

# build_fuzzers VARIANT
build_fuzzers() {
    say "building $build/fuzz/$1"
    configure_fuzzers "$1" && compile "$build/fuzz/$1" fuzzers || return
    [ "$1" = afl ] || return 0
    # afl-fuzz loads the mutator itself, so this copy has no instrumentation.
    clang -std=c11 -O1 -shared -fPIC -I"$root"/{src,src/include,fuzz/support} \
        "$root"/fuzz/mutator/{afl,mutator,grammar,tokens,*_edits}.c "$root"/{fuzz/support/multipart.c,src/base/text.c} \
        -o "$build/fuzz/afl/mutator.so"
}

# fuzzing SCRIPT ARGUMENT...: runs one of tools/fuzzing/.
fuzzing() { TONGS_BUILD=$build TONGS_JOBS=${jobs:?} python3 "$root/tools/fuzzing/$1.py" "${@:2}"; }
