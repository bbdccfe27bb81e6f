"""What a user could run instead. Their output layers are untrained, which does not change their speed."""

import os
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import logging, pipeline

from rasa_erc.inference.interpreter import softmax
from rasa_erc.inference.sessions import open_session
from rasa_erc.korean.normaliser import Normaliser, load_dictionary

os.environ["TOKENIZERS_PARALLELISM"] = "false"
logging.set_verbosity_error()
logging.disable_progress_bar()

Reader = Callable[[str], object]
SMALL = "distilbert/distilroberta-base"


@cache
def classifier(name: str, attention: str = "sdpa") -> Any:
    options = {"num_labels": 7, "attn_implementation": attention}
    return pipeline("text-classification", model=name, model_kwargs=options, device="cpu", top_k=None, truncation=True)


@cache
def _int8_graph() -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "peer.onnx")
        model = classifier(SMALL, "eager").model
        example = (torch.tensor([[0, 100, 200, 2]]),)
        torch.onnx.export(model, example, path, input_names=["ids"], dynamic_axes={"ids": {1: "tokens"}}, dynamo=False)
        quantize_dynamic(path, path)
        return path.read_bytes()


def int8_onnx(threads: int) -> Reader:
    """The same model with no pipeline around it: tokenizer, one session and a softmax."""
    session, tokenizer = open_session(_int8_graph(), threads), classifier(SMALL).tokenizer.backend_tokenizer
    return lambda text: softmax(session.run(None, {"ids": np.array([tokenizer.encode(text).ids])})[0], 1.0)


def rereading(earlier: list[str]) -> Reader:
    """roberta-base with the eight turns before in its input, as the most accurate live models have."""
    model, recent = classifier("FacebookAI/roberta-base"), deque(earlier, maxlen=9)

    def read(text: str) -> object:
        recent.append(text)
        return model(" </s> ".join(recent))

    return read


def okt_and_bert() -> Reader:
    """The IER paper's stack. Multilingual BERT stands in for KoBERT, which has the same layers."""
    model = classifier("google-bert/bert-base-multilingual-cased")
    normalise = Normaliser(dictionary=load_dictionary(), okt=True)
    return lambda text: model(normalise(text))
