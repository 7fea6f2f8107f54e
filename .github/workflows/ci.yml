name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash # for pipefail

jobs:
  checks:
    runs-on: ubuntu-24.04
    container: gcc:16
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        steps: ['', wine other_cpus] # none named: the default ones
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run ${{ matrix.steps }}

  hardware:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: gcc:16
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: ./dev test
      - run: build/test/fuzz/xform-check | tail -n 1 > hash.txt
      - run: ./dev bench --benchmark_out=${{ matrix.runner }}.json --benchmark_out_format=json
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            hash.txt
            ${{ matrix.runner }}.json

  compare:
    needs: hardware
    runs-on: ubuntu-24.04
    container: gcc:16
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: results
      - name: The same bits on x86-64 and Arm
        run: cmp results/ubuntu-24.04/hash.txt results/ubuntu-24.04-arm/hash.txt
      - run: ./dev compare results/*/*.json
      - uses: actions/upload-artifact@v7
        with:
          name: report
          path: '*.html'
