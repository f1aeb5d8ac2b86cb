name: CI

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
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
      - run: tools/try-install

  build:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, so that the binary runs on an older C library too.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
      - name: Build
        run: |
          source tools/packages.sh
          install_missing "${to_build[@]}"
          cargo build --release --locked --package woodgrain
      # The other crates' tests need DASM, a display or a Unix shell, and `check` runs them.
      - name: Test
        run: |
          cargo test --locked -p woodgrain-mos6502 -p woodgrain-vcs -p woodgrain-maze -p woodgrain-files -p woodgrain-inspect
          target/release/woodgrain test test-roms
          target/release/woodgrain maze check
      - name: Pack
        run: |
          name=woodgrain-$(rustc --print host-tuple)
          mkdir -p "$name" dist
          cp -R target/release/woodgrain README.md LICENSE-* docs "$name"
          target/release/woodgrain man "$name/man1"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes woodgrain-*
        env:
          GH_TOKEN: ${{ github.token }}
