import pytest
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.importer import TrainingDataImporter

from tests.bots import IMPORTER, KEYWORDS, LABELS, MEMOIZATION, RULES, Bot, train, write_project

FILES = {"name": "RasaFileImporter"}
BASIC = {"emotion": False, "emotions": False, "emotion_distress": False, "emotion_trend": False}
STORY = "[{story: afraid, steps: [intent: greet, slot_was_set: [emotion_has_fear: true], action: utter_happy]}]"
ARRANGEMENTS = {
    "alone": [IMPORTER],
    "after another": [FILES, IMPORTER],
    "before another": [IMPORTER, FILES],
    "by its full path": [{"name": "rasa_erc.plugin.importer.EmotionImporter"}],
    "beside one that does not load": [{"name": "nowhere.Importer"}, IMPORTER],
    "beside a multi-project importer": [{"name": "MultiProjectImporter"}, IMPORTER],
}


def load(folder, **project):
    write_project(folder, **project)
    paths = [str(folder / name) for name in ("config.yml", "domain.yml")]
    return TrainingDataImporter.load_from_config(*paths, [str(folder / "data"), str(folder / "tests")])


def influence(importer):
    """Whether each slot that is not Rasa's own influences the conversation."""
    added = [slot for slot in importer.get_domain().slots if slot.name != "session_started_metadata"]
    return {slot.name: slot.influence_conversation for slot in added}


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_the_project_is_loaded_once_and_gains_only_slots(tmp_path, name):
    domain = {"config": {"store_entities_as_slots": False}, "session_config": {"session_expiration_time": 7}}
    stock = load(tmp_path / "stock", importers=None, stories=STORY, domain=domain)
    ours = load(tmp_path / "ours", importers=ARRANGEMENTS[name], stories=STORY, domain=domain)

    assert influence(ours) == BASIC | {"emotion_has_fear": True}
    assert ours.get_stories().fingerprint() == stock.get_stories().fingerprint()
    assert ours.get_nlu_data().fingerprint() == stock.get_nlu_data().fingerprint()
    assert ours.get_config()["policies"] == stock.get_config()["policies"]
    for part in ("intents", "action_names_or_texts", "responses", "session_config", "store_entities_as_slots"):
        assert getattr(ours.get_domain(), part) == getattr(stock.get_domain(), part)


def test_policies_see_no_slot_that_no_story_names(tmp_path):
    domain = load(tmp_path).get_domain()
    assert domain.slot_states == []
    assert domain.as_dict()["slots"]["emotion"]["values"] == list(LABELS)


def test_slots_that_something_names_are_added(tmp_path):
    variation = {"condition": [{"type": "slot", "name": "emotion_has_joy", "value": True}], "text": "Lovely!"}
    trigger = {"when": {"emotion_has_anger": True, "emotion_confidence": {"at_least": 0.9}}, "action": "utter_happy"}
    importer = load(
        tmp_path,
        pipeline=[KEYWORDS, {"name": "rasa_erc.CrisisDetector"}],
        policies=[RULES, MEMOIZATION, {"name": "rasa_erc.EscalationPolicy", "triggers": [trigger]}],
        domain={"responses": {"utter_happy": [variation, {"text": "Good."}]}},
        rules="[{rule: low, condition: [slot_was_set: [emotion_distress: high]], steps: [intent: deny]}]",
    )
    added = dict.fromkeys(["crisis", "emotion_has_joy", "emotion_has_anger", "emotion_confidence"], False)
    assert influence(importer) == BASIC | added | {"emotion_distress": True}


@pytest.mark.parametrize("name", ["alone", "before another", "after another"])
def test_a_declared_slot_is_left_as_it_is(tmp_path, name):
    own = {"type": "categorical", "values": ["fear"], "initial_value": "fear", "mappings": [{"type": "custom"}]}
    importer = load(tmp_path, importers=ARRANGEMENTS[name], domain={"slots": {"emotion": own}})
    assert importer.get_domain().as_dict()["slots"]["emotion"] == own


def test_a_project_without_a_domain_gets_none(tmp_path):
    write_project(tmp_path)
    assert TrainingDataImporter.load_from_config(str(tmp_path / "config.yml")).get_domain().is_empty()


def test_a_bot_trains_beside_another_importer(tmp_path):
    bot = Bot(train(write_project(tmp_path, importers=[FILES, IMPORTER], stories=STORY)))
    assert bot.chat().run("hi <sadness fear>") + bot.chat().run("hi <sadness>") == ["utter_happy", "utter_greet"]


def test_an_empty_section_is_still_filled_in_beside_another_importer(tmp_path):
    policies = load(tmp_path, importers=[FILES, IMPORTER], policies=None).get_config()["policies"]
    assert {"name": "RulePolicy"} in policies

    write_project(tmp_path, importers=[IMPORTER, FILES], policies=None)
    with (tmp_path / "config.yml").open("a") as config:
        config.write("policies:\n")
    with pytest.raises(InvalidConfigException, match="EmotionImporter last"):
        train(tmp_path)
