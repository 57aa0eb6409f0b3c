PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-in-browsers test-the-rest site soak bench lint browsers pictures messages clean

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/build-ready
	$(BIN)/sweeper serve $(ARGS)

# Two lanes, side by side. With ARGS, only that run of pytest: make test ARGS="tests/rules"
test: .venv/dev-ready
ifdef ARGS
	$(MAKE) lint browsers
	$(BIN)/pytest $(ARGS)
else
	$(MAKE) -j2 browsers site
	$(MAKE) -j2 test-in-browsers test-the-rest
endif

test-in-browsers: .venv/dev-ready
	$(BIN)/pytest tests/browser tests/engines

test-the-rest: lint
	nice $(BIN)/pytest --ignore tests/browser --ignore tests/engines

# Fetches and compiles what a build needs, so that the two lanes do not both try to.
site: .venv/build-ready
	$(BIN)/sweeper build build/site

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
