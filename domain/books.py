"""Every kind of stream, by the name that its entries carry."""

from typing import Any

from domain.book import Book
from domain.campaign.book import CampaignBook
from domain.games import GAMES

AnyBook = Book[Any]

BOOKS: dict[str, AnyBook] = {book.name: book for book in map(CampaignBook, GAMES.values())}
