PYTHON ?= python3
BIN := .venv/bin

# Passed through the environment, so that a path or a port stays text.
export BOARD PORT

.PHONY: play test lint setup flash bench screens golden proof

play: setup
	$(BIN)/thirdbeat play $${BOARD:+--board="$$BOARD"}

test: setup
	$(BIN)/pytest -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy core host_sim boards

setup: .venv/ready

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

flash: setup
	$(BIN)/thirdbeat flash $${BOARD:+--board="$$BOARD"} $${PORT:+--port="$$PORT"}

bench: setup
	$(BIN)/thirdbeat bench $${PORT:+--port="$$PORT"}

screens: setup
	$(BIN)/python -m tests.screens.catalogue

golden: setup
	$(BIN)/python -m tests.screens.catalogue --accept

proof: setup
	$(BIN)/python -m host_sim.dive.prove
