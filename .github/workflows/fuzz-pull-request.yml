name: Fuzz a pull request
on:
  pull_request:
    paths:
      - src/**
      - fuzz/**
      - corpus/**
      - tests/support/**
      - tools/fuzzing/**
      - cmake/**
      - CMakeLists.txt
      - .clusterfuzzlite/**
permissions: read-all
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true
jobs:
  fuzz:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: code-change
          fuzz-seconds: 900
          sanitizer: ${{ matrix.sanitizer }}
