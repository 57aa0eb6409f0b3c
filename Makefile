PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint browsers pictures clean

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

clean:
	rm -rf .venv node_modules build dist

.venv/build-ready: pyproject.toml requirements-build.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-build.txt -e .
	touch $@

.venv/dev-ready: .venv/build-ready requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
