"""Sessions on real event files, with no window."""

import pytest

from tournament_director.session.session import Notice, Session


@pytest.fixture
def evening(new_evening):
    return new_evening("Anna", "Boris", "Carla", "Dora").start()


@pytest.fixture
def open_session():
    """Opens a session on an evening, as a client would. `session.notices` collects its notices."""
    sessions = []

    def begin(evening, second_backup_folder=None):
        session = Session(evening.director, second_backup_folder)
        session.evening, session.notices = evening, []
        session.listen(lambda news: isinstance(news, Notice) and session.notices.append(news.text))
        sessions.append(session)
        session.tick()
        return session

    yield begin
    for session in sessions:
        session.close()
