"""The standings worked out the plain way: from the logs as JSON, with no code of the product."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

SIGNS = {
    **dict.fromkeys(("dungeon_reward_paid", "giving_up_refunded"), 1),
    **dict.fromkeys(("renown_bought", "stories_told"), 1),
    **dict.fromkeys(("dungeon_given_up", "recovered_unfinished"), -1),
}


def corrected(log):
    """Each entry's commands as they now stand, as a list of events for each."""
    steps = {entry["seq"]: [entry["events"]] for entry in log}
    for event in (event for entry in log for event in entry["events"]):
        if event["type"] == "entry_revised":
            steps[event["entry"]] = [step["events"] for step in event["steps"]]
    return [(entry, events) for entry in log for events in steps[entry["seq"]]]


def heroes(log, league, zone, terms):
    """Each character's own score, and their gains and attendance on a season's dates."""
    found, session, inside = {}, None, False
    for entry, events in corrected(log):
        recorded = recorded_on(entry, zone)
        changes, came = defaultdict(int), set()
        for event in events:
            kind, id = event["type"], event.get("character")
            if kind in ("league_joined", "league_left"):
                inside = kind == "league_joined" and event["league"] == league
            elif kind == "session_started":
                session = event["played_on"]
                came |= set(found)
            elif kind == "character_created":
                found[event["id"]] = {
                    **{"name": event["name"], "player": event["player"], "own": event["renown"]},
                    **{"dead": False, "absent": False, "days": {}, "attended": set()},
                }
                came.add(event["id"])
            elif kind == "attendance_changed":
                found[id]["absent"] = event["absent"]
                came.add(id)
            elif kind == "condition_changed":
                found[id]["dead"] = event["condition"] == "dead"
            elif kind == "number_adjusted" and event["field"] == "renown":
                changes[id] += event["by"]
            elif kind in SIGNS and event["renown"]:
                changes[id] += SIGNS[kind] * event["renown"]
        day = session or recorded
        counts = terms and inside and terms["starts"] <= day <= terms["ends"]
        for id, hero in found.items():
            here = not hero["dead"] and not hero["absent"]
            hero["own"] += changes.get(id, 0)
            if (
                counts
                and recorded <= terms["deadline"]
                and (id in changes or (id in came and here))
            ):
                hero["days"][day] = hero["days"].get(day, 0) + changes.get(id, 0)
                hero["attended"] |= {day} if here else set()
    return found


def in_time(log, league, zone, terms, accepted):
    """As the season knows them: past its deadline, only what has been accepted is read."""
    now = heroes(log, league, zone, terms)
    if not terms:
        return now
    late = (e["seq"] for e in log if recorded_on(e, zone) > terms["deadline"])
    size = max(next(late, len(log) + 1) - 1, accepted)
    then = heroes(log[:size], league, zone, terms)
    # Only a name and a death are news that moves no score.
    for id, hero in then.items():
        hero["name"], hero["dead"] = now.get(id, hero)["name"], id in now and now[id]["dead"]
    return then


def recorded_on(entry, zone):
    return str(datetime.fromisoformat(entry["recorded_at"]).astimezone(zone).date())


def results(found, terms, adjustments):
    for id, hero in found.items():
        score = raw = hero["own"]
        if terms:
            same = [other for other in found.values() if other["player"] == hero["player"]]
            attended = {day for other in same for day in other["attended"]}
            if not hero["days"] or len(attended) < terms.get("min_attendance", 0):
                continue
            days = sorted(hero["days"].values(), reverse=True)
            raw = sum(days)
            score = sum(min(n, terms.get("cap", n)) for n in days[: terms.get("best_dates")])
        score += sum(each["by"] for each in adjustments if each["character"] == id)
        yield hero["player"], hero["name"], score, raw, hero["dead"]


def standings(league_log, logs, season):
    """Each board's rows of rank, campaign, player, character, score, raw and dead."""
    league, zone = league_log[0]["stream"], ZoneInfo(league_log[0]["command"]["time_zone"])
    members, adjustments, terms, id, record = set(), defaultdict(list), None, None, None
    accepted, finished = defaultdict(int), {}
    for entry, event in ((each, event) for each in league_log for event in each["events"]):
        kind = event["type"]
        if kind == "campaign_admitted":
            members.add(event["campaign"])
            finished.pop(event["campaign"], None)
        elif kind == "campaign_left" and terms and recorded_on(entry, zone) > terms["ends"]:
            finished[event["campaign"]] = entry["command"]["entry"]
        elif kind in ("campaign_left", "campaign_excluded"):
            members.discard(event["campaign"])
        elif kind == "season_planned" and event["name"] == season:
            id, terms = event["season"], event["terms"]
        elif kind == "score_adjusted" and event["adjustment"].get("season", "") == (
            id if season else ""
        ):
            adjustments[event["campaign"]].append(event["adjustment"])
        elif kind == "revision_accepted" and event["season"] == id:
            accepted[event["campaign"]] = event["through"]
        elif kind == "standings_recorded" and event["season"] == id:
            # Only where each log stood is taken from the record, and none of its results.
            record = record or {}
            for each in event["finals"]:
                size = int(each["checkpoint"].split("\n")[1])
                accepted[each["campaign"]] = event.get("through", accepted[each["campaign"]])
                record[each["campaign"]] = size, list(adjustments[each["campaign"]])
    if record is None:
        record = {each: (finished.get(each), adjustments[each]) for each in members}

    boards = {"players": [], "characters": [], "parties": []}
    for campaign, (size, made) in record.items():
        found = in_time(logs[campaign][:size], league, zone, terms, accepted[campaign])
        everyone = list(results(found, terms, made))
        best = [
            max((row for row in everyone if row[0] == player), key=lambda row: row[2])
            for player in {row[0] for row in everyone}
        ]
        party = (None, None, sum(row[2] for row in best), sum(row[3] for row in best), False)
        for board, rows in zip(boards, (best, everyone, [party] if best else []), strict=True):
            boards[board] += [(campaign, *row) for row in rows]
    return {
        board: sorted((1 + sum(other[3] > row[3] for other in rows), *row) for row in rows)
        for board, rows in boards.items()
    }
