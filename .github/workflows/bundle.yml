# Run the tests, and build and check the desktop app, on Linux, Windows and both kinds of Mac.
name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    name: ${{ matrix.task }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        # Jobs of their own, so that a failed test still leaves a bundle to look at.
        task: [test, build]
        # macos-15 has Apple's processor, and macos-15-intel is the runner for Intel's.
        system: [ubuntu-latest, windows-latest, macos-15, macos-15-intel]
        include:
          # A Linux bundle runs only where glibc is as new as the builder's, so it is built on Debian 12.
          - system: ubuntu-latest
            container: python:3.11-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: >
          apt-get update && apt-get install -y --no-install-recommends libegl1 libgl1 libglib2.0-0 libfontconfig1
          libdbus-1-3 libxkbcommon0 libgssapi-krb5-2 fonts-dejavu-core libpulse0 libva2 libva-drm2 libcups2
      - if: matrix.task == 'test'
        run: python packaging/run.py test
      - if: matrix.task == 'build' && runner.os == 'Windows'
        run: choco upgrade innosetup --yes --no-progress
      - if: matrix.task == 'build'
        run: python packaging/bundle.py
      - if: matrix.task == 'build'
        uses: actions/upload-artifact@v6
        with:
          name: tournament-director-${{ runner.os }}-${{ runner.arch }}
          path: build/bundle/tournament-director-*
          if-no-files-found: error
