"""Every kind of stream, by the name that its entries carry."""

from typing import Any

from domain.book import Book
from domain.campaign.book import CampaignBook
from domain.games import GAMES
from domain.league.book import LeagueBook

AnyBook = Book[Any]

_ALL: list[AnyBook] = [*map(CampaignBook, GAMES.values()), LeagueBook()]
BOOKS: dict[str, AnyBook] = {book.name: book for book in _ALL}
