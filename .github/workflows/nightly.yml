name: Nightly
on:
  schedule:
    - cron: 43 2 * * *
  workflow_dispatch:
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        command:
          - test all
          - package
          - prove
          - prove --drop
          - mutate --seed ${{ github.run_number }} --count 300 --least 85
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && ./dev ${{ matrix.command }}
  witness:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        arguments:
          - --seed ${{ github.run_number }} --seconds 3600
          - --loosen
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: ./dev witness ${{ matrix.arguments }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: witness-${{ strategy.job-index }}
          path: |
            build/witness/
            build/loosened/found/
  libraries:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # These let the witness make a network namespace, and bring up its loopback.
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: ./dev libraries test
      - run: ./dev witness --libraries --seed ${{ github.run_number }} --seconds 3600
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: witness-libraries
          path: build/witness/
