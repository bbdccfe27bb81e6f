"""Serving a model folder on ONNX Runtime, without torch or Rasa."""
