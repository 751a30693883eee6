# What a teacher does on their own laptop: run.py from a fresh copy, and a pack's starter.
# Then the quick tests.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  laptop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py pack club.zip
      - run: python -m zipfile --extract club.zip build/unpacked
      - run: call "build\unpacked\robotutor-club\Start on Windows.bat" --help
        if: runner.os == 'Windows'
        shell: cmd
      - run: sh "build/unpacked/robotutor-club/Start on Mac.command" --help
        if: runner.os == 'macOS'
      - run: python run.py quick
        if: ${{ !cancelled() }}
        env:
          PYTHONUTF8: "1" # for the tests' own files; the build above runs in the system's code page
