# Every target installs what it needs into .venv and web/node_modules.
PYTHON3 ?= python3
BIN := .venv/bin
NPM := PYTHON=$(CURDIR)/$(BIN)/python npm --prefix web

INSTALLED := .venv/installed
NODE_MODULES := web/node_modules/.package-lock.json
KERNEL := src/ninefold/kernel/lib/kernel-scanner-baseline.wasm
APP := src/ninefold/server/app/index.html
APP_SOURCES := $(shell find src/ninefold web -type f -not -path '*/node_modules/*' \
	-not -path '*/__pycache__/*' -not -path '*/server/app/*' -not -path '*/.*' -not -name '*.mo' \
	-not -path 'web/test-results/*' -not -path 'web/e2e/*' -not -path 'web/generated/*')

.PHONY: run install kernel app test test-python test-web programs quick lint format soundness fuzz sanitize stress bench wheel

run: app  ## start the studio
	$(BIN)/ninefold serve $(ARGS)

install: $(KERNEL)  ## the library and the commands, without the studio
kernel: $(KERNEL)
app: $(APP)

test:  ## every check
	$(MAKE) -j3 test-python test-web lint
	$(NPM) run e2e

test-python: programs app
	$(BIN)/pytest -q -n auto --dist worksteal

test-web: app
	$(NPM) test

programs: $(NODE_MODULES)  ## the browsers and other programs that the tests need
	sh tools/install_for_tests.sh

quick: $(KERNEL)  ## the Python tests that take a moment each
	$(BIN)/pytest -q -n auto -m "not slow"

lint: $(KERNEL) $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run lint
	$(NPM) run typecheck

format: $(INSTALLED) $(NODE_MODULES)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format

soundness: $(KERNEL)  ## a million steps against the checker and the solution
	$(BIN)/python -m tools.soundness

fuzz: $(KERNEL)  ## the readers, for ten minutes
	$(BIN)/pip install --quiet atheris==3.0.0
	$(BIN)/python -m tools.fuzz_formats

sanitize: $(KERNEL)  ## the kernel under AddressSanitizer and UBSan
	$(BIN)/python -m tools.sanitize $(ARGS)

stress: app  ## ten thousand random actions in the page
	$(NPM) run stress -- $(ARGS)

bench: app  ## every benchmark, beside the peers
	$(BIN)/python -m bench $(ARGS)

wheel: $(INSTALLED)
	NINEFOLD_APP=require $(BIN)/python -m build --wheel --no-isolation

$(INSTALLED): requirements-dev.txt pyproject.toml
	@$(PYTHON3) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON3=python3.11")'
	$(PYTHON3) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	$(BIN)/pip install --quiet --no-build-isolation --editable .
	touch $@

$(KERNEL): $(INSTALLED) $(wildcard src/ninefold/kernel/c/*.[ch] src/ninefold/kernel/c/*/*) src/ninefold/kernel/builds.py
	$(BIN)/python -m tools.build_kernel --wasm
	$(BIN)/python -m compileall -q src

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "The studio needs Node 20 or later; 'make install' does not."; exit 1; }
	$(NPM) ci --include=dev --no-audit --no-fund

$(APP): $(KERNEL) $(NODE_MODULES) $(APP_SOURCES)
	$(NPM) run build
