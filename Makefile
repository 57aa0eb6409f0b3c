PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint browsers pictures messages clean

# Pass flags with ARGS, as in: make run ARGS="--port 9000"
run: .venv/build-ready
	$(BIN)/sweeper serve $(ARGS)

test: lint browsers
	$(BIN)/pytest $(ARGS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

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
