from tests.api.http.leagues.conftest import _harbour, harbour, league  # noqa: F401
