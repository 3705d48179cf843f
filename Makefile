PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
IS_RECENT := import sys; sys.exit(sys.version_info < (3, 11))
# Empty while .venv works. One that is missing, half made or from an old Python is made again.
VENV := $(shell $(BIN)/python -c 'import pip; $(IS_RECENT)' 2>/dev/null || echo new-venv)

.PHONY: play site messages wheel test lint test-engines bench browser new-venv

play: site
	$(BIN)/cluegiver serve --port $(PORT)

site: .venv/.installed node_modules/.installed
	$(BIN)/cluegiver build dist $(if $(SITE_URL),--url "$(SITE_URL)")

messages: .venv/.installed
	$(BIN)/python -m cluegiver.tools.messages

wheel: $(VENV)
	$(BIN)/python -m pip wheel --disable-pip-version-check --no-deps --wheel-dir wheels .

# The site is built first, so that the workers do not each fill the same cache.
test:
	@$(MAKE) --no-print-directory --jobs 3 site browser lint
	$(BIN)/pytest --numprocesses 2 --dist worksteal

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-engines: .venv/.installed-engines node_modules/.installed
	$(BIN)/python tests/engines/programs.py
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1400x24' $(BIN)/pytest tests/engines

bench: browser site
	PYTHONPATH=tests $(BIN)/python -m benchmarks dist $(if $(BASELINE),--baseline "$(BASELINE)") $(OPTIONS)

browser: .venv/.installed-dev
	$(BIN)/python tests/browser/chromium.py

new-venv:
	@rm -rf .venv
	@$(PYTHON) -c '$(IS_RECENT)' 2>/dev/null || { \
	  echo "Cluegiver needs Python 3.11 or later, and $(PYTHON) is older or missing." \
	    "Install a newer one. If it has another name, give that: make play PYTHON=python3.13" >&2; \
	  exit 1; }
	@$(PYTHON) -m venv .venv || { rm -rf .venv; \
	  echo "$(PYTHON) could not make .venv. On Debian or Ubuntu, install python3-venv." >&2; \
	  exit 1; }

.venv/.installed: pyproject.toml $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

# A second step, so that the site can be built while the test tools are installed.
.venv/.installed-dev: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

.venv/.installed-engines: .venv/.installed-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[engines]'
	touch $@

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null && \
	  node -e 'process.exitCode = +(parseInt(process.versions.node) < 20)' 2>/dev/null || { \
	  echo "Cluegiver needs Node 20 or later, with node and npm on PATH." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
