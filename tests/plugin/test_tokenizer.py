import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import psutil
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from rasa.core.agent import Agent
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.model_training import train_nlu
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_erc import KoreanTokenizer
from tests.servers import needs_java, rasa_server, redis_server


def make(storage=None, **options):
    return KoreanTokenizer.create({**KoreanTokenizer.get_default_config(), **options}, storage, Resource("ko"), None)


def tokens(tokenizer, text):
    return tokenizer.tokenize(Message({"text": text}), "text")


def words(tokenizer, text):
    return " ".join(token.text for token in tokens(tokenizer, text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("오늘 3시에 예약 해줘", "오늘 3 시 에 예약 해줘"),
        ("서울에서 부산까지요!", "서울 에서 부산 까지 요"),
        ("선생님들한테도", "선생 님 들 한테 도"),
        ("김철수입니다.", "김철수 입니다"),
        ("iPhone을 10:30에 a@b.kr로", "iPhone 을 10:30 에 a@b.kr 로"),
        ("(서울)에서,부산 -5도", "서울 에서 부산 -5 도"),
        ("힘들어ㅠㅠ😢 so tired", "힘들어 ㅠㅠ so tired"),
        ("ㅋㅋ", "ㅋㅋ"),
        (":)", ":)"),
        ("", ""),
    ],
)
def test_tokens(text, expected):
    assert words(make(), text) == expected


@given(st.text(st.characters(max_codepoint=0x24F) | st.sampled_from(" 😢.'1")))
def test_other_text_is_tokenized_as_by_rasa(text):
    assert tokens(make(), text) == tokens(WhitespaceTokenizer(WhitespaceTokenizer.get_default_config()), text)


@pytest.mark.parametrize("okt", [False, pytest.param(True, marks=needs_java)])
@given(
    parts=st.lists(
        st.sampled_from([*"서울은ㅋㅠ a1.,(😢\n\x00\ud83dᄏ", "에서", unicodedata.normalize("NFD", "부산")]), min_size=1
    )
)
def test_offsets_point_at_the_text_and_lose_no_hangul(okt, parts):
    text = "".join(parts)
    found = tokens(make(okt=okt), text)
    assert [token.text for token in found] == [unicodedata.normalize("NFC", text[t.start : t.end]) for t in found]
    assert all(first.end <= second.start for first, second in pairwise(found))
    assert "".join(token.text for token in found).count("부산") == unicodedata.normalize("NFC", text).count("부산")


def test_learns_the_entity_edges_that_particles_do_not_explain(tmp_path):
    storage = LocalModelStorage(tmp_path)
    tokenizer = make(storage)
    assert words(tokenizer, "부산출발 대구출발 부산행") == "부산출발 대구출발 부산행"
    example = Message.build("부산출발 기차", "book", [{"entity": "city", "value": "부산", "start": 0, "end": 2}])
    resource = tokenizer.train(TrainingData([example]))
    loaded = KoreanTokenizer.load(KoreanTokenizer.get_default_config(), storage, resource, None)
    assert words(loaded, "부산출발 대구출발 부산행") == "부산 출발 대구 출발 부산 행"


@pytest.mark.parametrize(
    ("options", "message"), [({"otk": True}, "unknown key `otk`"), ({"okt": "no"}, "true or false")]
)
def test_bad_options(options, message):
    with pytest.raises(InvalidConfigException, match=message):
        make(**options)


CITIES = ["서울", "부산", "대전", "광주", "인천", "제주도", "수원", "Busan"]
EXAMPLES = {
    "book": ["{}에서 출발하는 기차 예약해줘", "{}까지 가는 표 주세요", "{}행 기차표 예매할래요", "book a train to {}"],
    "weather": ["{}의 날씨 알려줘", "오늘 {}에 비 와요?", "내일 {} 날씨는 어때", "weather in {} please"],
    "greet": ["안녕하세요", "안녕", "반가워요", "안녕하세요 반갑습니다", "hello", "hi there"],
}
UNSEEN = [
    ("강릉에서 출발하는 표 예약해줘", "book", ["강릉"]),
    ("대구행 기차 예매할래요", "book", ["대구"]),
    ("제주도까지 가는 기차표 주세요", "book", ["제주도"]),
    ("내일 춘천의 날씨 알려줘", "weather", ["춘천"]),
    ("Busan에 비 와요?", "weather", ["Busan"]),
    ("안녕 반갑습니다", "greet", []),
]


def train(folder, *, okt):
    nlu = []
    for intent, templates in EXAMPLES.items():
        texts = dict.fromkeys(template.format(f"[{city}](city)") for template in templates for city in CITIES)
        nlu.append({"intent": intent, "examples": "".join(f"- {text}\n" for text in texts)})
    diet = {"epochs": 15, "random_seed": 1, "number_of_transformer_layers": 0, "learning_rate": 0.04, "batch_size": 128}
    pipeline = [
        {"name": "rasa_erc.KoreanTokenizer", "okt": okt},
        {"name": "CountVectorsFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer", "features": [["prefix2"], ["BOS", "prefix2"], ["prefix2"]]},
        {"name": "DIETClassifier", "constrain_similarities": True, "run_eagerly": True, **diet},
    ]
    (folder / "nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": nlu}, allow_unicode=True), "utf-8")
    config = {"recipe": "default.v1", "assistant_id": "test", "language": "ko", "pipeline": pipeline}
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return train_nlu("config.yml", "nlu.yml", str(folder))


def understood(parsed):
    return parsed["text"], parsed["intent"]["name"], [entity["value"] for entity in parsed["entities"]]


@pytest.mark.filterwarnings("error:Misaligned entity")
def test_diet_learns_korean_intents_and_entities(tmp_path):
    agent = Agent.load(train(tmp_path, okt=False))
    assert [understood(asyncio.run(agent.parse_message(text))) for text, _, _ in UNSEEN] == UNSEEN


@pytest.mark.filterwarnings("error:Misaligned entity")
@needs_java
def test_diet_learns_with_okt_and_two_workers_serve_it_until_sigterm(tmp_path):
    with (
        redis_server(tmp_path) as redis,
        rasa_server(train(tmp_path, okt=True), tmp_path, workers=2, redis=redis) as rasa,
    ):
        with ThreadPoolExecutor(6) as pool:
            parsed = pool.map(lambda case: rasa.request("/model/parse", {"text": case[0]}), UNSEEN * 3)
            assert list(map(understood, parsed)) == UNSEEN * 3
        assert (
            rasa.say("someone", "부산까지가는표주세요" * 100) == []
        )  # through the lock store; the model has no replies

        descendants = psutil.Process(rasa.process.pid).children(recursive=True)
        okt = [process for process in descendants if process.cmdline()[-1].endswith("okt_worker.py")]
        assert len({process.ppid() for process in okt}) == 2
        assert rasa.terminate() == 0
        _, alive = psutil.wait_procs(descendants, timeout=5)
        assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
