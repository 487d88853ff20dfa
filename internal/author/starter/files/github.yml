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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        id: go
        with:
          go-version: "1.26"
          cache: false # its own is saved only by a green run
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: |
            ~/go/pkg/mod
            ~/.cache/go-build
          key: go-${{ steps.go.outputs.go-version }}-${{ hashFiles('go.sum', 'grader/**') }}
      - name: Score
        run: go run ./cmd/lab --format github --junit report.xml --strict
      - name: Keep Go's cache, whatever the score
        if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: |
            ~/go/pkg/mod
            ~/.cache/go-build
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Keep the JUnit file
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: junit
          path: report.xml
          retention-days: 14
