name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # What the README promises: nothing but Rust.
  rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo fmt --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo test --workspace --locked
      - run: cargo run --release --locked -- corpus/

  llvm:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 90
    env:
      LLVM_22_TESTS: /tmp/llvm-22/llvm/test
      LLVM_23_TESTS: /tmp/llvm-23/llvm/test
      LLVM_22_BIN: /usr/lib/llvm-22/bin
      LLVM_23_BIN: /usr/lib/llvm-23/bin
      LLVM_24_BIN: /usr/lib/llvm-24/bin
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/get-llvm /tmp
      - run: .ci/run
