# Runs the suite in four shards, and gates on a baseline. Copy it to .github/workflows/, in a
# repository that has nnconform as a submodule, and set DRIVER and BASELINE.
name: Conformance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  NNCONFORM: third_party/nnconform
  DRIVER: armnn
  BASELINE: conformance/baseline.txt

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - name: Install git, which submodules need
        run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
        with:
          submodules: true
      # Build your driver here. Every shard must get the same files, or `merge` refuses them: if
      # your build is not reproducible, make it in one job and download it here.
      - name: Run one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Status 1 means that a case failed, which is for the gate to judge.
        run: |
          "$NNCONFORM/ci/conform" --driver "$DRIVER" --retries 1 \
            --shard "$SHARD/$SHARDS" --json "shard-$SHARD.json" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
          if-no-files-found: error
          overwrite: true

  gate:
    needs: shard
    # Also after a shard has died: a required check that is skipped counts as passed.
    if: ${{ always() }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install git, which submodules need
        run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
        with:
          submodules: true
      - name: Build nnconform
        run: |
          "$NNCONFORM/ci/setup"
          "$NNCONFORM/ci/configure"
          cmake --build "$NNCONFORM/build" --target nnconform
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards, and gate on the baseline
        run: |
          "$NNCONFORM/build/bin/nnconform" merge shard-*.json --baseline "$BASELINE" \
            --json results.json --junit junit.xml --html report.html \
            --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance
          path: |
            results.json
            junit.xml
            report.html
          overwrite: true
