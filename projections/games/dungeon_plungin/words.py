"""What the game calls things."""

from domain.games.dungeon_plungin import health, rolls
from domain.games.dungeon_plungin.state import Surprise

LABELS = {
    "ability": "Ability",
    "stamina": "Stamina",
    "luck": "Luck",
    "silver": "silver",
    "score": "silver brought out",
    "provisions": "provisions",
    "exhaustion": "Exhaustion",
    "fatigue": "Dungeon Fatigue",
    "max_ability": "unimpaired Ability",
    "max_stamina": "maximum Stamina",
    "max_luck": "maximum Luck",
}
ESCAPES = {
    1: "Get rich or die trying",
    2: "Exhausted or inspired",
    3: "Something lost or something gained",
    4: "All beat up and starving",
    5: "One battle after another",
    6: "One battle after another",
}
SURPRISES: dict[Surprise | None, str] = {
    None: "Surprise is yet to be checked.",
    "drop": "The party has the drop.",
    "noticed": "The party is noticed at once.",
    "noticed_first": "The creature notices the party first.",
    "passed_by": "The creature walks past.",
}
TASKS: dict[rolls.Task, str] = {
    "task": "the roll",
    "door": "the roll to force a door",
    "box": "the roll to open a box",
    "listen": "the roll to listen",
    "awareness": "the roll to seize the moment",
    "revive": "the roll to revive",
    "exhaustion": "the roll against Exhaustion",
}
STAKES: dict[rolls.Stake, str] = {
    "luck": "",
    "wind": " against the wind",
    "noise": " over the noise",
    "surprise": " for surprise",
    "tie": " to win the tie",
    "damage": " for more damage",
    "escape": " on the way out",
}
CAUSES: dict[health.Cause, str] = {
    "door": "against a door",
    "token": "to a token",
    "harm": "to harm",
    "fight": "in a fight",
    "escape": "from the escape",
    "provision": "by eating",
    "sleep": "by sleeping",
    "healing": "by healing",
    "revival": "on being revived",
}
DEATHS: dict[health.Fate, str] = {
    "stamina": "died, with Stamina below 0",
    "end_of_round": "died at the End of Round",
    "not_revived": "could not be revived, and died",
    "treasure": "died trying for the treasure",
    "gm": "died",
}
