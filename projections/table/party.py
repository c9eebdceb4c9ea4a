"""The campaign at one moment: its characters, its party and its leaderboard."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from pydantic import ConfigDict, JsonValue, SerializeAsAny

from domain import names
from domain.campaign.state import Campaign
from domain.play.story import Character
from domain.refusal import NotFound
from domain.texts import seat_id
from projections.game import CharacterView, Game, Open, View
from projections.wording.disputes import DisputeView, open_disputes
from projections.wording.members import who
from projections.wording.options import OptionView, departures


class SessionView(View):
    number: int
    title: str | None
    played_on: date | None


class SecretView(View):
    id: str
    read_as: str
    label: str | None
    result: str


class PartyView(View):
    """Each game adds the state of its table."""

    model_config = ConfigDict(extra="allow")

    id: str
    name: str
    game: str
    seq: int
    options: dict[str, JsonValue]
    house_rules: list[OptionView]
    # Those that wait to be revealed, oldest first.
    secret_rolls: list[SecretView]
    league: str | None
    session: SessionView
    ended: bool
    archived: bool
    winners: list[str]
    characters: list[SerializeAsAny[CharacterView]]
    open: list[Open]
    disputes: list[DisputeView]


class Row(View):
    rank: int
    player: str
    seat: str
    character: str
    score: int
    dead: bool
    retired: bool


class Leaderboard(View):
    seq: int
    of: str
    rows: list[Row]


def find_character(campaign: Campaign, name: str, head: Campaign | None = None) -> str:
    """A character's id. In a past view, the name that they have at the `head` will do too."""
    known = campaign.story.names()
    id = names.lookup(name, known) or (names.lookup(name, head.story.names()) if head else None)
    id = id or (head or campaign).story.once_called(name)
    if id is None or id not in known:
        raise NotFound.of(names.unknown("character", name, known.values()))
    return id


def character_view(game: Game, campaign: Campaign, id: str) -> CharacterView:
    retired = campaign.story.characters[id].retired
    return game.views.character(campaign.story, id).model_copy(update={"retired": retired})


def party_view(game: Game, campaign: Campaign, only: Iterable[str] | None = None) -> PartyView:
    """With the sheet of every character, or for a page, in brief and `only` of some."""
    story, views = campaign.story, game.views
    shown = story.characters if only is None else only
    winners = game.rules.winners(story) if story.ended else ()
    disputed = (
        Open(
            kind="dispute",
            id=str(d.seq),
            text=f"{who(d.by)}'s dispute waits for a ruling.",
            who=["GM"],
        )
        for d in campaign.disputes.values()
    )
    return PartyView(
        id=campaign.id,
        name=campaign.name,
        game=campaign.game,
        seq=campaign.seq,
        options=story.options.model_dump(mode="json"),
        house_rules=departures(story.options),
        secret_rolls=[SecretView(id=id, **vars(each)) for id, each in story.secrets.items()],
        league=campaign.league.league if campaign.league else None,
        session=SessionView(**vars(story.session)),
        ended=story.ended,
        archived=campaign.archived,
        winners=[campaign.name_of(id) for id in winners],
        characters=[character_view(game, campaign, id) for id in shown],
        open=[*(() if story.ended else views.open(story)), *disputed],
        disputes=open_disputes(campaign),
        **dict(views.party(story) if only is None else views.party_in_brief(story)),
    )


def scores(game: Game, campaign: Campaign) -> dict[str, int]:
    rules, story = game.rules, campaign.story
    return {id: rules.numbers(story, id)[rules.score] for id in story.characters}


def ranks(descending: Iterable[int]) -> Iterator[int]:
    """Ties share a rank, and use up the next: 1, 1, 3."""
    rank, previous = 0, None
    for position, score in enumerate(descending, 1):
        if score != previous:
            rank, previous = position, score
        yield rank


def leaderboard(
    game: Game, campaign: Campaign, known: Mapping[str, int] | None = None
) -> Leaderboard:
    """Each player, with their best character. One who changed hands counts for each in part."""
    score = known or scores(game, campaign)
    shares = (
        (share, player, character)
        for character in campaign.story.characters.values()
        for player, share in character.shares(score[character.id]).items()
    )
    return _ranked(game, campaign, shares)


def standings_of(
    game: Game, campaign: Campaign, known: Mapping[str, int] | None = None
) -> Leaderboard:
    """The leaderboard, until the end. Then a character's whole score counts, as it does to win."""
    if not campaign.story.ended:
        return leaderboard(game, campaign, known)
    score, everyone = known or scores(game, campaign), campaign.story.characters.values()
    return _ranked(game, campaign, ((score[c.id], c.player, c) for c in everyone))


def _ranked(
    game: Game, campaign: Campaign, shares: Iterable[tuple[int, str, Character]]
) -> Leaderboard:
    best: dict[str, tuple[int, Character]] = {}
    for share, player, character in sorted(shares, key=lambda each: -each[0]):
        best.setdefault(player, (share, character))
    ranked = zip(ranks(share for share, _ in best.values()), best.items(), strict=True)
    return Leaderboard(
        seq=campaign.seq,
        of=game.labels(campaign.story)[game.rules.score],
        rows=[
            Row(
                rank=rank,
                player=player,
                seat=seat_id(player),
                character=c.name,
                score=share,
                dead=c.dead,
                retired=c.retired,
            )
            for rank, (player, (share, c)) in ranked
        ],
    )
