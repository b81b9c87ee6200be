PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := .venv/installed
DECKS := $(basename $(notdir $(wildcard specs/*.yaml)))

.PHONY: kits ready test lint bench installs

# Build the shipped decks into output/.
kits: $(INSTALLED)
	$(BIN)/cardgen build $(DECKS) -o output

test: $(INSTALLED)
	$(BIN)/python -m pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuild the kits that are kept in git for teachers who install nothing, and the README's picture.
ready: $(INSTALLED)
	$(BIN)/python docs/ready.py

# Measure time and memory against their targets.
bench: $(INSTALLED)
	$(BIN)/python benchmarks/speed.py

# Install from a wheel and from the git URL, each in a clean environment, and use the result.
installs:
	$(PYTHON) .ci/prove_install.py wheel git

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
