# Each target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: pack test test-browser site serve engine refresh bench

pack: .venv/.user  ## Print a pack. Give options as ARGS="--paper a4".
	$(BIN)/riverkit pack $(ARGS)

# A page's examples build on each other, so only tests/ is shared out among processes.
test: .venv/.dev  ## Every check but those that need Node or a browser.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q README.md docs
	$(BIN)/pytest -q -n auto --dist worksteal tests

test-browser: site node_modules/.package-lock.json  ## Lint the JavaScript, and drive the pages in chromium, Firefox and WebKit.
	npm run --silent lint
	$(BIN)/pytest -q -n auto --dist worksteal -m browser tests

site: engine  ## Build the site into site/.
	$(BIN)/mkdocs build --strict

serve: engine  ## Read the site, rebuilt as you edit.
	$(BIN)/mkdocs serve

engine: .venv/.dev
	$(BIN)/python docs/_tools/bundle.py

refresh: .venv/.dev  ## Rewrite the generated tables, figures and sample packs.
	$(BIN)/python docs/_tools/refresh.py
	$(BIN)/python pdf/build.py

bench: .venv/.dev  ## Measure the speed targets. Add ARGS=--browser after `make site`.
	$(BIN)/python tests/bench.py $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.user: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.user
