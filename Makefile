# `make report` and `make test` need only Python 3.11 or later, make and Node.
PYTHON ?= python3
BIN := .venv/bin
PYTHON_ADAPTERS := $(dir $(wildcard adapters/*/adapter.py examples/*/adapter.py examples/ports/*/source.py))

# The baselines hold the outcomes of the kernels that are the same on any x86-64 machine.
gate unit: export LAYERPROOF_KERNELS = portable

# The tests start hundreds of processes. Each would compile its modules again, and each environment all of its own.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: report test lint unit gate browser docs

# The default run, and the distributions of MXNet 2.0, which the default release does not have. Where that cannot be
# installed, the report says so.
report: .venv/runtime.done
	-$(BIN)/layerproof run probability -t mxnet@2.0.0b1 -o layerproof-report/probability >/dev/null
	$(BIN)/layerproof run -o layerproof-report/default >/dev/null
	$(BIN)/layerproof report layerproof-report/default layerproof-report/probability

# The gate leaves a core idle while it installs the frameworks, so the linters and the browser's set-up run beside it.
test: .venv/dev.done
	$(MAKE) -j2 gate lint browser
	$(MAKE) unit

lint: .venv/dev.done node_modules/installed.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy harness/layerproof adapters/kit/layerproof_kit adapters/kit/layerproof_onnx benchmarks
	for folder in $(PYTHON_ADAPTERS); do $(BIN)/mypy --ignore-missing-imports $$folder || exit 1; done
	node_modules/.bin/biome lint --error-on-warnings .
	node_modules/.bin/tsc -p adapters/tfjs
	node_modules/.bin/tsc -p reports/html

# The whole catalogue on the default targets, against this repository's own baseline.
gate: .venv/runtime.done
	$(BIN)/layerproof check

unit: .venv/dev.done browser
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist loadgroup $(ARGS)

docs: .venv/runtime.done
	$(BIN)/layerproof schema --markdown > docs/layers.md

browser: .venv/dev.done
	$(BIN)/python -m tests.chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile -e .
	touch $@

.venv/dev.done: .venv/runtime.done
	$(BIN)/python -m pip install --quiet --no-compile -e '.[dev]'
	touch $@

node_modules/installed.done: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	touch $@
