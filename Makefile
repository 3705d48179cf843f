PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: play site wheel test test-engines bench browser

play: site
	$(BIN)/cluegiver serve --port $(PORT)

site: .venv/.installed node_modules/.installed
	$(BIN)/cluegiver build dist

wheel: | $(BIN)/python
	$(BIN)/python -m pip wheel --disable-pip-version-check --no-deps --wheel-dir wheels .

# The site is built first, so that the workers do not each fill the same cache.
test: browser site
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-engines: .venv/.installed-engines node_modules/.installed
	$(BIN)/python tests/engines/programs.py
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1400x24' $(BIN)/pytest tests/engines

bench: browser site
	PYTHONPATH=tests $(BIN)/python -m benchmarks.startup dist
	PYTHONPATH=tests $(BIN)/python -m benchmarks.taps dist
	PYTHONPATH=tests $(BIN)/python -m benchmarks.importing dist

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

.venv/.installed-engines: .venv/.installed-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[engines]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
