# Scores every push. The score is provisional: the instructor's run is the mark of record.
name: checks

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  score:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: true
      - name: Score
        run: go run ./cmd/lab --format github --junit report.xml --strict
      - name: Keep the JUnit file
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: junit
          path: report.xml
          retention-days: 14
