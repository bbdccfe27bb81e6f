"""Which dialogues an epoch sees, and in which batches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from rasa_erc.conversation import BOT, Dialogue, Turn
from rasa_erc.corpora.labels import has_target, labels_in, present
from rasa_erc.korean.characters import SYLLABLES
from rasa_erc.training.data.noise import VariedTurn, bury, remix, retype
from rasa_erc.training.data.sources import Splits
from rasa_erc.training.recipe import Recipe, Stage

Batch = list[tuple[Turn, ...]]

SHORTEST_FILLER = 20  # characters; shorter calm messages are answers, not sentences


def epoch_batches(recipe: Recipe, stage: Stage, sources: Mapping[str, Splits], epoch: int) -> list[Batch]:
    """The same for the same seed, which lets a run resume in mid-epoch."""
    random = Random(f"{recipe.seed_of(stage)} {stage.name} {epoch}")
    chosen: list[Dialogue] = []
    for name, amount in stage.mix.items():
        dialogues = sources[name]["train"]
        if stage.distil_to is None:  # without a teacher, unlabelled text teaches nothing
            dialogues = [dialogue for dialogue in dialogues if any(map(has_target, dialogue.turns))]
        count = len(dialogues) if amount == "all" else amount
        chosen += (_sample_evenly if recipe.sources[name].balance else _sample)(dialogues, count, random)
    if not stage.context:  # batches of turns from many dialogues
        turns_apart = (turn for dialogue in chosen for turn in dialogue.turns)
        chosen = [Dialogue("", (turn,)) for turn in turns_apart if stage.distil_to or has_target(turn)]
        if stage.per_label is not None:
            chosen = _sample_evenly(chosen, stage.per_label * len(labels_in(chosen)), random)
    random.shuffle(chosen)

    openings = [dialogue.turns[0] for dialogue in chosen if dialogue.turns[0].speaker == BOT] if stage.greet else []
    # English goes with English, and Korean with Korean.
    said: dict[bool, list[str]] = defaultdict(list)
    calm: dict[bool, list[str]] = defaultdict(list)
    for turn in (turn for dialogue in chosen for turn in dialogue.turns):
        said[_is_korean(turn)].append(turn.text)
        if turn.speaker != BOT and {turn.label, *turn.accepted} == {recipe.neutral} and turn.signals == ():
            calm[_is_korean(turn)] += [turn.text] * (len(turn.text) > SHORTEST_FILLER)

    def vary(turn: Turn, *, is_alone: bool) -> Turn:
        if stage.remix and turn.speaker != BOT and random.random() < stage.remix:
            return Turn(turn.speaker, remix(turn.text, random.choice(said[_is_korean(turn)]), random))
        text = turn.text
        if stage.bury and is_alone and calm[_is_korean(turn)] and random.random() < stage.bury:
            text = bury(text, calm[_is_korean(turn)], random)
        if random.random() < stage.noise:
            text = retype(text, random)
        return VariedTurn.of(turn, text) if stage.student else replace(turn, text=text)

    chained: Batch = []
    for dialogue in chosen:
        turns = dialogue.turns
        if openings and turns[0].speaker != BOT and random.random() < stage.greet:
            turns = (random.choice(openings), *turns)
        turns = tuple(vary(turn, is_alone=len(dialogue.turns) == 1) for turn in turns)
        if chained and random.random() < stage.chain:
            chained[-1] += turns
        else:
            chained.append(turns)
    if not recipe.is_cached(stage):
        return into_batches(chained, stage.batch_turns)
    # With no encoder to run, padding would be most of the work, so dialogues of like length share a batch.
    batches = into_batches(sorted(chained, key=len), stage.batch_turns)
    return random.sample(batches, len(batches))


def into_batches(dialogues: Iterable[tuple[Turn, ...]], batch_turns: int) -> list[Batch]:
    batches: list[Batch] = []
    turns = batch_turns
    for dialogue in dialogues:
        if turns >= batch_turns:
            batches.append([])
            turns = 0
        batches[-1].append(dialogue)
        turns += len(dialogue)
    return batches


def flatten(batch: Batch) -> list[Turn]:
    return [turn for turns in batch for turn in turns]


def _is_korean(turn: Turn) -> bool:
    return bool(SYLLABLES.search(turn.text))


def _sample(dialogues: Sequence[Dialogue], count: int, random: Random) -> list[Dialogue]:
    """Repeats a dialogue only when all the others have been taken."""
    if not dialogues:
        return []
    rounds, rest = divmod(count, len(dialogues))
    return [*dialogues] * rounds + random.sample(dialogues, rest)


def _sample_evenly(dialogues: Sequence[Dialogue], count: int, random: Random) -> list[Dialogue]:
    by_label: dict[str | None, list[Dialogue]] = defaultdict(list)
    for dialogue in dialogues:
        for label in present(dialogue.turns[0]) or [None]:
            by_label[label].append(dialogue)
    return [dialogue for group in by_label.values() for dialogue in _sample(group, count // len(by_label), random)]
