"""What the tests of learning share: the controls for a right or a wrong answer, and random house rules."""

from contextlib import suppress
from random import Random

import pygame

from nagashi.engine import options
from nagashi.engine.events import Move
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text import questions as words
from nagashi.text.catalogue import languages, set_language
from nagashi.training.learn.questions import ON_SEATS, ON_TILES, Ask
from nagashi.training.learn.slips import slip_of
from nagashi.ui.kit import dispatch


def right_answer(asking):
    options, chosen = asking.question.options, asking.attempt.chosen
    if asking.question.ask in ON_SEATS:
        return [*(("option", n) for n, option in enumerate(options) if option.right != (n in chosen)), "main"]
    return [("option", n) for n, option in enumerate(options) if option.right]


def wrong_answer(asking):
    options = asking.question.options
    if asking.question.ask in ON_SEATS:
        return ["main"] if any(option.right for option in options) else [("option", 0), "main"]
    return [("option", next(n for n, option in enumerate(options) if not option.right))]


def move(acting, bounds, right):
    """The controls that make a right or a wrong move, or nothing if every move is right."""
    table = acting.playback.table
    fitting = [
        c for c in table.now.view.choices if (slip_of(acting.cue, acting.run.state, c) is None) == right
    ]
    if not fitting:
        return []
    action = min(fitting, key=lambda choice: choice.move not in (Move.DISCARD, Move.PASS))
    if action.move not in (Move.DISCARD, Move.RIICHI):
        ways = [choice for choice in table.now.view.choices if choice.move is action.move]
        return [action.move, ("way", ways.index(action))] if len(ways) > 1 else [action.move]
    tile = next(
        ("tile", p.order) for p in table.own_hand(table.geometry(bounds)) if p.tile == action.tiles[0]
    )
    return [Move.RIICHI, tile] if action.move is Move.RIICHI else [tile]


def house_rules(seed):
    """A bundled ruleset with every option about draws chosen at random."""
    rng = Random(seed)
    rules = bundled_ruleset(rng.choice(bundled_ids()))
    for key in options.KEYS:
        if key.startswith(("nagashi.", "draw.", "abort.", "play.", "win.")) and key != "nagashi.played":
            with suppress(InputError):
                rules = options.changed(rules, {key: rng.choice(options.choices(key))})
    return rules


def check_wording(question):
    """Every option and every reply has words in every language, and no two options read alike."""
    for code in languages():
        set_language(code)
        assert words.prompt(question) and all(words.facts(question))
        assert all(remark.lines for remark in words.confirmation(question))
        for option in question.options:
            if question.ask in ON_SEATS or not option.right:
                assert all(words.correction(question, option).lines)
        if question.ask not in (*ON_SEATS, *ON_TILES, Ask.PAYS):
            assert len({words.label(question, option) for option in question.options}) == len(
                question.options
            )
    set_language("en")


def press(driver, *keys):
    """Click each control, as drawn now. Nothing is painted, which makes a whole course affordable."""
    app = driver.app
    for key in keys:
        app._declare()
        control = app.ui.controls[key]
        position = pygame.Vector2(control.rect.center)
        if not control.contains(position):
            driver.click(key)
            continue
        dispatch.handle(app.ui, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=position * app.ui.scale, button=1))
