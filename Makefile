PYTHON ?= python3
BIN := .venv/bin
ON_EVERY_CORE := --numprocesses=auto --maxprocesses=8 --dist=worksteal

.PHONY: run test check site soak bench lint lint-python lint-javascript programs browsers pictures messages clean

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/build-ready
	$(BIN)/sweeper serve $(ARGS)

# With ARGS, only that run of pytest: make test ARGS="tests/rules"
test:
	$(MAKE) -j3 browsers site lint
	$(BIN)/pytest $(or $(ARGS),$(ON_EVERY_CORE) --durations=10)

# What to run before each commit. It needs no browser.
check:
	$(MAKE) -j2 lint-python lint-javascript site
	$(BIN)/pytest $(ON_EVERY_CORE) -m "not slow" --ignore tests/browser --ignore tests/engines \
		--ignore tests/sweeper/test_install.py

# Fetches and compiles what a build needs, so that the test processes do not all try to.
site: .venv/build-ready
	$(BIN)/sweeper build build/site

# The random tests at full length. Pick a part with ARGS, as in: make soak ARGS="-k killed"
soak: browsers
	SOAK=1 $(BIN)/pytest -s tests/browser/test_kills.py tests/browser/test_monkey.py $(ARGS)

# Name suites with ARGS, as in: make bench ARGS="start size"
bench: browsers
	$(BIN)/python -m benchmarks $(ARGS)

lint: lint-python lint-javascript programs
	$(BIN)/python -m tools.workflows

lint-python: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Building the site installs ESLint and TypeScript.
lint-javascript: site
	$(BIN)/python -m tools.lint_javascript

# Needs no virtual environment, so it can run while pip does.
programs:
	$(PYTHON) -c "from tools import browsers; browsers.install()"

browsers: programs .venv/dev-ready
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
