"""The campaign at one moment: its characters, its party and its leaderboard."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import date
from operator import itemgetter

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

# A player's score, that player, and their best character.
Best = tuple[int, str, Character]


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
    id = campaign.story.called(name) or (head.story.called(name) if head else None)
    id = id or (head or campaign).story.once_called(name)
    if id is None or id not in known:
        raise NotFound.of(names.unknown("character", name, known.values()))
    return id


def character_view(game: Game, campaign: Campaign, id: str) -> CharacterView:
    character = campaign.story.characters[id]
    where: dict[str, object] = {"retired": character.retired}
    if character.journey:
        where |= {"traveller": character.journey.traveller, "left_for": character.away}
    return game.views.character(campaign.story, id).model_copy(update=where)


def party_view(
    game: Game, campaign: Campaign, only: Iterable[str] | None = None, *, brief: bool = True
) -> PartyView:
    """With the sheet of every character, or `only` of some, and then for a page in `brief`."""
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
        **dict(views.party_in_brief(story) if brief and only is not None else views.party(story)),
    )


def scores(game: Game, campaign: Campaign) -> dict[str, int]:
    return game.rules.scores(campaign.story)


def ranks(descending: Iterable[int]) -> Iterator[int]:
    """Ties share a rank, and use up the next: 1, 1, 3."""
    rank, previous = 0, None
    for position, score in enumerate(descending, 1):
        if score != previous:
            rank, previous = position, score
        yield rank


def leaderboard(game: Game, campaign: Campaign) -> Leaderboard:
    return board_of(game, campaign, _best(campaign, scores(game, campaign), whole=False))


def ranking(campaign: Campaign, score: Mapping[str, int]) -> list[Best]:
    """The leaderboard's, until the end. Then a whole score counts, as it does to win."""
    return _best(campaign, score, whole=campaign.story.ended)


def standings_of(game: Game, campaign: Campaign) -> Leaderboard:
    return board_of(game, campaign, ranking(campaign, scores(game, campaign)))


def _best(campaign: Campaign, score: Mapping[str, int], *, whole: bool) -> list[Best]:
    """Highest first. A character who changed hands counts for each player in part, or `whole`."""
    shares: list[Best] = []
    for id, c in campaign.story.characters.items():
        if whole and c.away:
            continue
        if whole or not c.former_players:
            shares.append((score[id], c.player, c))
        else:
            shares += ((share, player, c) for player, share in c.shares(score[id]).items())
    best: dict[str, Best] = {}
    for each in sorted(shares, key=itemgetter(0), reverse=True):
        best.setdefault(each[1], each)
    return list(best.values())


def board_of(
    game: Game, campaign: Campaign, best: Sequence[Best], only: Container[str] | None = None
) -> Leaderboard:
    """With the row of every player, or `only` of some."""
    ranked = zip(ranks(share for share, _, _ in best), best, strict=True)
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
            for rank, (share, player, c) in ranked
            if only is None or player in only
        ],
    )
