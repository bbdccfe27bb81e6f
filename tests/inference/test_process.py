"""What loading a model does to the process around it."""

import os
import subprocess
import sys

import pytest

FORK = """
import gc, os, signal, sys
from rasa_erc import Recognizer
model = Recognizer.load(threads=2)
model.conversation().add("user", "hello there " * 30)
if os.fork() == 0:
    signal.alarm(60)
    print(model.conversation().add("user", "I am so sad " * 30).label)
    if sys.argv[1] == "freed":
        del model
        gc.collect()
    sys.exit()
print(os.wait()[1])
"""
AT_IMPORT = """
import os, sys
def note(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))
sys.addaudithook(note)
import rasa_erc.inference
"""


@pytest.mark.parametrize("model", ["kept", "freed"])
def test_a_forked_child_reads_and_exits(model):
    assert subprocess.check_output([sys.executable, "-c", FORK, model], text=True).split() == ["sadness", "0"]


@pytest.mark.parametrize(("given", "seen"), [({}, "1"), ({"ORT_DISABLE_TELEMETRY": "true"}, "true")])
def test_telemetry_is_off_before_the_runtime_loads_and_the_users_setting_stays(given, seen):
    env = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"} | given
    assert subprocess.check_output([sys.executable, "-c", AT_IMPORT], text=True, env=env).split() == [seen]
