"""Loads a pretrained encoder and its tokenizer, from the Hugging Face hub or a folder."""

from collections.abc import Iterator
from contextlib import contextmanager

from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers import logging as transformers_logging
from transformers.utils import cached_file

from rasa_erc.errors import InputError
from rasa_erc.nn.encoder import TransformerEncoder


def load_encoder(name: str) -> TransformerEncoder:
    with _loading(name):
        # On short texts the plain attention trains faster than the fused one, and exports to a smaller graph.
        return TransformerEncoder(AutoModel.from_pretrained(name, attn_implementation="eager", dtype="float32"))


def count_layers(name: str) -> int:
    with _loading(name):
        return AutoConfig.from_pretrained(name).num_hidden_layers


def load_tokenizer(name: str) -> Tokenizer:
    with _loading(name):
        config = AutoConfig.from_pretrained(name)
        if config.model_type == "bert" and (pieces := _find_pieces(name)):
            return kobert_tokenizer(pieces)
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    if config.is_encoder_decoder or not tokenizer.encode("").ids:
        raise InputError(f"{name} is a model that writes text. Use an encoder, such as BERT, RoBERTa or ELECTRA.")
    return tokenizer


def kobert_tokenizer(path: str) -> Tokenizer:
    """KoBERT is a BERT with a SentencePiece vocabulary, for which transformers has no tokenizer of the right kind.

    XLNet's, on which its makers build, puts [CLS] last, pads with token type 3 and takes Hangul apart. The vocabulary
    holds ㅋ and ㅠ only in their NFKC forms. Token types need no care, because the encoder is given none.
    """
    pieces = SentencePieceProcessor(model_file=path)
    vocabulary = [(pieces.id_to_piece(index), pieces.get_score(index)) for index in range(len(pieces))]
    tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=pieces.unk_id()))
    tokenizer.normalizer = normalizers.NFKC()
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    marks = [(mark, pieces.piece_to_id(mark)) for mark in ("[CLS]", "[SEP]")]
    if any(index == pieces.unk_id() for _, index in marks):
        raise ValueError("its SentencePiece vocabulary lacks [CLS] or [SEP]")
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", special_tokens=marks)
    return tokenizer


def _find_pieces(name: str) -> str | None:
    try:
        return cached_file(name, "spiece.model")
    except OSError:
        return None


@contextmanager
def _loading(name: str) -> Iterator[None]:
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot load the encoder {name}. It must be a model on the Hugging Face hub, or a folder that holds "
            f"one. Cause: {error}"
        ) from error
