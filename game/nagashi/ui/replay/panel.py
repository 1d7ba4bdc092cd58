"""The viewer's four tabs: the hands, the move on the table, the lines, and the record itself."""

from functools import partial

from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.names import length_names
from nagashi.text.replay import move_sentence, seating_of
from nagashi.text.review import grade_with_cost, names_at
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Text, column
from nagashi.ui.kit.buttons import tick_box
from nagashi.ui.kit.cards import choice, draw_on_top
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Style
from nagashi.ui.replay import cards
from nagashi.ui.replay.commands import ReplayCommands, Tab
from nagashi.ui.replay.hand_list import draw_hand_list
from nagashi.ui.table import lamp_panel, waits_panel
from nagashi.ui.table.coach_card import coach_card

_NOTE = Style(16)


def draw_open_tab(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    {Tab.HANDS: _hands, Tab.MOVE: _move, Tab.LINES: _lines, Tab.RECORD: _record}[scene.tab](ui, rect, scene)


def _hands(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    if note := cards.first_note(scene.replay):
        show = partial(scene.show_tab, Tab.RECORD)
        card = Card([Text(note, _NOTE)], ui.colours.line, key="note", command=show, padding=(14, 6))
        rect = draw_on_top(ui, rect, card, 8)
    if scene.replay.line.seat is None:
        row, rect = layout.cut_top(rect, 30, 6)
        name = seating_of(scene.replay.line).identity(scene.viewer).name
        mine = scene.replay.claimed == scene.viewer
        tick_box(ui, "mine", row, say("replay.mine", name=name), mine, scene.toggle_claim)
    draw_hand_list(ui, rect, scene.replay, scene.viewer, scene.choose_hand)


def _move(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    switches, rect = layout.cut_bottom(rect, 34, 6)
    snapshot, refusal = scene.table.now, scene.playback.refusal
    said, rect = layout.cut_top(rect, 28, 18)
    ui.box(FRect(said.x, said.bottom + 9, said.w, 1), ui.colours.line, radius=0)
    sentence = move_sentence(scene.table.state, scene.viewer, scene.hands_shown)
    ui.text(sentence, said.midleft, LABEL, within=said.w)
    notes = cards.hand_notes(ui, scene.replay)
    blocks: list[Block] = [
        coach_card(ui, move.advice, names_at(move), kicker=grade_with_cost(move)) for move in scene.judged_now
    ]
    blocks += lamp_panel.lamp_blocks(ui, snapshot.view, scene.table.lamp)
    if refusal:
        blocks.append(waits_panel.refusal_card(ui, refusal, snapshot.view.rules))
    blocks += waits_panel.waits_blocks(ui, snapshot, None)
    at_end = scene.replay.moment_index == scene.replay.last_moment
    column(ui, "move", rect, [*notes, *blocks] if at_end else [*blocks, *notes], 10)
    _view_switches(ui, switches, scene)


def _view_switches(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    hands, lamps = layout.columns(rect, 2, 8)
    tick_box(ui, "show_hands", hands, say("replay.show_hands"), scene.hands_shown, scene.toggle_hands)
    on = scene.app.profile.settings.all_lamps
    tick_box(ui, "all_lamps", lamps, say("replay.all_lamps"), on, scene.toggle_lamps)


def _lines(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    replay = scene.replay
    # The heights are fixed so that only the cards in view are worked out. The first has less to say.
    tall = 16 + ui.line_height(LABEL) + 2 * ui.line_height(_NOTE)
    about = Text(say("replay.line.about"), SMALL, ui.colours.muted)
    heights = [tall - ui.line_height(_NOTE), *[tall] * (len(replay.lines) - 1), about.height(ui, rect.w)]
    for index, place in ui.rows("lines", rect, heights, follow=replay.line_index):
        block = about if index == len(replay.lines) else cards.line_card(ui, replay, index, scene.choose_line)
        block.draw(ui, place)


def _record(ui: Ui, rect: FRect, scene: ReplayCommands) -> None:
    line = scene.replay.line
    notes = cards.record_notes(scene.replay)
    blocks: list[Block] = [
        Line(scene.title, HEADING, linked=False),
        *(Card([Text(note, SMALL)], ui.colours.line, padding=(14, 8)) for note in notes),
        *_worked_out(scene),
        _button("rules", say("picker.button", rules=line.rules.name), scene.pick_rules),
        choice(say("new_game.length"), length_names(), line.length, scene.change_length, "length", 0.25),
        Text(say("replay.rules_about"), SMALL, ui.colours.muted),
    ]
    source, agrees = line.source, not any(hand.disagrees for hand in line.hands)
    if source and agrees and not source.unread and not any(hand.fitted_dora for hand in line.hands):
        blocks.insert(1, Text(say("replay.agrees", rules=line.rules.name), SMALL, ui.colours.gain))
    as_recorded = source and source.rules == line.rules and not any(hand.lacks_dora for hand in source.hands)
    if line.seat is not None or (as_recorded and agrees):
        blocks.append(_button("export", say("replay.export"), scene.export))
        blocks.append(Text(say("replay.export_about"), SMALL, ui.colours.muted))
    column(ui, "record", rect, blocks, 10)


def _worked_out(scene: ReplayCommands) -> list[Block]:
    """Rules that were worked out are in no list to choose from, so they have buttons of their own."""
    line = scene.replay.line
    if not (line.source and line.source.fit):
        return []
    if line.rules is line.source.rules:
        return [_button("keep_rules", say("replay.keep_rules"), scene.keep_rules)]
    return [_button("worked_out", say("replay.back_to_worked_out"), scene.restore_rules)]


def _button(key: str, label: str, command: Command) -> Block:
    return Drawn(44, lambda ui, rect: ui.button(key, rect, label, command))
