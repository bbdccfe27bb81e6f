name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.10-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
  install:
    runs-on: ubuntu-latest
    container: python:3.10-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: make check-install
