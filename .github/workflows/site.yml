# Runs a matrix of releases every week, keeps the results on the branch `runs`, and publishes their site.
# In the repository's settings, set the source of Pages to GitHub Actions. docs/site.md says how to adapt this.
name: site

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: site

env:
  LAYERPROOF: . # what pip installs
  PYTHON_VERSION: "3.11"
  # Hosted runners differ in their processors, and releases compare only on the same kernels.
  LAYERPROOF_KERNELS: portable

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        target:
          - torch
          - tensorflow@2.20.0
          - tensorflow
          - tfjs@4.2.0
          - tfjs
          - mxnet@1.6.0
          - mxnet@1.7.0.post2
          - mxnet
          - onnxruntime@1.20.1
          - onnxruntime@1.24.2
          - onnxruntime
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: pip install "$LAYERPROOF"
      # The file is named for the release that ran. Without its times, it changes only when a result does.
      - id: results
        run: |
          layerproof run -t "$TARGET" -o report
          name=$(python -c 'import json; t = json.load(open("report/results.json"))["targets"][0]; print(t["name"], t["version"])')
          mkdir -p new
          sed -E 's/, "seconds": [0-9.e-]+//' report/results.json > "new/${name//[^A-Za-z0-9.@+]/-}.json"
        env:
          TARGET: ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: run-${{ strategy.job-index }}
          path: new
          overwrite: true
          retention-days: 1

  # The only job that may write to the repository. It installs nothing. A release that failed keeps its earlier run.
  keep:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - id: switch
        run: |
          if git fetch --depth 1 origin runs; then git switch -C runs FETCH_HEAD; else git switch --orphan runs; fi
      - uses: actions/download-artifact@v8
        with:
          pattern: run-*
          merge-multiple: true
      - id: commit
        run: |
          git add -- '*.json'
          git diff --cached --quiet ||
            git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "Store runs"
          git push origin runs

  build:
    needs: keep
    if: ${{ !cancelled() && needs.keep.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: pip install "$LAYERPROOF"
      - uses: actions/checkout@v7
        with:
          ref: runs
          path: runs
          persist-credentials: false
      - id: site
        run: |
          shopt -s nullglob
          notes=()
          for file in layerproof-baseline*.yaml baselines/*.yaml; do notes+=(--baseline "$file"); done
          layerproof site runs/*.json "${notes[@]}" -o site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
