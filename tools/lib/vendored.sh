# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# tongs.c, the library in one file, and the suite that builds it as its users would.

# write_vendored FOLDER: puts tongs.c and tongs.h there.
write_vendored() {
    need cmake
    mkdir -p "$1"
    cmake -DOUTPUT="$1/tongs.c" -P "$root/cmake/join/Join.cmake" && cp "$root/src/include/tongs.h" "$1"
}

# Leaves an archive of the command's own files, without the library, in $build/vendored. The cases need a command.
build_command_alone() {
    local folder=$build/vendored/command
    configure "$folder" -DBUILD_TESTING=OFF -DTONGS_WITH_{ISAL,LIBDEFLATE,SECCOMP}=OFF -DTONGS_LTO=OFF &&
        compile "$folder" tongs_command || return
    rm -f "$folder.a"
    find "$folder"/CMakeFiles/tongs_{command,export}.dir -name '*.o' -exec ar qcs "$folder.a" {} +
}

# run_vendored NAME LIBRARY [CHECKER_OPTION...]: runs the cases on a command that has that build of tongs.c.
run_vendored() {
    local command=$build/vendored/tongs-$1
    cc -o "$command" -u main "$build/vendored/command.a" "$2" -lz -lm -pthread &&
        counted cases "$command" --zlib-only "${@:3}"
}

test_vendored() {
    local compiler folder=$build/vendored
    local strict=(-O2 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
    need clang meson pkg-config gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev
    need_libraries
    rm -rf "$folder/source"
    write_vendored "$folder/source" || return
    counted env TONGS="$build/tongs" PYTHONPATH="$root/tests/install" python3 "$root/tools/unittests.py" tests/vendored

    build_command_alone || return
    for compiler in gcc clang; do
        say "compiling tongs.c with $compiler"
        "$compiler" "${strict[@]}" -c "$folder/source/tongs.c" -o "$folder/$compiler.o" &&
            run_vendored "$compiler" "$folder/$compiler.o" || return
    done

    say "compiling tongs.c with Meson"
    cp "$root/tests/vendored/meson.build" "$folder/source"
    quietly meson setup "$folder/source/build" "$folder/source" && quietly meson compile -C "$folder/source/build" &&
        run_vendored meson "$folder/source/build/libtongs.a" --instrumented # it is not optimised
}
