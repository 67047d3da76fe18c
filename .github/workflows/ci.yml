name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && .ci/run
  macos:
    runs-on: macos-14
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: brew install coreutils libdeflate lz4 xz zstd # the checker of cases needs `timeout`
      - name: Build and install
        run: |
          cmake -S . -B build -DBUILD_TESTING=OFF -DTONGS_SHARED=ON -DCMAKE_PREFIX_PATH="$(brew --prefix)"
          cmake --build build --parallel
          cmake --install build --prefix installed
      - name: The cases, without the caps that only Linux can set
        run: python3 corpus/check.py build/tongs --instrumented
      - name: The examples, through find_package
        run: |
          cp docs/examples/*.c tests/install/consumer
          cmake -S tests/install/consumer -B consumer -DCMAKE_PREFIX_PATH="$PWD/installed;$(brew --prefix)"
          cmake --build consumer
          consumer/load corpus/samples/legacy.pth | grep encoder.weight
      - name: tongs.c
        run: |
          cmake -DOUTPUT=tongs.c -P cmake/join/Join.cmake
          cc -Isrc/include -c tongs.c
          nm -gUj tongs.o >exported
          if grep -v '^_tongs_' exported; then exit 1; fi
          cc -Isrc/include docs/examples/load.c tongs.o -lz
          ./a.out corpus/samples/legacy.pth | grep encoder.weight
  msvc:
    runs-on: windows-2022
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TRIPLET: x64-windows-static-md
    steps:
      - run: git config --global core.autocrlf false # a pickle may look like text
      - uses: actions/checkout@v4
      - run: vcpkg install "zlib:$TRIPLET"
      - name: Build and install, and the examples through find_package
        run: |
          vcpkg=(--toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" "-DVCPKG_TARGET_TRIPLET=$TRIPLET")
          cmake -S . -B build "${vcpkg[@]}" -DBUILD_TESTING=OFF
          cmake --build build --config Release --parallel
          cmake --install build --config Release --prefix installed
          cp docs/examples/*.c tests/install/consumer
          cmake -S tests/install/consumer -B consumer "${vcpkg[@]}" -DCMAKE_PREFIX_PATH="$GITHUB_WORKSPACE/installed"
          cmake --build consumer --config Release
          consumer/Release/load corpus/samples/legacy.pth | grep encoder.weight
      - name: The command
        run: |
          tongs=installed/bin/tongs
          $tongs scan corpus/samples/checkpoint.pt corpus/samples/legacy.pth
          $tongs verify corpus/samples/checkpoint.pt
          $tongs convert corpus/samples/legacy.pth out.safetensors
          grep -a encoder.weight out.safetensors >/dev/null
          status=0
          $tongs scan corpus/samples/flagged.pkl || status=$?
          test $status = 1
