"""`nagashi export`: write a picture, a printable sheet or a game record, without a display."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from nagashi.cli.arguments import WIND_WORDS, Parser, seed_number, whole_number
from nagashi.engine import options
from nagashi.engine.hand import Divergence, PlayedHand, joined
from nagashi.engine.red_fives import turns_plain
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files import kinds
from nagashi.files.base import disk
from nagashi.files.base.toml_fields import WORD_LIMITS, is_printable, list_of, member_of
from nagashi.files.present import talks
from nagashi.files.replay import records, replays
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.files.settings import PAPERS, Settings
from nagashi.text.catalogue import language, say
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames
from nagashi.text.replay import seating_of
from nagashi.text.seating import set_watched
from nagashi.text.side_effects import odd_total_words, rebuilt_words
from nagashi.training.handouts.quiz import LONGEST_QUIZ, QuizPlan, QuizTopic
from nagashi.training.handouts.subjects import Subject, scenario_subject, subject_of
from nagashi.training.present.talk import Talk
from nagashi.training.replay.lines import ReplayLine
from nagashi.training.scenarios.scenario import Scenario
from nagashi.ui.handouts.orders import HandoutKind, Order, make

Source = Ruleset | Scenario | ReplayLine
TOPICS = list(dict.fromkeys(kind.topic for kind in HandoutKind if kind is not HandoutKind.TALK))
MOST_HANDS = 9999


def configure(parser: Parser) -> None:
    def add_choice(name: str, choices: list[str], default: str | None = None) -> None:
        about = say(f"cli.export.{name}")
        parser.add_argument(f"--{name}", type=str.lower, choices=choices, default=default, help=about)

    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help=say("cli.export.file"))
    parser.add_argument("-o", "--out", metavar="OUT", type=Path, required=True, help=say("cli.export.out"))
    parser.add_argument("--hand", metavar="N", type=whole_number(1, MOST_HANDS), help=say("cli.export.hand"))
    add_choice("what", TOPICS)
    add_choice("paper", list(PAPERS), "a4")
    parser.add_argument(
        "--seat", metavar="W", type=str.lower, choices=WIND_WORDS, help=say("cli.export.seat")
    )
    add_choice("hands", ["all", "own"])
    add_choice("theme", ["dark", "light"], "dark")
    parser.add_argument("--title", help=say("cli.export.title"))
    parser.add_argument("--seed", metavar="N", type=seed_number, default=1, help=say("cli.export.seed"))
    parser.add_argument("--topics", metavar="T,T", type=_topics, help=say("cli.export.topics"))
    parser.add_argument(
        "--questions", metavar="N", type=whole_number(1, LONGEST_QUIZ), help=say("cli.export.questions")
    )
    parser.add_argument("--force", action="store_true", help=say("cli.export.force"))
    parser.add_rules(None)


def _topics(text: str) -> frozenset[QuizTopic]:
    read = list_of(member_of(QuizTopic), len(QuizTopic), frozenset)
    topics: frozenset[QuizTopic] = read("--topics", text.replace(",", " ").split() or text)
    return topics


def run(arguments: Namespace) -> int:
    out: Path = arguments.out
    suffix = out.suffix.lower()
    if suffix not in (".png", ".pdf", *records.WRITERS):
        raise InputError("export_suffix", name=out)
    is_quiz = arguments.what == HandoutKind.QUIZ.topic
    if (arguments.topics or arguments.questions) and not is_quiz:
        raise InputError("export_quiz_only")
    outs = [out, out.with_stem(f"{out.stem}-key")] if is_quiz else [out]
    if not arguments.force and (taken := next(filter(os.path.lexists, outs), None)):
        raise InputError("export_exists", name=taken)
    source = _read(arguments.file)
    set_watched(seating_of(source) if isinstance(source, ReplayLine) else None)
    if isinstance(source, Talk):
        made = [make(_talk_order(source, suffix, arguments))]
    elif suffix in records.WRITERS:
        made = [_record(source, suffix, arguments)]
    else:
        made = [make(order) for order in _order(source, suffix, arguments).files]
    for path, data in zip(outs, made, strict=True):
        disk.write_atomically(path, data)
        print(say("cli.export.done", path=os.fsencode(path).decode(errors="replace")))
    if isinstance(source, Scenario):
        _remark_on(source)
    return 0


def _remark_on(scenario: Scenario) -> None:
    if scenario.rebuilt:
        print(say("side_effect.rebuilt"), rebuilt_words(scenario.rebuilt), sep="\n", file=sys.stderr)
    if odd := odd_total_words(scenario.script.deal.position, scenario.rules):
        print(odd, file=sys.stderr)


def _read(path: Path | None) -> Source | Talk:
    if path is None:
        return load_ruleset(Settings().ruleset)
    match kinds.kind_of(path):
        case kinds.FileKind.RULESET:
            return load_ruleset(path)
        case kinds.FileKind.SCENARIO:
            return scenario_file.load_scenario(path)
        case kinds.FileKind.TALK:
            return talks.load_talk(path)
    return replays.replay_of(replays.read_source(path)).line


def _talk_order(talk: Talk, suffix: str, arguments: Namespace) -> Order:
    if suffix != ".pdf" or any(getattr(arguments, name) for name in ("what", "hand", "seat", "hands")):
        raise InputError("export_talk")
    rules = load_ruleset(arguments.rules or Settings().ruleset)
    if arguments.rules and not talk.chosen_rules:
        print(say("cli.export.own_rules"), file=sys.stderr)
    if arguments.title is not None:
        talk = replace(talk, title=_title(arguments.title))
    return Order(HandoutKind.TALK, Subject(rules), language(), arguments.paper, talk=talk)


def _record(source: Source, suffix: str, arguments: Namespace) -> bytes:
    if isinstance(source, Ruleset):
        raise InputError("export_needs_hand")
    if given := [name for name in ("what", "rules") if getattr(arguments, name)]:
        raise InputError("export_as_played", option=f"--{given[0]}")
    if isinstance(source, Scenario):
        _index(arguments.hand, 1)
        if source.script.first_foul is not None:
            raise InputError("export_foul")
        record = source.script.record
    else:
        count = len(source.hands)
        numbers = [_index(arguments.hand, count)] if arguments.hand else range(count)
        for number in numbers:
            if (recorded := source.hands[number].recorded) and recorded.lacks_dora:
                raise InputError("export_no_dora", hand=recorded.number + 1)
        record = joined([_played(source, number) for number in numbers])
    names = [] if isinstance(source, Scenario) else seating_of(source).exported
    return records.WRITERS[suffix](record, len(record.nodes) - 1, names).encode()


def _order(source: Source, suffix: str, arguments: Namespace) -> Order:
    rules = load_ruleset(arguments.rules) if arguments.rules else None
    if isinstance(source, Ruleset) or arguments.what in (HandoutKind.REFERENCE.topic, HandoutKind.QUIZ.topic):
        subject = Subject(rules or (source if isinstance(source, Ruleset) else source.rules))
    else:
        subject = _as_asked(_subject(source, arguments.hand, rules), arguments)
    kind = _kind(subject, arguments.what, suffix)
    plan = QuizPlan(arguments.topics or QuizPlan().topics, arguments.questions or QuizPlan().length)
    return Order(kind, subject, language(), arguments.paper, arguments.theme, seed=arguments.seed, plan=plan)


def _subject(source: Scenario | ReplayLine, hand: int | None, rules: Ruleset | None) -> Subject:
    if rules and rules.seats != source.rules.seats:
        raise InputError("record_players", players=source.rules.seats, rules=rules.name, seats=rules.seats)
    if rules and (source.rules.is_table_of(rules) or not options.differences(rules, source.rules)):
        rules = None
    if isinstance(source, Scenario):
        _index(hand, 1)
        if rules is None:
            return scenario_subject(source, language())
        # Its title and caption may be untrue under other rules.
        return _under(source.script, source.viewer, rules)
    count = len(source.hands)
    case = _played(source, _index(hand or (1 if source.source else count), count))
    return _under(case, source.seat, rules) if rules else subject_of(case, source.seat)


def _index(hand: int | None, count: int) -> int:
    if hand and hand > count:
        raise InputError("export_no_hand", hand=hand, count=count)
    return (hand or 1) - 1


def _played(line: ReplayLine, index: int) -> PlayedHand:
    hand = line.hands[index]
    if hand.checked and not hand.checked.agrees:
        raise InputError("export_disagrees", hand=index + 1, rules=line.rules.name)
    return hand.played


def _under(case: PlayedHand, viewer: int | None, rules: Ruleset) -> Subject:
    played = case.at_end
    if played.result is None:
        raise InputError("export_unfinished_rules")
    settled = case.under(rules)
    if isinstance(settled, Divergence):
        raise InputError(
            "export_diverges", sentence=divergence_sentence(settled, SeatNames(case.deal.position))
        )
    if turns_plain(played, rules):
        print(say("side_effect.no_red_fives"), file=sys.stderr)
    return Subject(rules, settled.state, settled, viewer)


def _as_asked(subject: Subject, arguments: Namespace) -> Subject:
    assert subject.position
    position = subject.position.position
    if arguments.seat:
        if WIND_WORDS[arguments.seat] >= position.seats:
            raise InputError("wish_no_north")
        subject = replace(subject, viewer=position.from_east[WIND_WORDS[arguments.seat]])
    if arguments.hands:
        subject = replace(subject, all_hands=arguments.hands == "all")
    if arguments.title is not None:
        subject = replace(subject, title=_title(arguments.title))
    return subject


def _title(typed: str) -> str:
    most = WORD_LIMITS["title"]
    if len(typed) > most or not is_printable("".join(typed.split())):
        raise InputError("export_title", most=most)
    return typed


def _kind(subject: Subject, topic: str | None, suffix: str) -> HandoutKind:
    position = subject.position
    if position is None:
        if topic in ("position", "settlement") or (topic is None and suffix != ".pdf"):
            raise InputError("export_needs_hand")
        if suffix != ".pdf":
            raise InputError("export_pdf_only")
        return HandoutKind(f"{topic or 'reference'}{suffix}")
    kind = HandoutKind(f"{topic or ('settlement' if position.result else 'position')}{suffix}")
    if not kind.suits(subject):
        raise InputError("export_unfinished")
    return kind
