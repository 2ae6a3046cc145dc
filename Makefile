PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
# Modules are compiled when they are first used. The tests start many processes, which share that.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint install
demo: install
	$(BIN)/premsel demo --db demo.duckdb

test: install
	$(BIN)/pytest -q -n auto --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed
.venv/installed: pyproject.toml .python-version
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --no-compile --editable ".[dev]"
	touch $@
