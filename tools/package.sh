#!/usr/bin/env bash
# package [deb | wheel]: makes a .deb with a source archive, and a repaired wheel with its sdist, in build/packages
source "$(dirname "$0")/lib/common.sh"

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

(($#)) || set -- deb wheel
for kind; do
    declare -F "make_$kind" >/dev/null || die "there is no package '$kind': give deb or wheel"
done
for kind; do "make_$kind"; done
ls -d "$build"/packages/*
