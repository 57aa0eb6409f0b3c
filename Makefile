PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test soak bench lint browsers pictures messages clean

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/build-ready
	$(BIN)/sweeper serve $(ARGS)

test: lint browsers
	$(BIN)/pytest $(ARGS)

# The random tests at full length. Pick a part with ARGS, as in: make soak ARGS="-k killed"
soak: browsers
	SOAK=1 $(BIN)/pytest -s tests/browser/test_kills.py tests/browser/test_monkey.py $(ARGS)

# Name suites with ARGS, as in: make bench ARGS="start size"
bench: browsers
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tools.workflows

browsers: .venv/dev-ready
	$(BIN)/python -m tools.browsers

# Redraws the committed pictures: the app's icons and the screenshots.
pictures: browsers
	$(BIN)/python -m tools.icons
	$(BIN)/python -m tools.screenshots

# Adds new messages to the catalogues in game/locale, and drops those no longer used.
messages: .venv/dev-ready
	$(BIN)/python -m tools.messages

clean:
	rm -rf .venv node_modules build dist

.venv/build-ready: pyproject.toml requirements-build.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-build.txt -e .
	touch $@

.venv/dev-ready: .venv/build-ready requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
