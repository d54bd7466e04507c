PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run demo test bench chaos lint format pins

# With BOT_TOKEN in the environment or in .env, the bot; without one, the demo.
run: $(VENV)/.runtime
	@exec $(BIN)/shelterbot run --or-demo

demo: $(VENV)/.runtime
	@exec $(BIN)/shelterbot demo

test: $(VENV)/.development
	$(BIN)/pytest -n 2 -ra $(ARGS)

# About six minutes on two quiet cores. ARGS=--help lists the ways to run a part.
bench: $(VENV)/.development
	$(BIN)/python -m benchmarks.speed $(ARGS)

# Needs PostgreSQL and Redis installed. ARGS=--short is the run that CI makes.
chaos: $(VENV)/.development
	$(BIN)/python -m benchmarks.chaos $(ARGS)

lint: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.development
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# After changing the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command "make pins" \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command "make pins" \
		pyproject.toml --extra dev --constraint requirements.txt --no-annotate -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check

$(VENV)/.runtime: requirements.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) -r requirements.txt -e .
	@touch $@

$(VENV)/.development: requirements-dev.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) -r requirements-dev.txt -e .
	@touch $@ $(VENV)/.runtime
