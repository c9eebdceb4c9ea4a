import pytest

from tests.api.audit.crypt import play


@pytest.fixture
def crypt(server):
    return play(server)
