import pytest

from core import modules


@pytest.fixture(params=[False, True], ids=["roomy", "tight"])
def any_heap(request, monkeypatch):
    """In a tight one, nvm is written a block at a time."""
    monkeypatch.setattr(modules, "is_tight", request.param)
