"""Every reader of ours against damaged files. What it accepts is then used as the game would use it.

A long run: python -m tests.files.fuzzing FIRST_SEED COUNT [READER...]
"""

import gzip
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from urllib.parse import quote

from msgspec.structs import replace

from nagashi.engine import legal, options
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.settle import settle
from nagashi.engine.tiles import notation, parse_tiles
from nagashi.engine.view import view_for
from nagashi.errors import InputError
from nagashi.files import settings
from nagashi.files.base import paths
from nagashi.files.base.editing import Original
from nagashi.files.homework import assignments, worksheets
from nagashi.files.kinds import kind_of
from nagashi.files.learn import lessons, progress
from nagashi.files.play import saves
from nagashi.files.present import presenting, talks
from nagashi.files.puzzles import own_mistakes
from nagashi.files.referee import evenings
from nagashi.files.replay import records, replays, search
from nagashi.files.rulesets import edits, ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.files.scenarios.edits import OpenedScenario
from nagashi.players import value
from nagashi.players.levels import Level
from nagashi.text.homework import mistake_words, task_title
from nagashi.text.names import error_message, hand_name
from nagashi.text.rules import rule_sentence
from nagashi.text.score_sheet import hand_cells, result_cells
from nagashi.text.steps import explain
from nagashi.training.any_hand.entered import Occasion, WinFacts, as_line, read_line
from nagashi.training.any_hand.study import study
from nagashi.training.homework.assignment import ScenarioTask
from nagashi.training.homework.hands import finishing_under
from nagashi.training.homework.report import report_on
from nagashi.training.learn.lesson import staging_lesson
from nagashi.training.learn.progress import progress_of
from nagashi.training.play.session import Game, Session, new_game
from nagashi.training.present.audience import Audience
from nagashi.training.present.staging import StagedSlide, staging_all
from nagashi.training.puzzles.trends import Rate, rate_over
from nagashi.training.replay.lines import lines_of
from nagashi.training.rulesets.house_rules import with_option
from nagashi.work import finish
from tests.cli.test_check import GAME as XML
from tests.files.mutations import WORDS, mutated, mutated_tokens
from tests.files.replay.records.samples import RECORD_CASES
from tests.tables import scenario_at

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FIXTURES.with_name("format-2")
HOMEWORK = FIXTURES.with_name("homework-format-1")
TYPED = FIXTURES.with_name("typed")


def word_ending(state):
    settlement = settle(ending_of(state), state.rules)
    for step in (*settlement.steps, *conclude(settlement).steps):
        assert explain(step, settlement, 0).title
    return settlement


def play_out(game):
    """To the end of the hand and into the next, whose save must open."""
    session, rng = Session(game), Random(0)
    assert hand_name(session.state.position)
    while not session.state.result:
        session.play(rng.choice(legal.choices(session.state, session.state.asked[0])))
    if conclude(word_ending(session.state)).next:
        session.next_hand()
        session.bot_action()
    must_open(lambda path: saves.save_game(session.game, path), saves.load_game)


def must_open(write, read):
    path = paths.user("written")
    write(path)
    reopened(path, read)


def reopened(path, read):
    try:
        return read(path)
    except InputError as error:
        raise AssertionError(f"our own file is refused: {error_message(error)}") from error


def use_rules(rules):
    assert all(rule_sentence(rules, key) for key in options.KEYS)
    must_open(
        lambda path: path.write_bytes(ruleset_file.house_text(rules).encode()), ruleset_file.load_ruleset
    )


def use_ruleset(path):
    use_rules(rules := ruleset_file.load_ruleset(path))
    play_out(new_game(rules, 1, Level.STANDARD, 1))


def use_save(path):
    game = saves.load_game(path)
    use_rules(game.record.rules)
    next(Session(game).decisions(), None)
    assert all(line.scores for line in lines_of(game))
    records.write_mjai(game.record, game.cursor)
    scenario_file.scenario_text(scenario_at(game.record, game.cursor, game.seat, "Here"))
    play_out(game)


def use_old_save(path):
    """One that 0.1.0 left in the data folder, where the launch migrates it."""
    kept = paths.user("games", "old.json")
    kept.parent.mkdir(exist_ok=True)
    path.replace(kept)
    saves.migrate_saved_games()
    play_out(saves.load_game(kept))


def use_settings(path):
    chosen = settings.load_settings()
    settings.save_settings(chosen)
    for name in (chosen.ruleset, *chosen.compared):
        with suppress(InputError):
            ruleset_file.load_ruleset(name)


def use_progress(path):
    made = progress_of(progress.load_entries(path))
    made.due(date(2026, 6, 1))
    made.days_to_review(date(2026, 6, 1))
    made.positions_due(date(2026, 6, 1))
    assert all(0 <= (rate_over(made.games, rate) or 0) <= 1 for rate in Rate)


def use_scenario(path):
    scenario = scenario_file.load_scenario(path)
    must_open(lambda path: scenario_file.save_scenario(scenario, path), scenario_file.load_scenario)
    script = scenario.script
    play_out(Game(script.record, len(script.actions), scenario.viewer, Level.STANDARD, scenario.seed))


def use_talk(path):
    talks.outline(path)
    talk = talks.load_talk(path)
    must_open(lambda path: path.write_bytes(talks.talk_text(talk).encode()), talks.load_talk)
    for staged in finish(staging_all(talk, talks.venue_of(ruleset_file.bundled_ruleset("ema-2025")))):
        if isinstance(staged, StagedSlide):
            word_ending(staged.hand.script.at_end)


def edit_ruleset(path):
    start = ruleset_file.load_ruleset(path)
    rules, _ = with_option(start, "nagashi.value", "yakuman")
    saved = edits.replace_house(Original.read(path, ruleset_file.FORMAT), start, rules)
    assert options.differences(saved, rules) == {}


def edit_scenario(path):
    scenario = scenario_file.load_scenario(path)
    OpenedScenario.at(path, scenario).replace_with(replace(scenario, title="Edited"))
    assert reopened(path, scenario_file.load_scenario).title == "Edited"


def edit_talk(path):
    talk, file = talks.load_talk(path), Original.read(path, talks.FORMAT)
    changed = replace(talk, title="Edited", slides=talk.slides[::-1])
    file.replaced(talks.edited_text(file.text, talk, changed), talks.FORMAT)
    assert reopened(path, talks.load_talk) == changed


def use_homework(path):
    homework = finish(assignments.adopting(path))
    use_rules(homework.rules)
    for task in homework.tasks:
        assert task_title(task)
        if isinstance(task, ScenarioTask):
            word_ending(finish(finishing_under(finish(assignments.unpacking(task)), homework.rules)).at_end)


def use_result(path):
    homework = assignments.load_homework(HOMEWORK / "homework.json")
    result, _ = worksheets.receive(homework, path)
    must_open(lambda path: worksheets.save_worksheet(result, path), worksheets.load_worksheet)
    assert all(map(mistake_words, report_on(homework, [result]).mistakes))


def use_lesson(path):
    bundled = [ruleset_file.bundled_ruleset(name) for name in ruleset_file.bundled_ids()]
    for staged in finish(staging_lesson(lessons.load_lesson(path), bundled[0], bundled)):
        word_ending(staged.script.at_end)


def use_evening(path):
    evening = evenings.load_evening(path)
    must_open(lambda path: evenings.save_evening(evening, path), evenings.load_evening)
    assert evenings.csv_bytes([*result_cells(evening), *hand_cells(evening)])
    for line in (line for table in evening.tables for line in table.tally.lines):
        assert all(explain(step, line.settlement, 0).title for step in line.settlement.steps)


def use_presenting(path):
    stored = presenting.load_presenting(path)
    for mark in stored.bookmarks.values():
        assert len(Audience(stored.teams, mark.votes).scores()) == stored.teams
        assert mark.slide_among(["One", "Two"]) in (0, 1)


def use_mistake(path):
    hand, seat = own_mistakes.load_mistake(path)
    value.evaluate(view_for(hand.at_end, seat))


def use_record(path):
    line = replays.replay_of(replays.read_source(path)).lines[0]
    use_rules(line.rules)
    assert len(line.scores) == len(line.hands) + 1
    for settlement in filter(None, (hand.settlement for hand in line.hands)):
        assert all(explain(step, settlement, 0).title for step in settlement.steps)
    for suffix in records.WRITERS:
        with suppress(InputError):  # a format may be unable to hold the game
            exported = replays.export(line, suffix)
            must_open(exported.replace, partial(records.read_game, fit=False))


def use_pasted(path):
    assert replays.replay_of(records.read_text(path.read_bytes().decode(errors="replace"))).lines


def use_searched(path):
    """In a folder search a refusal is a result, and not an error."""
    examined = search.examine(path)
    if not examined.hands:
        raise examined.error


def use_hand(path):
    line = path.read_bytes().decode(errors="replace")
    rng = Random(line)
    declared = [rng.random() < chance for chance in (0.5, 0.3, 0.05, 0.05)]  # tsumo, and kinds of riichi
    facts = WinFacts(*declared, rng.choice([Occasion.ORDINARY] * 8 + list(Occasion)), rng.randrange(3))
    hand = read_line(line, facts)
    assert as_line(read_line(as_line(hand), facts)) == as_line(hand)
    study(hand, ruleset_file.bundled_ruleset(rng.choice(ruleset_file.bundled_ids())))


def use_notation(path):
    tiles = parse_tiles(path.read_bytes().decode(errors="replace"))
    assert parse_tiles(notation(tiles)) == tiles and all(0 <= tile.kind < 34 for tile in tiles)


def typed_tiles(rng):
    pieces = [*"0123456789mpszMZ ,²５", "123m", "406p", "77z", *WORDS[:12]]
    return "".join(rng.choices(pieces, k=rng.randrange(6))).encode()


def typed_hand(rng):
    """Four sets and a pair, any of which may be called, impossible or mistyped."""
    sets = ["123m", "999m", "406p", "789p", "111p", "234s", "678s", "111z", "777z"]
    calls = ["pon 666z", "chi 345s", "kan 2222p", "closed 9999s", "ankan 0555m"]
    melds = rng.sample(calls, rng.choice((0, 0, 1, 2, 4)))
    wait = rng.choice(["8s", "5z", "1p", "0s"])
    ending = rng.choice(["", f"win {wait}", f"win {wait} dora 4z", f"win {wait} dora 4z ura 1m"])
    words = [*rng.choices(sets, k=4 - len(melds)), wait, *melds, *ending.split()]
    if rng.random() < 0.4:
        words.insert(rng.randrange(len(words)), rng.choice([*WORDS, *calls, wait, "win", "ＰＯＮ"]))
    return " ".join(words).encode()


def tenhou_xml(rng):
    return mutated(XML.encode(), ".xml", rng)


def gzipped_xml(rng):
    """As Tenhou's .mjlog is. The damage is inside the compression, or to it."""
    if rng.random() < 0.5:
        return gzip.compress(tenhou_xml(rng), mtime=0)
    return mutated(gzip.compress(XML.encode(), mtime=0), ".gz", rng)


def tenhou_link(rng):
    document = mutated((FORMAT_2 / "export.tenhou.json").read_bytes(), ".json", rng)
    link = f"https://tenhou.net/6/#json={quote(document)}&ts=0".encode()
    return mutated_tokens(link, rng) if rng.random() < 0.3 else link


def retyped(pattern, rng):
    """Damaged as text, so that its comments and layout stay."""
    return mutated(rng.choice(sorted(TYPED.glob(pattern))).read_bytes(), ".txt", rng)


def decision(rng):
    """A save that stops where its player is to move, as a kept mistake does."""
    path, session = paths.user("kept.json"), Session(saves.load_game(FIXTURES / "prepared-deal.json"))
    while not session.needs_decision:
        session.advance()
    saves.save_game(session.game, path)
    return mutated(path.read_bytes(), ".json", rng)


def both_formats(name):
    return [FIXTURES / name, FORMAT_2 / name]


# Each with its samples: files to damage, or functions that make a damaged input.
READERS = {
    "save": (use_save, [*both_formats("save.json"), FIXTURES / "prepared-deal.json"]),
    "old save": (use_old_save, [FIXTURES / "save.json"]),
    "mistake": (use_mistake, [decision]),
    "settings": (use_settings, both_formats("settings.json")),
    "progress": (use_progress, both_formats("progress.json")),
    "ruleset": (
        use_ruleset,
        [*both_formats("ruleset.toml"), *sorted(paths.bundled("rules").glob("*.toml"))[:2]],
    ),
    "scenario": (use_scenario, [*both_formats("scenario.toml"), *scenario_file.bundled_scenarios()]),
    "talk": (use_talk, [*both_formats("talk.toml"), FORMAT_2 / "talk-text.toml"]),
    "edited ruleset": (edit_ruleset, [partial(retyped, "club*")]),
    "edited scenario": (edit_scenario, [partial(retyped, "scenario*")]),
    "edited talk": (edit_talk, [partial(retyped, "talk*")]),
    "homework": (use_homework, [HOMEWORK / "homework.json"]),
    "result": (use_result, [HOMEWORK / "result.json"]),
    "lesson": (use_lesson, sorted(paths.bundled("assets", "lessons").glob("*/*.toml"))),
    "evening": (use_evening, [FIXTURES.with_name("sheet-format-1") / "evening.json"]),
    "presenting": (use_presenting, [FIXTURES.with_name("presenting-format-1") / "presenting.json"]),
    "record": (use_record, [*both_formats("export.jsonl"), FORMAT_2 / "export.tenhou.json", tenhou_xml]),
    "room record": (use_record, sorted(RECORD_CASES.glob("*.json"))),
    "pasted record": (use_pasted, [tenhou_link, FIXTURES / "export.jsonl"]),
    "searched record": (use_searched, [gzipped_xml, FORMAT_2 / "save.json", FIXTURES / "export.jsonl"]),
    "hand": (use_hand, [typed_hand]),
    "notation": (use_notation, [typed_tiles]),
}


def attempt(reader, seed):
    """Whether the damaged file was accepted. Anything but a worded refusal is raised."""
    (use, samples), rng = READERS[reader], Random(f"{reader} {seed}")
    sample = rng.choice(samples)
    if callable(sample):
        path, data = paths.user("made"), sample(rng)
    else:
        path, data = paths.user(sample.name), mutated(sample.read_bytes(), sample.suffix, rng)
    path.write_bytes(data)
    kind_of(path)
    try:
        use(path)
    except InputError as error:
        assert error_message(error).encode()
        return False
    return True


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    tally, spent, slowest = Counter(), Counter(), (0.0, "", 0)
    with tempfile.TemporaryDirectory() as os.environ["NAGASHI_HOME"]:
        for seed, reader in product(range(first, first + count), sys.argv[3:] or READERS):
            began = time.process_time()
            try:
                tally[reader, "accepted" if attempt(reader, seed) else "refused"] += 1
            except Exception:
                tally[reader, "crashed"] += 1
                print(reader, seed, traceback.format_exc(limit=-2), flush=True)
            seconds = time.process_time() - began
            spent[reader] += seconds
            slowest = max(slowest, (seconds, reader, seed))
    for reader, seconds in spent.items():
        counts = ", ".join(f"{tally[reader, end]} {end}" for end in ("accepted", "refused", "crashed"))
        print(f"{reader}: {counts}, in {seconds:.1f} s")
    print(f"slowest: {slowest}")
