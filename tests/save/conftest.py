import pytest

from core import modules


@pytest.fixture(autouse=True)
def _keep_the_reader_loaded(monkeypatch):
    """These tests power on thousands of times, and need not import the reader afresh for each."""
    monkeypatch.setattr(modules, "unload_since", lambda _: None)
