import pytest

from rasa_erc.errors import ErcError
from rasa_erc.history import History
from rasa_erc.history.location import VARIABLE, configured_url, describe, parse_url
from tests.postgres import PASSWORD


def test_the_environment_comes_first_then_the_config_then_the_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert configured_url("other.db").database == str(tmp_path / "history.db")
    assert configured_url("off") is None
    monkeypatch.setenv(VARIABLE, "off")
    assert configured_url("other.db") is None
    monkeypatch.delenv(VARIABLE)
    assert configured_url().database == str(tmp_path / "emotions.db")
    (tmp_path / "config.yml").write_text("pipeline:\n- {name: rasa_erc.EmotionClassifier, history: 'sqlite:///a/b.db'}")
    assert History.open(create=True).database.file == tmp_path / "a" / "b.db"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mysql://me:hunter2@127.0.0.1/db", "not mysql"),
        ("postgresql:/me:hunter2@127.0.0.1/db", "cannot be read"),
        ("postgresql://me:x@hunter2@127.0.0.1/db", "%40"),
        ("postgresql://me:hunter2/db", "cannot be read"),
        ("host=127.0.0.1 password=hunter2", "cannot be read"),
        ("no", "cannot be read"),
        ("sqlite://emotions.db", "three slashes"),
        ("sqlite:///:memory:", "needs a file"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(text, cause):
    with pytest.raises(ErcError, match=cause) as caught:
        parse_url(text)
    assert "hunter2" not in str(caught.value)


def test_no_password_is_shown(postgres):
    assert (
        describe(parse_url("postgres://me:hunter2@127.0.0.1/db?password=hunter2")) == "postgresql://me:***@127.0.0.1/db"
    )
    with pytest.raises(ErcError, match="password authentication failed") as caught:
        History.open(postgres.url.replace(PASSWORD, "hunter2"))
    assert "hunter2" not in str(caught.value)
