ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
STUBS := .venv/stubs

# Passed through the environment, so that a path or a port stays text.
override BOARD := $(value BOARD)
override PORT := $(value PORT)
override FIRMWARE := $(value FIRMWARE)
export BOARD PORT FIRMWARE
flag = $(if $($2),--$1="$$$2")
# Windows has no touch.
TOUCH = $(BIN)/python -c "open('$@', 'w')"
INSTALL = $(BIN)/python -m pip install --quiet --no-deps
# Wheels only, since building a package would run tools that no lock names.
INSTALL_LOCK = $(INSTALL) --require-hashes --only-binary :all: --requirement
LOCK = $(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 \
	--generate-hashes --custom-compile-command "make lock"

.PHONY: play web test firmware-test lint setup lock flash bench soak reach screens golden proof search campaign

play: setup
	$(BIN)/thirdbeat play $(call flag,board,BOARD)

web: setup
	$(BIN)/thirdbeat web --out build/web --serve

test: setup
	$(BIN)/pytest -n auto --dist worksteal

firmware-test: setup
	@test -n "$$FIRMWARE" || { echo "give FIRMWARE=an .uf2 file"; exit 2; }
	$(BIN)/pytest tests/emulator tests/uf2/test_firmware.py

lint: setup $(STUBS)/circuitpython.ready $(STUBS)/micropython.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy core host_sim boards firmware/*.py
	PYTHONPATH=$(STUBS)/circuitpython $(BIN)/mypy --cache-dir .mypy_cache/circuitpython \
		firmware/circuitpython
	MYPYPATH=$(STUBS)/micropython $(BIN)/mypy --cache-dir .mypy_cache/micropython \
		--follow-imports=silent --custom-typeshed-dir $(STUBS)/micropython firmware/micropython
	MYPYPATH=$(STUBS)/micropython:firmware/browser/stubs $(BIN)/mypy --cache-dir .mypy_cache/browser \
		--follow-imports=silent --custom-typeshed-dir $(STUBS)/micropython firmware/browser/*.py

setup: .venv/ready

.venv/ready: pyproject.toml locks/dev.txt
	$(PYTHON) -m venv .venv
	$(INSTALL_LOCK) locks/dev.txt
	$(INSTALL) --no-build-isolation --editable .
	$(TOUCH)

$(STUBS)/%.ready: locks/%-stubs.txt .venv/ready
	$(INSTALL_LOCK) $< --upgrade --target $(STUBS)/$*
	$(TOUCH)

lock: setup
	$(LOCK) pyproject.toml --extra dev --output-file locks/dev.txt
	$(LOCK) --group circuitpython-stubs --no-deps --output-file locks/circuitpython-stubs.txt
	$(LOCK) --group micropython-stubs --output-file locks/micropython-stubs.txt
	$(LOCK) --group node --output-file host_sim/support/node_wheel.txt
	$(BIN)/python -m host_sim.support.conda_lock

flash: setup
	$(BIN)/thirdbeat flash $(call flag,board,BOARD) $(call flag,port,PORT)

bench: setup
	$(BIN)/thirdbeat bench $(call flag,port,PORT)

soak: setup
	$(BIN)/pytest tests/interpreters -k random --presses 100000

reach: setup
	$(BIN)/python -m tests.reach -n auto

screens: setup
	$(BIN)/python -m tests.screens.catalogue

golden: setup
	$(BIN)/python -m tests.screens.catalogue --accept

proof: setup
	$(BIN)/python -m host_sim.dive.prove $(DIVE)
	$(BIN)/python -m host_sim.descent_tables.check

search: setup
	$(BIN)/python -m host_sim.descent_tables.search

campaign: setup
	$(BIN)/python -m host_sim.bots.recording tests/scenes/survival/campaign.keys
	$(BIN)/python -m tests.scenes.survival.party
