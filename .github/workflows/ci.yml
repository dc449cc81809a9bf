name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and this is the oldest Node that Mazeway supports.
    container:
      image: node:20.20-bookworm
      # The tests kill processes, and an init must reap them.
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run
