# Attaches the pack, which a teacher starts with a double click, to each published release.
name: Attach the pack to a release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # the oldest that a pack runs on, so that its libraries do too
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
      - run: pip install --constraint constraints.txt .
      - run: robotutor pack robotutor-club.zip
      - name: Try the starter
        run: |
          unzip -q robotutor-club.zip -d "$RUNNER_TEMP"
          "$RUNNER_TEMP/robotutor-club/Start on Linux.sh" --help
      - run: gh release upload "$TAG" robotutor-club.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
