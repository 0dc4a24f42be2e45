# Build and check the desktop app for Linux, Windows and macOS.
name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs only where glibc is as new as the builder's, so it is built on Debian 12.
          - system: ubuntu-latest
            container: python:3.11-bookworm
          - system: windows-latest
          - system: macos-latest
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
      - if: runner.os == 'Windows'
        run: choco upgrade innosetup --yes --no-progress
      - run: python packaging/bundle.py
      - uses: actions/upload-artifact@v6
        with:
          name: tournament-director-${{ runner.os }}
          path: build/bundle/tournament-director-*
          if-no-files-found: error
