VENV := .venv
BIN := $(VENV)/bin
LOCAL_UV := .tools/bin/uv
UV := $(or $(shell command -v uv),$(LOCAL_UV))

export RASA_TELEMETRY_ENABLED := false
export TF_CPP_MIN_LOG_LEVEL := 3

.PHONY: setup chat test lint bench services

setup: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt | $(UV)
	@test -x $(BIN)/python || $(UV) venv --python 3.10 $(VENV) || { \
		echo "Rasa 3.6 needs Python 3.10, and none was found or could be downloaded." >&2; \
		echo "Install it, for example with 'pyenv install 3.10', and run this again." >&2; exit 1; }
	$(UV) pip install --python $(BIN)/python --constraints constraints.txt --editable '.[rasa,train,okt,report,dev]'
	@touch $@

$(LOCAL_UV):
	python3 -m pip install --quiet --target .tools uv || { \
		echo "Could not fetch uv with pip. Install uv or pip, and run this again." >&2; exit 1; }

chat: setup
	@$(BIN)/python -m components.chat

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

services:
	@bash .ci/install-services

test: lint services
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# `make bench DATA=DIR` reads people's own comments from the goemotions and kote corpora in DIR.
# With MODEL=DIR it times that model folder.
BENCH_OPTIONS := $(if $(DATA),--data '$(DATA)') $(if $(MODEL),--model '$(MODEL)')

bench: setup
	$(BIN)/python -m benchmarks.turn $(BENCH_OPTIONS)
	$(BIN)/python -m benchmarks.component $(BENCH_OPTIONS)
	$(BIN)/python -m benchmarks.rest $(BENCH_OPTIONS)
