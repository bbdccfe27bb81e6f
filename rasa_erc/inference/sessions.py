"""ONNX Runtime sessions, set up to share a process with a bot."""

import ctypes
import os
from weakref import WeakSet

import onnxruntime

_with_workers: WeakSet[onnxruntime.InferenceSession] = WeakSet()


def open_session(graph: bytes, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Workers that keep spinning after a turn would take the cores from Rasa's TensorFlow.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    if threads > 1:
        _with_workers.add(session)
    return session


def _keep_for_good() -> None:
    """A forked child has none of a session's workers. It can run the session, but freeing it would wait for them."""
    for session in _with_workers:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_keep_for_good)
