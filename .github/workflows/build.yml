name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc as new as its builder's, so this is the oldest Ubuntu that is not being retired.
        # A macOS bundle runs only on its builder's kind of processor, so there is one of each.
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y < .ci/debian-packages
      - run: python packaging/run.py bundle
      - name: Start the bundle
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} python .ci/start-bundle.py
      - uses: actions/upload-artifact@v6
        with:
          name: wfrp-tracker-${{ matrix.os }}
          path: dist/wfrp-tracker-*
      - if: ${{ !cancelled() }}
        run: python packaging/run.py test
