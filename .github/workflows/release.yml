name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: cargo install --locked --path . --features gui --root ninefold --no-track
      - run: test "$(ninefold/bin/ninefold --version)" = "ninefold ${GITHUB_REF_NAME#v}"
      - run: |
          cp -r README.md LICENSE-* docs puzzles recipes ninefold
          packaging/notices --package ninefold-app --features gui >ninefold/third-party-notices.txt
          mkdir dist
          tar -czf "dist/ninefold-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz" ninefold
      - if: runner.os == 'Linux'
        env:
          DEBEMAIL: ${{ vars.MAINTAINER_EMAIL }}
        run: packaging/build-deb && cp target/*.deb dist
      - uses: actions/upload-artifact@v4
        with:
          name: programs-${{ matrix.os }}
          path: dist

  wheels:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --manifest-path crates/ninefold-python/Cargo.toml
          manylinux: auto
          rust-toolchain: "1.95"
      - run: pip install dist/*.whl && python -c "import ninefold"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  site:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup default 1.95
      - run: .ci/web
      - run: mkdir dist && tar -czf "dist/ninefold-$GITHUB_REF_NAME-site.tar.gz" -C web/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  draft:
    needs: [programs, wheels, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
