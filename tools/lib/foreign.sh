# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# Builds for another processor, run under QEMU, and for another C library.
#
# Debian's cross compilers conflict with gcc-multilib and come without zlib or cmocka. So Clang compiles, against that
# architecture's own packages, unpacked in the build folder. The system's list of architectures is left alone.

# unpack_sysroot ARCHITECTURE FOLDER
unpack_sysroot() {
    local sysroot=$2 state=$2.apt package link gcc_version
    local apt=(apt-get -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o Debug::NoLocking=1
        -o "Dir::State::lists=$state/lists" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
    say "unpacking the C library, zlib and cmocka for $1 in $sysroot"
    rm -rf "$state" "$sysroot.partial"
    mkdir -p "$state"/{lists,archives}/partial
    touch "$state/status"
    gcc_version=$(gcc -dumpversion)
    quietly "${apt[@]}" update || true # a source may lack this architecture
    quietly "${apt[@]}" install -y --download-only --no-install-recommends \
        libc6-dev "libgcc-$gcc_version-dev" zlib1g-dev libcmocka-dev || return
    for package in "$state"/archives/*.deb; do dpkg-deb -x "$package" "$sysroot.partial" || return; done
    [ -e "$sysroot.partial/lib" ] || ln -s usr/lib "$sysroot.partial/lib"
    find "$sysroot.partial" -lname '/*' | while read -r link; do
        ln -sfnr "$sysroot.partial$(readlink "$link")" "$link"
    done
    mv "$sysroot.partial" "$sysroot"
    rm -r "$state"
}

# build_foreign PROCESSOR TRIPLE [ARCHITECTURE]: builds $build/PROCESSOR, where `emulated-tongs` then starts the command.
# The last is Debian's name for the processor, where that is not QEMU's.
build_foreign() {
    local sysroot=$build/sysroots/$1
    need gcc clang qemu-user "binutils-$2"
    [ -d "$sysroot" ] || unpack_sysroot "${3:-$1}" "$sysroot" || return
    local runner=("qemu-$1" -L "$sysroot") libraries=$sysroot/lib/i386-linux-gnu
    # QEMU's default processor signs return addresses and has SVE, and both are slow to emulate.
    if [ "$1" = aarch64 ]; then runner+=(-cpu cortex-a72); fi
    # QEMU 7 maps the wrong part of a file past 4 GiB for a 32-bit program, so those run directly where they can.
    if "$libraries/ld-linux.so.2" --version &>/dev/null; then
        runner=("$libraries/ld-linux.so.2" --library-path "$libraries:$sysroot/usr/lib/i386-linux-gnu")
    fi
    build_variant "$1" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$1" -DCMAKE_SYSROOT="$sysroot" \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET="$2" -DTONGS_LTO=OFF \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY -DTONGS_WERROR=ON \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${runner[*]}")" || return
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "${runner[*]@Q}" "$build/$1/tongs" >"$build/$1/emulated-tongs"
    chmod +x "$build/$1/emulated-tongs"
}

# debian_source PACKAGE: prints the folder that holds the package's source, which it fetches on first use. It asks the
# archives that the system takes its programs from, and leaves the system's own list of them alone.
debian_source() {
    local folder=$build/sources/$1 state=$build/sources/$1.apt release
    local apt=(apt-get -o Debug::NoLocking=1 -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state"
        -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/sources.list.d")
    if [ ! -d "$folder" ]; then
        need dpkg-dev
        # The release's own version, since an update's source leaves the archives when the next one comes.
        release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        say "fetching the source of $1 into $folder"
        rm -rf "$state"
        mkdir -p "$state"/{lists/partial,download}
        cp -r /etc/apt/sources.list* "$state"
        find "$state"/sources.list* -type f -exec sed -i 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' {} +
        quietly "${apt[@]}" update &>/dev/null || true # an archive may have no sources
        (cd "$state/download" && quietly "${apt[@]}" source "$1/$release") || return
        mv "$state/download/$1"-*/ "$folder"
        rm -r "$state"
    fi
    echo "$folder"
}

# Debian has no libraries for musl but the C library, so zlib and cmocka are compiled into $build/sysroots/musl.
make_musl_sysroot() {
    local partial=$build/sysroots/musl.partial zlib cmocka
    zlib=$(debian_source zlib) && cmocka=$(debian_source cmocka) || return
    rm -rf "$partial"
    mkdir -p "$partial"/{zlib,lib,include}
    cp "$zlib"/{zlib,zconf}.h "$partial/include"
    (cd "$partial/zlib" && quietly musl-gcc -O2 -fPIC -DHAVE_UNISTD_H -c "$zlib"/*.c && ar rcs ../lib/libz.a ./*.o) || return
    # GCC's unwinder, which the fuzz targets link with, was built for glibc and calls this. A replay does not need it.
    echo 'int _dl_find_object(void) { return -1; }' | musl-gcc -xc -c - -o "$partial/lib/unwinder.o" || return
    quietly cmake -S "$cmocka" -B "$partial/cmocka" -DCMAKE_C_COMPILER=musl-gcc -DWITH_EXAMPLES=OFF &&
        compile "$partial/cmocka" && quietly cmake --install "$partial/cmocka" --prefix "$partial" &&
        mv "$partial" "$build/sysroots/musl"
}

# Builds $build/musl against musl, with zlib alone.
build_musl() {
    need musl-tools
    need_libraries
    [ -d "$build/sysroots/musl" ] || make_musl_sysroot || return
    build_variant musl -DCMAKE_C_COMPILER=musl-gcc -DCMAKE_FIND_ROOT_PATH="$build/sysroots/musl" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}=ONLY -DTONGS_LTO=OFF -DTONGS_WERROR=ON \
        -DCMAKE_C_STANDARD_LIBRARIES="$build/sysroots/musl/lib/unwinder.o"
}
