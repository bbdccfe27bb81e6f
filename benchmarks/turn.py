"""A whole turn through `Recognizer` and `rasa-erc predict`, beside its peers. Run as `python -m benchmarks.turn`."""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from benchmarks import peers
from benchmarks.messages import load_messages
from rasa_erc.inference.recognizer import Recognizer

BLOCK = 10  # readers take turns in blocks, so that a change in the machine's load falls on all of them
SLOW_SHARE = 4  # the slowest peers read one block in this many
FILE_TURNS = 50_000


def compare(title: str, readers: Mapping[str, peers.Reader], slow: Sequence[str], texts: Sequence[str]) -> None:
    times: dict[str, list[float]] = {name: [] for name in readers}
    for name, read in readers.items():
        read(f"warming up {name}")
    for block, start in enumerate(range(0, len(texts), BLOCK)):
        for name, read in readers.items():
            for text in texts[start : start + BLOCK] if name not in slow or block % SLOW_SHARE == 0 else ():
                begin = time.perf_counter()
                read(text)
                times[name].append(1000 * (time.perf_counter() - begin))
    print(f"\n{title}; median {np.median([len(text) for text in texts]):.0f} characters")
    ours = np.percentile(times["rasa-erc"], [50, 99])
    for name, values in times.items():
        found = np.percentile(values, [50, 99])
        ratio = found / ours
        print(
            f"  {name:28} p50 {found[0]:7.2f} ms {ratio[0]:6.1f}x   p99 {found[1]:7.2f} ms {ratio[1]:6.1f}x", flush=True
        )


def single_turns(messages: Mapping[str, list[str]], model: Path | None, threads: int, count: int) -> None:
    torch.set_num_threads(threads)
    recognizer = Recognizer.load(model, threads=threads)
    for language, texts in messages.items():
        long = [" ".join(texts[start : start + 5]) for start in range(count, 2 * count, 5)]
        for kind, sample in {"typical": texts[:count], "long": long}.items():
            readers: dict[str, peers.Reader] = {
                "rasa-erc": partial(recognizer.conversation().add, "user"),
                "transformers pipeline": peers.classifier(peers.SMALL),
                "int8 ONNX": peers.int8_onnx(threads),
            }
            if language == "English":
                readers["roberta-base, 8 past turns"] = peers.rereading(sample[-8:])
            else:
                readers["Okt and BERT-base"] = peers.okt_and_bert()
            compare(f"{language}, {kind}, {threads} thread(s)", readers, list(readers)[3:], sample)


def whole_file(texts: Sequence[str], model: Path | None) -> None:
    """The texts come round again only after the cache has forgotten them."""
    torch.set_num_threads(1)
    turns = [{"speaker": "ab"[index % 2], "text": text} for index, text in enumerate(islice(cycle(texts), FILE_TURNS))]
    lines = [json.dumps({"id": str(start), "turns": turns[start : start + 10]}) for start in range(0, FILE_TURNS, 10)]
    with TemporaryDirectory() as folder:
        path = Path(folder, "turns.jsonl")
        path.write_text("\n".join(lines))
        command = [str(Path(sys.executable).with_name("rasa-erc")), "predict", str(path)]
        begin = time.perf_counter()
        subprocess.run([*command, *(["--model", str(model)] if model else [])], stdout=subprocess.DEVNULL, check=True)
        ours = FILE_TURNS / (time.perf_counter() - begin)
    sample = list(texts[:960])
    print(f"\nrasa-erc predict, {FILE_TURNS:,} English turns, start-up included: {ours:.0f} turns/s")
    for title, ordered in {"in file order": sample, "sorted by length": sorted(sample, key=len)}.items():
        begin = time.perf_counter()
        peers.classifier(peers.SMALL)(ordered, batch_size=32)
        theirs = len(sample) / (time.perf_counter() - begin)
        print(f"  pipeline on {len(sample)} of them, batches of 32, {title}: {theirs:.0f} turns/s {ours / theirs:.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with the goemotions and kote corpora")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--messages", type=int, default=200)
    arguments = parser.parse_args()
    messages = load_messages(arguments.data)
    for threads in (1, 2):
        single_turns(messages, arguments.model, threads, arguments.messages)
    whole_file(messages["English"], arguments.model)


if __name__ == "__main__":
    main()
