# Every target installs what it needs inside the checkout: .venv/ and node_modules/.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Each worker keeps a browser, with Python running in several of its pages.
WORKERS := -n auto --maxprocesses 4

.PHONY: run build quick test lint modules languages fonts pictures bench clean

run: build
	$(BIN)/demineur serve --port $(PORT)

build: .venv/installed node_modules/installed
	$(BIN)/python -m tools.site

quick: lint
	$(BIN)/pytest -q -n auto --ignore tests/browser --ignore tests/engines --ignore tests/test_build.py $(ARGS)

test: lint build
	$(BIN)/python -m tools.browsers
	$(BIN)/pytest $(WORKERS) $(ARGS)

lint: .venv/dev-installed node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx tsc -p tools/tsconfig.json
	npx tsc -p tools/tsconfig.worker.json
	node tools/compat/check.js sw.js static/*.js static/boot/*.js static/styles/*.css game/web/*.py game/web/*/*.py

modules: .venv/installed
	$(BIN)/python -m tools.modules

languages: .venv/installed
	$(BIN)/python -m tools.languages $(ARGS)

fonts: .venv/dev-installed node_modules/installed
	$(BIN)/python -m tools.fonts

pictures: .venv/dev-installed
	$(BIN)/python -m tools.browsers
	$(BIN)/python -m tools.pictures

bench: .venv/dev-installed build
	$(BIN)/python -m tools.browsers
	$(BIN)/python -m tools.bench $(ARGS)

clean:
	rm -rf .venv node_modules dist build *.egg-info

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/dev-installed: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

node_modules/installed: package.json package-lock.json
	npm ci --ignore-scripts
	touch $@
