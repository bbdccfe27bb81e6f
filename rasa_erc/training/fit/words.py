"""The vocabulary and first word vectors of the small encoders."""

from collections import Counter
from collections.abc import Container, Iterable
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from torch import Tensor

from rasa_erc.corpora.public.layout import expecting
from rasa_erc.errors import InputError
from rasa_erc.nn.word_encoder import PADDING
from rasa_erc.text.files import read_lines

SPECIAL_WORDS = ("[PAD]", "[UNK]", "[START]")  # padding is word 0; with [START], no text is empty
MIN_COUNT = 2  # rarer words are unknown, so that training meets unknown words too
COMMON_WORDS = 20_000  # GloVe files start with their commonest words, which serve for those that training lacks
LEARNT_SIZE = 128
LEARNT_SPREAD = 0.3


def word_tokenizer(texts: Iterable[str], glove: Path | None, limit: int | None) -> tuple[Tokenizer, dict[str, Tensor]]:
    """A tokenizer of these texts' words, the commonest first, and the vectors that the GloVe file has for them."""
    lower, split = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    counts = Counter(word for text in texts for word, _ in split.pre_tokenize_str(lower.normalize_str(text)))
    known = {} if glove is None else read_glove(glove, counts)
    seen = (word for word, count in counts.most_common() if count >= MIN_COUNT or word in known)
    words = [*SPECIAL_WORDS, *list(dict.fromkeys([*seen, *known]))[:limit]]
    tokenizer = Tokenizer(models.WordLevel({word: index for index, word in enumerate(words)}, unk_token=words[1]))
    tokenizer.normalizer, tokenizer.pre_tokenizer = lower, split
    tokenizer.post_processor = processors.TemplateProcessing(f"{words[2]} $A", special_tokens=[(words[2], 2)])
    return tokenizer, known


def first_vectors(tokenizer: Tokenizer, known: dict[str, Tensor]) -> Tensor:
    """(words, size): the known vectors, and random ones for the other words."""
    size = next(map(len, known.values()), LEARNT_SIZE)
    vectors = torch.randn(tokenizer.get_vocab_size(), size) * LEARNT_SPREAD
    for word, index in tokenizer.get_vocab().items():
        if word in known:
            vectors[index] = known[word]
    vectors[PADDING] = 0
    return vectors


def read_glove(path: Path, wanted: Container[str]) -> dict[str, Tensor]:
    """The wanted words and the commonest ones, in lower case. The count that starts a fastText file is passed over."""
    vectors: dict[str, Tensor] = {}
    size = 0
    for number, line in enumerate(read_lines(path), start=1):
        size = size or (0 if line.rstrip().count(" ") < 2 else line.rstrip().count(" "))
        word = line.partition(" ")[0].lower()
        if size and line.strip() and word not in vectors and (number <= COMMON_WORDS or word in wanted):
            with expecting(f"{path}, row {number}", f"a word and {size} numbers, with spaces between them"):
                cells = line.rstrip().split(" ")
                vector = torch.tensor([float(cell) for cell in cells[1:][-size:]])
                if len(vector) < size:
                    raise ValueError(len(vector))
            if len(cells) == size + 1:  # a few of GloVe's words have spaces in them, which ours never do
                vectors[word] = vector
    if not vectors:
        raise InputError(f"{path}: found no word vectors. Each row should be a word and its numbers.")
    return vectors
