# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh and foreign.sh come first
# Builds for WebAssembly with WASI, and runs the result under Node.

# Debian has no zlib for WASI, so all of it but the functions for files is compiled into $build/sysroots/wasi.
make_wasi_zlib() {
    local folder=$build/sysroots/wasi zlib
    zlib=$(debian_source zlib) || return
    rm -rf "$folder.partial"
    mkdir -p "$folder.partial"
    (cd "$folder.partial" && quietly clang --target=wasm32-wasi -O2 -c "$zlib"/[!g]*.c && llvm-ar rcs libz.a ./*.o) &&
        cp "$zlib"/{zlib,zconf}.h "$folder.partial" && mv "$folder.partial" "$folder"
}

# Builds $build/wasi, where `emulated-tongs` then starts the command.
build_wasi() {
    local zlib=$build/sysroots/wasi
    need clang lld llvm wasi-libc libclang-rt-dev-wasm32
    command -v node >/dev/null || need nodejs
    [ -d "$zlib" ] || make_wasi_zlib || return
    say "building $build/wasi"
    # The usual stack of 64 KiB is too small. Put first, one that overflows traps, and overwrites no data.
    configure "$build/wasi" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=wasm32-wasi \
        -DCMAKE_EXE_LINKER_FLAGS=-Wl,-z,stack-size=1048576,--stack-first \
        -DCMAKE_FIND_ROOT_PATH="$zlib" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY \
        -DZLIB_LIBRARY="$zlib/libz.a" -DZLIB_INCLUDE_DIR="$zlib" \
        -DBUILD_TESTING=OFF -DTONGS_HARDEN=OFF -DTONGS_WERROR=ON && compile "$build/wasi" || return
    # With its fast calls, Node 20 aborts on some files that take much memory.
    printf '#!/bin/sh\nexec node %s "%s" "%s" "$@"\n' \
        "--no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1" \
        "$root/tools/lib/wasi.mjs" "$build/wasi/tongs" >"$build/wasi/emulated-tongs"
    chmod +x "$build/wasi/emulated-tongs"
}
