import pytest

from tests.api.http.audit.crypt import play


@pytest.fixture
def crypt(server):
    return play(server)
