"""What the engine makes of a yaku's example under a ruleset, in words."""

from functools import lru_cache

from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.glossary import Term
from nagashi.text.names import han_or_yakuman, listed, wind_name
from nagashi.training.any_hand.entered import read_line
from nagashi.training.any_hand.study import ScoredWin, score
from nagashi.training.any_hand.yaku_worth import YakuWorth, yaku_worth


@lru_cache(maxsize=256)
def worth_of(term: Term, rules: Ruleset) -> YakuWorth:
    return yaku_worth(term.id, term.example, rules)


@lru_cache(maxsize=256)
def scored_example(term: Term, rules: Ruleset) -> ScoredWin:
    return score(term.example, rules)


def short_worth(term: Term, rules: Ruleset) -> str:
    worth = worth_of(term, rules)
    if not worth.concealed:
        return say("glossary.yaku.short_lacking")
    if term.is_yakuman:
        return han_or_yakuman(worth.concealed, True)
    return say("glossary.yaku.short", concealed=worth.concealed, open=worth.open or "–")


def doubling(term: Term, rules: Ruleset) -> str:
    """Empty unless the ruleset counts one form of the yaku double."""
    doubled = term.doubled and yaku_worth(term.id, read_line(term.doubled, term.facts), rules).concealed > 1
    return say(f"glossary.yaku.doubled.{term.id}") if doubled else ""


def example_caption(term: Term, rules: Ruleset) -> str:
    value, facts = scored_example(term, rules).value, term.facts
    if not (value and worth_of(term, rules).concealed):
        return ""
    won = say(f"glossary.yaku.won.{'tsumo' if facts.tsumo else 'ron'}", seat=wind_name(facts.seat))
    items = (
        say("any_hand.item", name=say(f"yaku.{name}"), worth=han_or_yakuman(count, False))
        for name, count in value.yaku
    )
    return won if value.yakuman else say("glossary.yaku.scores", won=won, yaku=listed(items))
