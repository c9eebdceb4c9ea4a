"""The few words that lead with what an act came to."""

from collections.abc import Iterator, Sequence

from domain.campaign.state import Campaign
from domain.entry import Step
from domain.model import Event
from domain.names import counted
from domain.play import journeys
from domain.play.reports import ResultReported
from projections.game import Game, Headline
from projections.wording.narration import NOTHING, sentence
from projections.wording.sentences import gathered

# A headline has no more sentences than this.
_MOST = 4


def an_import(entries: int) -> Headline:
    return Headline(f"An import of {counted(entries, 'entry', 'entries')}.")


def lead(game: Game, campaign: Campaign, steps: Sequence[Step], unread: int = 0) -> Headline:
    """Of commands that were sent as one, of which `unread` more came before these."""
    parts = [part for step in steps for part in _parts(game, campaign, step)]
    said = gathered([(event, part.text) for event, part in parts], campaign.name_of)
    tones = {part.text: part.tone for _, part in parts if part.tone}
    # Bad news is never left out, nor the last command, which is what the others led up to.
    ranked = sorted(
        range(len(said)), key=lambda n: (tones.get(said[n]) != "bad", n + 1 < len(said))
    )
    kept = [said[n] for n in sorted(ranked[:_MOST])]
    if left := unread + len(said) - len(kept):
        kept.append(f"{counted(left, 'other thing')} happened too.")
    return Headline(" ".join(kept) or NOTHING, next(reversed(tones.values()), ""))


def _won(event: Event) -> bool:
    return isinstance(event, ResultReported) and event.place == 1


def _parts(game: Game, campaign: Campaign, step: Step) -> Iterator[tuple[Event, Headline]]:
    """The game's headline, or else the first thing that happened and all else of its kind."""
    if journey := next((e for e in step.events if isinstance(e, journeys.Event)), None):
        yield journey, Headline(sentence(game, campaign, journey))
        return
    own = [event for event in step.events if game.rules.owns(type(event))]
    headline = game.views.headline(own, campaign.name_of) if own else None
    if headline and len(own) == len(step.events):
        yield own[0], headline
        return
    told = [(event, text) for event in step.events if (text := sentence(game, campaign, event))]
    alike = [(event, text) for event, text in told if event.type == told[0][0].type or _won(event)]
    yield from ((event, Headline(text)) for event, text in alike)
    if headline and headline.tone == "bad" and all(text not in headline.text for _, text in alike):
        yield own[0], headline
