VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run demo test test-quick bench chaos lint format pins

# With BOT_TOKEN in the environment or in .env, the bot; without one, the demo.
run: $(VENV)/.runtime
	@exec $(BIN)/shelterbot run --or-demo

demo: $(VENV)/.runtime
	@exec $(BIN)/shelterbot demo

# Without bytecode, every worker and every process that a test starts would compile the source again.
PYTEST = PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist loadgroup --no-loadscope-reorder

# Three workers on two cores, because many tests wait for a clock or a server.
test: $(VENV)/.development
	$(PYTEST) -n 3 -ra $(ARGS)

# For everyday work: the content, the texts, the rules and storage on SQLite, with no servers and no bot.
QUICK = tests/engine tests/locales tests/tgbot/text
# Left out of it: those that play whole campaigns or throw thousands of dice.
LONG = simulation campaigns/db/test_writers.py content/test_searches.py rules/test_campaigns.py \
	rules/test_choices_stay_made.py rules/dealing/test_replays.py rules/forecast/test_risks.py rules/scenes/test_stakes.py

test-quick: $(VENV)/.development
	$(PYTEST) -n 2 -q -m "not servers" $(QUICK) $(addprefix --ignore=tests/engine/,$(LONG)) $(ARGS)

# About twenty minutes on two quiet cores. ARGS=--help lists the ways to run a part.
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

# Prints the interpreter's own file if it is one that aiogram allows, and can make an environment.
FITTING = -c 'import ensurepip, os, sys; (3, 11) <= sys.version_info[:2] <= (3, 14) and print(os.path.realpath(sys.executable))' 2>/dev/null
CANDIDATES = $(or $(PYTHON),python3 python3.14 python3.13 python3.12 python3.11 python)
NEEDED = Python 3.11 to 3.14 is needed, with its venv module; tried $(CANDIDATES). Name one: make PYTHON=/path/to/python

# An environment is made anew if its Python is gone, does not fit, or is not the one that PYTHON names.
IN_VENV := $(shell test -x $(BIN)/pip && $(BIN)/python $(FITTING))
ifneq ($(or $(IN_VENV),none),$(if $(PYTHON),$(shell $(PYTHON) $(FITTING)),$(IN_VENV)))
.PHONY: $(VENV)/pyvenv.cfg
endif

$(VENV)/pyvenv.cfg:
	@for name in $(CANDIDATES); do found=$$($$name $(FITTING)); test -n "$$found" && break; done; \
	test -n "$$found" || { echo "$(NEEDED)" >&2; exit 1; }; \
	echo "Making $(VENV) with $$found"; \
	"$$found" -m venv $(if $(wildcard $@),--clear) $(VENV)

INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check

$(VENV)/.runtime: requirements.txt pyproject.toml $(VENV)/pyvenv.cfg
	$(INSTALL) -r requirements.txt -e .
	@touch $@

$(VENV)/.development: requirements-dev.txt pyproject.toml $(VENV)/pyvenv.cfg
	$(INSTALL) -r requirements-dev.txt -e .
	@touch $@ $(VENV)/.runtime
