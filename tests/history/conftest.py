from tests.histories import history, postgres, url  # noqa: F401
