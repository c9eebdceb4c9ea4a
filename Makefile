PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test check bench pictures

demo: .venv/ready
	$(BIN)/delvebook demo

quick: .venv/ready
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not server"

# The tests start hundreds of servers, and each would otherwise compile the source for itself.
# The pages' tests are slow and stand together, so idle workers take them from a busy one.
test: .venv/ready
	$(BIN)/python -m compileall -q api domain infra projections
	$(BIN)/pytest -n 3 --dist worksteal

check: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/ready
	$(BIN)/python -m tests.benchmarks

pictures: .venv/ready
	$(BIN)/python -m tests.pictures

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
