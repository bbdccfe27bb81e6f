import pytest

from tests.histories import history, postgres, url  # noqa: F401


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """A trained bot that answers everything."""
    from tests.traffic import train_bot  # imports Rasa, which most of these tests do without

    return train_bot(tmp_path_factory.mktemp("bot"))
