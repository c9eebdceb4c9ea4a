from api.games import GAMES
from infra.app.hosting import with_views


def view_tables(database):
    return [table.name for view in with_views(database, GAMES)[1] for table in view.tables]
