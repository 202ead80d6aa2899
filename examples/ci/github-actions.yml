# Copy this to .github/workflows/layerproof.yml. It expects a committed baseline, and a requirements-ci.txt that pins
# layerproof and whatever your own targets need.
name: layerproof

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  PYTHON_VERSION: "3.11"
  # Hosted runners differ in their processors. Set this too when you update the baseline.
  LAYERPROOF_KERNELS: portable

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        id: python
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
          cache-dependency-path: requirements-ci.txt
      # An environment links to the Python that built it, so that is part of the key.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/layerproof
          key: >-
            layerproof-${{ runner.os }}-${{ steps.python.outputs.python-version }}-${{
            hashFiles('requirements-ci.txt', 'layerproof.toml', 'pyproject.toml', 'layerproof-baseline.yaml') }}
          restore-keys: layerproof-${{ runner.os }}-${{ steps.python.outputs.python-version }}-
      - run: pip install -r requirements-ci.txt
      # Status 1 is a change in this part. The gate job reports those, and writes the one summary.
      - run: env -u GITHUB_STEP_SUMMARY layerproof check --shard "$SHARD/$SHARDS" -o "parts/$SHARD" || [ $? = 1 ]
        env:
          SHARDS: ${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: layerproof-part-${{ matrix.shard }}
          path: parts/${{ matrix.shard }}/results.json
          overwrite: true
          retention-days: 1

  # Make this job the required check. It runs after a failed shard too, since a skipped job would count as passed.
  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
          cache-dependency-path: requirements-ci.txt
      - run: pip install -r requirements-ci.txt
      - uses: actions/download-artifact@v8
        with:
          pattern: layerproof-part-*
          path: parts
      - run: layerproof check --results parts/*
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: layerproof-report
          path: layerproof-report
          overwrite: true
