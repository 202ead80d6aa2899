# Copy this to .gitlab-ci.yml, or include it there. It expects a committed baseline, and a requirements-ci.txt that
# pins layerproof and whatever your own targets need. For `tfjs`, use an image that has Node.js too.
.layerproof:
  image: python:3.11-bookworm
  stage: test
  variables:
    # GitLab caches only what lies inside the project's folder.
    LAYERPROOF_CACHE: $CI_PROJECT_DIR/.cache/layerproof
    PIP_CACHE_DIR: $CI_PROJECT_DIR/.cache/pip
    # Shared runners differ in their processors. Set this too when you update the baseline.
    LAYERPROOF_KERNELS: portable
  before_script:
    - pip install -r requirements-ci.txt

layerproof-shard:
  extends: .layerproof
  parallel: 4
  cache:
    key:
      files: [requirements-ci.txt, layerproof.toml]
      prefix: layerproof
    paths: [.cache/layerproof, .cache/pip]
  script:
    # Status 1 is a change in this part, which the gate job reports.
    - layerproof check --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" -o "parts/$CI_NODE_INDEX" || [ $? = 1 ]
  artifacts:
    when: always
    expire_in: 1 day
    paths: [parts/*/results.json]

layerproof-gate:
  extends: .layerproof
  needs: [layerproof-shard]
  cache:
    key: layerproof-gate
    paths: [.cache/pip]
  script:
    - layerproof check --results parts/*
  artifacts:
    when: always
    paths: [layerproof-report/]
    reports:
      junit: layerproof-report/junit.xml
