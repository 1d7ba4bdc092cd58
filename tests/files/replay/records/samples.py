"""Games of our own, in each format, written the way that other programs write them."""

import json
from functools import cache
from pathlib import Path
from urllib.parse import quote

from nagashi.engine import turn
from nagashi.engine.hand import joined
from nagashi.engine.position import EAST_ONLY, first_position
from nagashi.engine.record import Node, Record
from nagashi.engine.view import view_for
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.dealing import shuffled_deal
from nagashi.training.replay.checking import check_hand, recorded_result
from nagashi.training.replay.lines import recorded_line

# No record format can hold a foul, and the export refuses one.
SCENARIOS = {
    path.stem.partition("-")[2]: path
    for path in scenario_file.bundled_scenarios()
    if not path.stem.endswith(("noten-riichi", "dead-hand", "false-win"))
}
RECORD_CASES = Path(__file__).parent / "cases"
HONOURS = "ESWNPFC"
TENHOU_ENDINGS = {
    "fanpai": "流局",
    "nagashimangan": "流し満貫",
    "kyushukyuhai": "九種九牌",
    "sufonrenta": "四風連打",
    "suchareach": "四家立直",
    "sukaikan": "四槓散了",
    "sanchaho": "三家和了",
}


def play(rules, seed=1, length=EAST_ONLY):
    """A whole game between bots, and the result of each hand."""
    position, moves, results = first_position(rules, length), [], []
    while position:
        moves.append(shuffled_deal(position, rules, seed, len(results)))
        state = turn.deal(moves[-1], rules)[-1]
        while not state.result:
            moves.append(bot.choose(view_for(state, state.asked[0]), Level.STANDARD, seed))
            state = turn.play(state, moves[-1])[-1]
        results.append(recorded_result(state))
        position = results[-1].next
    return Record(rules, tuple(Node(n - 1 if n else None, move) for n, move in enumerate(moves))), results


@cache
def bot_game(ruleset_id="tenhou"):
    return play(bundled_ruleset(ruleset_id))


@cache
def scenario(name):
    script = scenario_file.load_scenario(SCENARIOS[name]).script
    return script.record, [recorded_result(script.at_end)]


def record_of(game, rules=None):
    """An imported game as the replay plays it, under its own rules or others."""
    line = recorded_line(game)
    return joined([hand.played for hand in (line.under(rules, line.length) if rules else line).hands])


def exported(record):
    return records.write_mjai(record, len(record.nodes) - 1)


def events_of(record, without=("nagashi",)):
    lines = map(json.loads, exported(record).splitlines())
    return [{key: value for key, value in event.items() if key not in without} for event in lines]


def jsonl(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def agreed(game):
    """The engine's results, which must be the recorded ones."""
    checks = [check_hand(hand, game.rules) for hand in game.hands]
    assert [checked.differences for checked in checks] == [()] * len(checks)
    return [checked.result for checked in checks]


def tenhou_json(record, **header):
    log = []
    for event in events_of(record):
        if event["type"] == "start_kyoku":
            log.append(_dealt(event))
        elif log:
            _add(log[-1], event)
    return {"log": log, "name": ["甲", "乙", "丙", "丁"], "rule": {"disp": "般東喰赤", "aka": 1}} | header


def link(document):
    return f"https://tenhou.net/6/#json={quote(json.dumps(document, ensure_ascii=False))}&ts=0"


def _code(name):
    if name in HONOURS:
        return 41 + HONOURS.index(name)
    suit = "mps".index(name[1]) + 1
    return 50 + suit if name.endswith("r") else 10 * suit + int(name[0])


def _dealt(event):
    counters = [4 * HONOURS.index(event["bakaze"]) + event["oya"], event["honba"], event["kyotaku"]]
    seats = [part for hand in [*event["tehais"], []][:4] for part in (list(map(_code, hand)), [], [])]
    return [counters, [*event["scores"], 0][:4], [_code(event["dora_marker"])], [], *seats, []]


def _add(hand, event):
    kind, seat = event["type"], event.get("actor", 0)
    draws, discards = hand[5 + 3 * seat : 7 + 3 * seat]
    tile = _code(event.get("pai", "1m"))
    own = [str(_code(name)) for name in event.get("consumed", ())]
    match kind:
        case "tsumo":
            draws.append(tile)
        case "reach":
            discards.append("r")
        case "dahai":
            code = 60 if event["tsumogiri"] else tile
            discards.append(f"{discards.pop()}{code}" if discards[-1:] == ["r"] else code)
        case "chi" | "pon":
            own.insert((seat - event["target"] - 1) % 4, f"{kind[0]}{tile}")
            draws.append("".join(own))
        case "daiminkan":
            own.insert((0, 1, 3)[(seat - event["target"] - 1) % 4], f"m{tile}")
            draws.append("".join(own))
            discards.append(0)
        case "kakan":
            discards.append(f"k{tile}{''.join(own)}")
        case "ankan":
            discards.append(f"{''.join(own[:3])}a{own[3]}")
        case "nukidora":
            discards.append("f44")
        case "dora":
            hand[2].append(_code(event["dora_marker"]))
        case "hora":
            hand[3] = hand[3] or list(map(_code, event["ura_markers"]))
            hand[-1] = [*(hand[-1] or ["和了"]), [*event["deltas"], 0][:4], [seat, event["target"], seat, ""]]
        case "ryukyoku":
            deltas = [[*event["deltas"], 0][:4]] if "tenpais" in event else []
            hand[-1] = [TENHOU_ENDINGS[event["reason"]], *deltas]
