PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: play site test bench browser

play: site
	$(BIN)/cluegiver serve --port $(PORT)

site: .venv/.installed node_modules/.installed
	$(BIN)/cluegiver build dist

test: browser node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2

bench: browser site
	PYTHONPATH=tests $(BIN)/python -m benchmarks.startup dist

browser: .venv/.installed-dev
	$(BIN)/python tests/browser/chromium.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
