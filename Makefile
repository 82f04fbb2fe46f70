PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
SELECTION ?= not slow and not browser and not kcat

# The tests start many processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-fast lint generate parity simulate faults test-slow incidents bench \
	test-containers test-chart

demo: $(INSTALLED)
	$(BIN)/rolltape demo

# The servers are fetched first, so that no test's time limit has to cover a download.
test: $(INSTALLED)
	$(BIN)/rolltape sandbox --install-only
	$(BIN)/pytest --numprocesses 4 --dist loadgroup -m '$(SELECTION)' $(PYTEST_FLAGS)

test-fast: $(INSTALLED)
	TEST_EVERY_NTH_CASE=4 $(BIN)/pytest --numprocesses auto --dist loadgroup \
		-m 'not server and not slow' $(PYTEST_FLAGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Whatever is made from the code: after a change to a rule, a flag or a public record.
generate: $(INSTALLED)
	$(BIN)/python -m tests.docs.reference
	$(BIN)/python -m tests.simulation --rewrite
	$(BIN)/python -m tests.consuming.contract schemas
	$(BIN)/python -m tests.tapes.make_example --refold
	$(BIN)/python -m tests.tapes.make_sandbox_tape

# The long runs. `make test` holds a short form of each.
simulate: $(INSTALLED)
	$(BIN)/python -m tests.simulation --seeds 10000

parity: $(INSTALLED)
	$(BIN)/python -m tests.parity --sequences 200

faults: $(INSTALLED)
	$(BIN)/python -m tests.faults.campaign

test-slow: $(INSTALLED)
	$(BIN)/pytest -m slow -o python_files='test_*.py extra_*.py' $(PYTEST_FLAGS)

# It stages failures with real containers, on the cluster that KUBECONFIG names.
incidents: $(INSTALLED)
	$(BIN)/pytest tests/incidents/*on_a_cluster.py $(PYTEST_FLAGS)

# It needs a Docker engine on this machine.
test-containers: $(INSTALLED)
	$(BIN)/pytest tests/deploy/on_an_engine.py -rs $(PYTEST_FLAGS)

# It runs the image that CHART_IMAGE names, on the cluster that KUBECONFIG names.
test-chart: $(INSTALLED)
	$(BIN)/pytest tests/deploy/on_a_cluster.py $(PYTEST_FLAGS)

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
