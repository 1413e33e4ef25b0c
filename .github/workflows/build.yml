name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, because a Linux bundle needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y < .ci/debian-packages
      - run: python packaging/run.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: wfrp-tracker-${{ matrix.os }}
          path: dist/wfrp-tracker-*
