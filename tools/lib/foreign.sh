# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh comes first
# Builds for another processor, run under QEMU.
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

# build_foreign ARCHITECTURE TRIPLE: builds $build/ARCHITECTURE, where `emulated-tongs` then starts the command.
build_foreign() {
    local sysroot=$build/sysroots/$1
    need gcc clang qemu-user "binutils-$2"
    [ -d "$sysroot" ] || unpack_sysroot "$1" "$sysroot" || return
    local runner=("qemu-$1" -L "$sysroot") libraries=$sysroot/lib/i386-linux-gnu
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
