"""The window's fixtures, and no word to the real desktop."""

import pytest

from tests.gui.conftest import open_window  # noqa: F401


@pytest.fixture(autouse=True)
def _fake_desktop(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


@pytest.fixture
def evening(new_evening):
    return new_evening("Anna", "Boris", "Carla", "Dora").start()
