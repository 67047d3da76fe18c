#!/usr/bin/env bash
# package [deb | wheel | vendored | static | windows]...: makes, in build/packages, a .deb with a source archive, a repaired wheel with its sdist, tongs.c with tongs.h, a static command for Linux, and a zip of tongs.exe
source "$(dirname "$0")/lib/common.sh"
source "$root/tools/lib/vendored.sh"
source "$root/tools/lib/windows.sh"

kinds=(deb wheel vendored static windows)

make_deb() {
    need dpkg-dev file
    build_release
    for config in CPackConfig CPackSourceConfig; do
        quietly cpack --config "$build/$config.cmake" -B "$build/packages"
    done
    rm -rf "$build/packages/_CPack_Packages"
}

# auditwheel copies in the libraries that a system may lack, and tags the wheel with the oldest glibc that it runs on.
make_wheel() {
    local bin made=$build/wheel
    need_libraries
    need python3-dev
    bin=$(python_environment wheel scikit-build-core python-build/build auditwheel patchelf)
    rm -rf "$made" "$build"/packages/libtongs-*
    say "building the wheel"
    CMAKE_BUILD_PARALLEL_LEVEL=$jobs quietly "$bin/python" -m build --no-isolation --outdir "$made" "$root"
    PATH=$bin:$PATH quietly auditwheel repair --wheel-dir "$build/packages" "$made"/*.whl
    mv "$made"/*.tar.gz "$build/packages"
}

make_vendored() { write_vendored "$build/packages"; }

# It holds glibc and the optional libraries, and so comes with their licences. Debian has no static ISA-L.
make_static() {
    local name package made=$build/static
    local held=(libc6 zlib1g libdeflate0 liblzma5 libbz2-1.0 liblz4-1 libzstd1 libseccomp2)
    say "building $made"
    configure "$made" -DBUILD_TESTING=OFF -DTONGS_WITH_ISAL=OFF -DCMAKE_EXE_LINKER_FLAGS=-static-pie
    compile "$made" tongs_command
    [[ $(readelf --dynamic "$made/tongs") != *NEEDED* ]] || die "$made/tongs needs a shared library"
    name=tongs-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$made/CMakeCache.txt")-linux-$(uname -m)
    rm -rf "${made:?}/$name"
    mkdir -p "$made/$name/licences" "$build/packages"
    strip -o "$made/$name/tongs" "$made/tongs"
    cp "$root/LICENSE" "$root/docs/tongs.1" "$made/$name"
    cp "$root/packaging/STATIC.txt" /usr/share/common-licenses/LGPL-2.1 "$made/$name/licences"
    for package in "${held[@]}"; do cp "/usr/share/doc/$package/copyright" "$made/$name/licences/$package.txt"; done
    # shellcheck disable=SC2016 # the fields are dpkg-query's
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "${held[@]}" >>"$made/$name/licences/STATIC.txt"
    tar -C "$made" --owner=0 --group=0 -czf "$build/packages/$name.tar.gz" "$name"
}

(($#)) || set -- "${kinds[@]}"
for kind; do
    declare -F "make_$kind" >/dev/null || die "there is no package '$kind': give some of ${kinds[*]}"
done
for kind; do "make_$kind"; done
ls -d "$build"/packages/*
