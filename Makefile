PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
# With LOWEST=1, a target runs on the lowest versions that pyproject.toml allows, in an environment of their own.
VENV := .venv$(if $(LOWEST),-lowest)
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := $(VENV)/installed
DECKS := $(basename $(notdir $(wildcard specs/*.yaml)))

.PHONY: kits ready test lint bench installs web test-web

# Build the shipped decks into output/.
kits: $(INSTALLED)
	$(BIN)/cardgen build $(DECKS) -o output

# One process a core. The tests of a file stay together, since they may share a browser.
# Many start the program, which where Python is told to keep no bytecode would compile itself each time.
test: $(INSTALLED)
	$(BIN)/python -m compileall -q cardgen
	$(BIN)/python -m pytest -n auto --dist loadfile

# ESLint takes Node.js.
lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m web.lint

# The editor as a page that needs nothing installed: dist/cardgen.html and dist/web/. It takes Node.js.
web: $(INSTALLED)
	$(BIN)/python -m web

# Drive both of those in Chromium, and the file in Firefox too.
test-web: web
	$(BIN)/python -m pytest -n 2 --dist loadfile tests/web

# Rebuild output/ready/, which is kept in git for teachers who install nothing, and the README's picture.
ready: $(INSTALLED)
	$(BIN)/python docs/ready.py

# Measure time and memory against their targets. OF="marks questions play editor web" gives the docs' other figures.
OF ?= speed
bench: $(INSTALLED) $(filter web,$(OF))
	$(foreach name,$(OF),$(BIN)/python benchmarks/$(name).py &&) true

# Install from a wheel and from the git URL, each in a clean environment, and use the result.
installs:
	$(PYTHON) .ci/prove_install.py wheel git

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(if $(LOWEST),$(BIN)/python .ci/lowest.py > $(VENV)/lowest.txt)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]" \
		$(if $(LOWEST),--constraint $(VENV)/lowest.txt)
	touch $@
