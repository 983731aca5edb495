name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Ubuntu 22.04 has the oldest C library that the package should run on. macos-15 is Apple silicon.
        system: [ubuntu-22.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: installer/build
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: mote-${{ matrix.system }}
          if-no-files-found: error
          path: |
            installer/target/dist/*.deb
            installer/target/dist/*.msi
            installer/target/dist/*.dmg
