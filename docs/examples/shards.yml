# Grades a class in shards. Copy it to .github/workflows/ in a PRIVATE copy of the kit
# that also holds submissions.zip, roster.csv and course.toml.
name: grade the class

on:
  workflow_dispatch:
    inputs:
      seed:
        description: A number that students do not know. Keep it for regrades.
        required: true

permissions:
  contents: read

jobs:
  shard:
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
      # The table goes to a file: it holds marks, and text that students chose.
      - run: go run ./cmd/grade submissions.zip --roster roster.csv --seed "$SEED" --shard "$SHARD" --out shard >table.txt
        env:
          SEED: ${{ inputs.seed }}
          SHARD: ${{ strategy.job-index }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ strategy.job-index }}
          path: shard
          overwrite: true
          retention-days: 1

  merge:
    needs: shard
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - run: go run ./cmd/grade merge shards/* --out grades >table.txt
      - uses: actions/upload-artifact@v7
        with:
          name: grades
          path: grades
          retention-days: 7
