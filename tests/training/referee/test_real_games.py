"""Real Tenhou games, entered as a referee would: only each hand's facts, and no score or payment."""

import csv
import gzip
import json
from collections import defaultdict
from xml.etree import ElementTree

from nagashi.engine.events import Outcome
from nagashi.engine.possible_values import MAX_HAN
from nagashi.training.referee.facts import HandFacts, WinClaim
from nagashi.training.referee.sheet import ScoreSheet
from tests.tables import ruleset

HANCHAN_BIT, DAISANGEN = 8, 39


def numbers(tag, name):
    return [int(float(number)) for number in tag.get(name, "").split(",") if number]


def claim_of(tag):
    seat, yakuman = int(tag.get("who")), numbers(tag, "yakuman")
    if yakuman:
        liable, fed = (
            next(iter(numbers(tag, "paoWho")), None),
            "daisangen" if DAISANGEN in yakuman else "daisuushi",
        )
        return WinClaim(seat, yakuman=len(yakuman), liable=liable, liable_for=fed)
    return WinClaim(seat, min(sum(numbers(tag, "yaku")[1::2]), MAX_HAN), numbers(tag, "ten")[0])


def facts_of(hand, wins):
    return HandFacts(
        Outcome.EXHAUSTIVE if hand["outcome"] == "nagashi" else Outcome(hand["outcome"]),
        tuple(map(claim_of, wins)),
        hand["loser"],
        tenpai=frozenset(hand["tenpai"] or ()),
        clean=frozenset(hand["nagashi"]),
        riichi=frozenset(hand["riichi_paid"]),
    )


def sheet_of(path, hands):
    data = path.read_bytes()
    log, wins = ElementTree.fromstring(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data), []
    for tag in log:
        if tag.tag == "INIT":
            wins.append([])
        elif tag.tag == "AGARI":
            wins[-1].append(tag)
    rules = ruleset("tenhou" if hands[0]["players"] == 4 else "tenhou-sanma")
    length = 2 if int(log.find("GO").get("type")) & HANCHAN_BIT else 1
    entered = (facts_of(*hand).fitted(rules.seats) for hand in zip(hands, wins, strict=True))
    return ScoreSheet(("",) * rules.seats, rules, length, tuple(entered))


def test_the_facts_of_every_standard_game_give_its_recorded_scores_and_its_end(shared):
    logs, games = shared / "logs", defaultdict(list)
    index = csv.DictReader((logs / "INDEX.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    custom = {row["file"] for row in index if "custom_rules" in row["rare_events"]}
    for hand in map(json.loads, (logs / "expected.jsonl").read_text("utf-8").splitlines()):
        if hand["file"] not in custom:
            games[hand["file"]].append(hand)
    wrong = []
    for name, hands in games.items():
        tally = sheet_of(logs / name, hands).tally
        dealt = [list(line.dealt.scores) for line in tally.lines]
        final = None if tally.next else list(tally.scores)
        if dealt != [hand["scores"] for hand in hands] or final != hands[-1]["final_scores"]:
            wrong.append(name)
    assert (len(games), sum(map(len, games.values())), wrong) == (504 + 55, 5197 + 497, [])
