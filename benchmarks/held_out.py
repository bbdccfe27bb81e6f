"""The test split of the project's own dialogues, which the bundled model has not seen."""

from benchmarks.messages import RECIPES
from rasa_erc.conversation import Dialogue
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.training.data.sources import split_by_scenario
from rasa_erc.training.recipe import load_recipe


def held_out(source: str, pattern: str = "*") -> list[Dialogue]:
    share = load_recipe(RECIPES / "bundled.yml").sources[source].held_out
    paths = sorted((RECIPES / source).glob(f"{pattern}.jsonl"))
    return split_by_scenario([dialogue for path in paths for dialogue in read_dialogues(path)], share)["test"]
