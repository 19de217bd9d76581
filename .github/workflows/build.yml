# Tests every change on the three systems, and runs the slow checks of .ci/release.
# A tag such as v0.2.0 also drafts a release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable test --locked --no-fail-fast

  release-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update --component clippy
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/release
        env:
          RUSTUP_TOOLCHAIN: stable

  binary:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, file: mazescope }
          - { os: macos-latest, target: aarch64-apple-darwin, file: mazescope }
          - { os: macos-latest, target: x86_64-apple-darwin, file: mazescope }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, file: mazescope.exe }
    runs-on: ${{ matrix.os }}
    env:
      # So that it starts without the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update --target ${{ matrix.target }}
      - run: cargo +stable build --locked --release --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/${{ matrix.target }}/release/${{ matrix.file }}
          if-no-files-found: error

  release:
    needs: [test, release-checks, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update --target wasm32-unknown-unknown
      - uses: actions/download-artifact@v5
        with:
          path: binaries
      - name: Pack each binary with its licence notices
        run: |
          for binary in binaries/*/*; do
            .ci/package "$(basename "$(dirname "$binary")")" "$binary" dist
          done
      - name: Build the page
        run: |
          web/build
          cp web/dist/mazescope.html dist/
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/* SHA256SUMS
