# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# Builds for 64-bit Windows with MinGW, and runs the result under Wine.

mingw=x86_64-w64-mingw32

# Leaves an optimised tongs.exe, which needs only Windows' own libraries, and libtongs.a in $build/windows.
build_windows() {
    need gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev
    say "building $build/windows"
    configure "$build/windows" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc-win32 \
        -DCMAKE_FIND_ROOT_PATH=/usr/$mingw -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY \
        -DZLIB_LIBRARY=/usr/$mingw/lib/libz.a -DCMAKE_EXE_LINKER_FLAGS=-static -DBUILD_TESTING=OFF -DTONGS_WERROR=ON &&
        compile "$build/windows" tongs tongs_command
}

# Puts the programs of tests/windows beside tongs.exe.
build_windows_tests() {
    local name
    for name in library parent spelling; do
        $mingw-gcc-win32 -std=c11 -Wall -Wextra -Werror -municode -static -I"$root/src" -I"$root/src/include" \
            "$root/tests/windows/$name.c" "$build/windows/libtongs.a" -lz -lssp -o "$build/windows/$name.exe" || return
    done
}

# with_wine COMMAND...: runs it beside a Wine of the build folder's own. $build/windows/emulated-tongs starts tongs.exe.
with_wine() (
    # Wine needs certain addresses, which only its preloader keeps free.
    need wine wine64 wine64-preloader
    export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # These would offer downloads, add to the desktop's menus, or wait for someone after a crash.
    export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d
    mkdir -p "$WINEPREFIX"
    # Started by the first case, the server would keep that case's limits and streams.
    wineserver --wait
    trap 'wineserver --kill || true' EXIT
    if ! { wineserver --persistent=300 && wineboot; } </dev/null &>"$build/wine.log"; then
        say "Wine did not start; see $build/wine.log"
        return 1
    fi
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$build/windows/tongs.exe" >"$build/windows/emulated-tongs"
    chmod +x "$build/windows/emulated-tongs"
    TONGS=$build/windows/emulated-tongs PYTHONPATH=$root/corpus/writers:$root/tests/cli "$@"
)

# Leaves tongs-VERSION-windows-x86_64.zip in $build/packages, with the licences of all that is linked into the program.
make_windows() {
    local folder=$build/windows/zip version
    build_windows || return
    version=$(sed -n 's/^#define TONGS_VERSION "\(.*\)"/\1/p' "$root/src/include/tongs.h")
    rm -rf "$folder"
    mkdir -p "$folder/licences" "$build/packages"
    $mingw-strip -o "$folder/tongs.exe" "$build/windows/tongs.exe"
    cp "$root/LICENSE" "$folder/LICENSE.txt"
    cp /usr/share/doc/libz-mingw-w64-dev/copyright "$folder/licences/zlib.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
    rm -f "$build"/packages/tongs-*-windows-x86_64.zip
    (cd "$folder" && cmake -E tar cf "$build/packages/tongs-$version-windows-x86_64.zip" --format=zip -- *)
}
