#!/usr/bin/env bash
# package: makes a .deb and a source archive in build/packages
source "$(dirname "$0")/lib/common.sh"

need dpkg-dev file
build_release
for config in CPackConfig CPackSourceConfig; do
    quietly cpack --config "$build/$config.cmake" -B "$build/packages"
done
rm -rf "$build/packages/_CPack_Packages"
ls -d "$build"/packages/*
