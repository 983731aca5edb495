name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: ./check

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # The .deb names libraries as the system that builds it does, so that is the oldest it should install on.
          - {name: linux, system: ubuntu-24.04, container: 'debian:12'}
          - {name: windows, system: windows-2025, container: ''}
          - {name: macos-arm64, system: macos-15, container: ''}
          - {name: macos-x64, system: macos-15-intel, container: ''}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: installer/build
      - run: installer/smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: mote-${{ matrix.name }}
          if-no-files-found: error
          path: |
            installer/target/dist/*.deb
            installer/target/dist/*.msi
            installer/target/dist/*.dmg
