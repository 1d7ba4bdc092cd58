"""A studied hand as blocks: its sets, and then its value, its waits or its discards."""

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.hand_value import FU_MATTER_BELOW, HandValue, dora_kind
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile, without
from nagashi.text import any_hand as words
from nagashi.text.catalogue import say
from nagashi.text.glossary import yaku_term
from nagashi.text.names import han_or_yakuman
from nagashi.training.any_hand.entered import HandPart
from nagashi.training.any_hand.study import HandStudy, PricedWait, Prospect, ScoredWin
from nagashi.ui.any_hand.hand_form import HandForm
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Pairs, Row, Stack, Text, Tiles
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import BODY, FIGURE, LABEL, SMALL
from nagashi.ui.shell.app import App

SET_TILE, FU_TILE, ROW_TILE = 46, 22, 34


def study_blocks(app: App, ui: Ui, form: HandForm, found: HandStudy) -> list[Block]:
    """Its waits and discards can be chosen, which enters them in the form."""
    hand, rules, win = form.hand, form.rules, found.win
    title = Line(words.headline(found), FIGURE, ui.colours.gold if win and win.value else None)
    if found.complete:
        choices = [
            Card(
                [Tiles([tile], SET_TILE)],
                key=("win", str(tile)),
                command=partial(form.add, tile, HandPart.WIN),
            )
            for tile in sorted(set(hand.tiles))
        ]
        return [title, Text(say("any_hand.choose_win")), *cards.grid(choices, 7, 8)]
    dora = {dora_kind(tile, rules.seats) for row in hand.moment.counted(rules) for tile in row}
    readings = [win.reading] if win else found.readings
    sets = Card([HandSets(reading, SET_TILE, dora=dora) for reading in readings], gap=12)
    head: list[Block] = [title]
    if len(readings) > 1 and not found.discards:  # the readings would push the waits out of view
        head = [Line(say("any_hand.tenpai_on"), FIGURE), Tiles([wait.tile for wait in found.waits], ROW_TILE)]
    blocks = [*head, sets, *map(Text, words.remarks(hand, found, rules))]
    if win:
        return blocks + (value_blocks(app, ui, rules, win, win.value) if win.value else [])
    if found.discards:
        note = Text(say("any_hand.speed_only"), SMALL, ui.colours.muted)
        heading = Stack([cards.section(ui, say("any_hand.discards")), note], 0)
        return [*blocks, heading, *(_discard_row(form, after) for after in found.discards)]
    if found.waits:
        rows = [_wait_row(ui, form, wait) for wait in found.waits]
        return [*blocks, cards.section(ui, say("any_hand.waits_title")), *rows]
    return [*blocks, Card([_useful(found.prospect)])] if found.prospect.useful else blocks


def value_blocks(app: App, ui: Ui, rules: Ruleset, win: ScoredWin, value: HandValue) -> list[Block]:
    """The yaku, the fu beside their tiles, and the payment."""

    def draw_yaku(name: str, count: int, ui: Ui, rect: FRect) -> None:
        row = rect.inflate(16, 0)
        if ui.area(("yaku", name), row, partial(app.routes.open_term, app, yaku_term(name), rules), 8):
            ui.box(row, ui.colours.raised, radius=8)
        figure = han_or_yakuman(count, value.yakuman > 0)
        taken = ui.text(figure, rect.midright, LABEL, anchor="midright")
        ui.text(say(f"yaku.{name}"), rect.midleft, LABEL, within=taken.x - rect.x - 8)

    tall = ui.line_height(LABEL) + 6
    yaku = Card([Drawn(tall, partial(draw_yaku, *line)) for line in value.yaku], gap=0)
    paid = Stack(
        [
            yaku,
            Card([Pairs(words.payment_rows(win))]),
            Text(say("any_hand.no_extras"), SMALL, ui.colours.muted),
        ],
        10,
    )
    fu: list[Block] = [_fu_row(line) for line in words.fu_lines(win)]
    if not fu:
        return [paid]
    fu.append(Pairs([(say("any_hand.fu_total"), say("any_hand.fu", count=value.fu))]))
    if value.han >= FU_MATTER_BELOW:
        fu.append(Text(say("any_hand.fu_idle"), SMALL, ui.colours.muted))
    return [Row([paid, Stack([Card(fu, gap=5)])], (1, 1.3))]


def _fu_row(line: words.FuLine) -> Block:
    name: Block = cards.Midway(Text(line.name, SMALL, linked=False))
    if line.tiles:
        name = Beside(name, Tiles(line.tiles, FU_TILE), FU_TILE * 1.06 * len(line.tiles))
    return Beside(name, Pairs([("", str(line.fu))]), 40)


def _row(key: Hashable, tile: Tile, about: Block, command: Command) -> Card:
    row = Row([cards.Midway(Tiles([tile], ROW_TILE)), cards.Midway(about)], (1, 12), 8)
    return Card([row], key=key, command=command, padding=(14, 9))


def _wait_row(ui: Ui, form: HandForm, wait: PricedWait) -> Card:
    values = [Line(line, BODY) for line in words.by_ron_and_tsumo(wait)]
    left = Line(say("any_hand.left", count=wait.left), SMALL, ui.colours.muted)
    about = Beside(Stack(values, 0), left, 100)
    return _row(("wait", str(wait.tile)), wait.tile, about, partial(form.add, wait.tile, HandPart.WIN))


def _discard_row(form: HandForm, after: Prospect) -> Card:
    assert after.discard
    rest = replace(form.hand, tiles=without(form.hand.tiles, after.discard))
    return _row(("discard", str(after.discard)), after.discard, _useful(after), partial(form.show, rest))


def _useful(prospect: Prospect) -> Block:
    tiles = Tiles([Tile(kind) for kind in prospect.useful], 28)
    return Stack([Line(words.standing_and_useful(prospect), LABEL), tiles], 4)
