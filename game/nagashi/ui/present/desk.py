"""The speaker's own window: the room's screen, the next press, the notes, the answer and the time."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.present import slide_words
from nagashi.text.room import choice_words, mistake_words, next_words
from nagashi.training.present.delivery import Delivery
from nagashi.training.present.talk import LETTERS
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Stack, Text, column
from nagashi.ui.kit.buttons import stepper
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, TITLE, Style
from nagashi.ui.present.ballot import Ballot
from nagashi.ui.present.clicker import Blank
from nagashi.ui.present.lettering import TypeScale, fit, numbered
from nagashi.ui.shell.app import App, Scene

MIRROR_SECONDS = 0.25  # between copies of the room's screen, which take too long for every frame
TEAM_BUTTON = 44


@dataclass(frozen=True)
class Speech:
    """A talk that is being given, as the desk needs it."""

    scene: Scene
    delivery: Delivery
    ballot: Callable[[], Ballot | None]
    draw_transport: Callable[[Ui, FRect], object]


class Desk:
    """It shows the last of `speeches`, since What if presents one hand inside a talk."""

    def __init__(self, app: App, swap: Command) -> None:
        self.app, self.swap = app, swap
        self.speeches: list[Speech] = []
        self._began = time.monotonic()
        self._mirror = pygame.Surface((0, 0))
        self._mirrored = (-1, 0.0)  # the room's frame count and the time, when it was copied

    def draw(self, ui: Ui) -> None:
        speech = self.speeches[-1]
        ui.fill(ui.bounds, ui.colours.panel)
        head, body = layout.cut_top(ui.bounds.inflate(-2 * layout.MARGIN, -40), 56, 14)
        footer, body = layout.cut_bottom(body, layout.BUTTON_HEIGHT, 16)
        left, right = layout.columns(body, 2, 34)
        self._draw_head(ui, head, speech.delivery)
        column(ui, "next", self._draw_mirror(ui, left), self._beneath_mirror(ui, speech.delivery))
        ballot = speech.ballot()
        if ballot and ballot.poll.choices:
            answers = self._answers(ui, ballot)
            place, right = layout.cut_bottom(right, min(answers.height(ui, right.w), right.h * 0.7), 14)
            column(ui, "answers", place, [answers])
        fit(ui, right, partial(self._notes, ui, speech.delivery))
        self._draw_footer(ui, footer, speech)

    def _draw_head(self, ui: Ui, rect: FRect, delivery: Delivery) -> None:
        clock, rest = layout.cut_right(rect, 90, 20)
        reset, rest = layout.cut_right(rest, 120, 14)
        timer, title = layout.cut_right(rest, 150, 20)
        talk = delivery.talk
        ui.text(numbered(talk.number, talk.cursor.slide.title), title.midleft, TITLE, within=title.w)
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        ui.text(f"{minutes}:{seconds:02}", timer.midright, Style(44, True), anchor="midright", within=timer.w)
        ui.button("reset", reset.inflate(0, -14), say("desk.reset"), self._reset, size=17)
        ui.text(time.strftime("%H:%M"), clock.midright, FIGURE, ui.colours.muted, "midright")

    def _reset(self) -> None:
        self._began = time.monotonic()

    def _draw_mirror(self, ui: Ui, rect: FRect) -> FRect:
        """Returns the room below it."""
        app, (flips, at) = self.app, self._mirrored
        room = app.ui.surface
        frame, rest = layout.cut_top(rect, rect.w * 9 / 16, 14)
        size = room.get_rect().fit(ui.px_rect(frame)).size
        if size != self._mirror.size or (flips != app.windows.flips and app.time - at >= MIRROR_SECONDS):
            self._mirror, self._mirrored = (
                pygame.transform.smoothscale(room, size),
                (app.windows.flips, app.time),
            )
        ui.image(self._mirror, frame.center)
        ui.box(frame.inflate(4, 4), None, ui.colours.line, 3)
        if any(isinstance(scene, Blank) for scene in app.scenes):
            ui.text(say("desk.blank"), frame.center, HEADING, "#ffffff", "center", frame.w - 40)
        return rest

    def _beneath_mirror(self, ui: Ui, delivery: Delivery) -> list[Block]:
        coming = [cards.section(ui, say("desk.next.title")), Text(next_words(delivery), FIGURE, linked=False)]
        blocks: list[Block] = [Card(coming, gap=2)]
        if scores := delivery.scores:
            teams = [
                Card([Text(say("room.team", number=team + 1), SMALL), Text(str(score), FIGURE)], gap=0)
                for team, score in enumerate(scores)
            ]
            blocks += cards.grid(teams, len(teams), 6)
        return blocks

    def _notes(self, ui: Ui, delivery: Delivery, size: TypeScale) -> list[Block]:
        staged = delivery.talk.cursor.staged
        if notes := slide_words(staged.slide.notes, staged):
            return [Text(paragraph, size.body, linked=False) for paragraph in notes.splitlines() if paragraph]
        return [Text(say("desk.no_notes"), colour=ui.colours.muted)]

    def _answers(self, ui: Ui, ballot: Ballot) -> Block:
        poll, colours, teams = ballot.poll, ui.colours, ballot.delivery.audience.teams
        rows = [cards.section(ui, say("desk.tap_teams" if teams else "desk.tap_hands"))]
        for letter in range(len(poll.choices)):
            right = letter == poll.right
            said = choice_words(poll, letter, ballot.delivery.talk.cursor.staged)
            words = [Text(f"{LETTERS[letter]}   {said}", HEADING, linked=False)]
            if right:
                words.append(Text(say("desk.right"), LABEL, colours.gold, linked=False))
            elif mistake := mistake_words(poll, letter):
                words.append(Text(mistake, SMALL, colours.muted, linked=False))
            entry = Drawn(TEAM_BUTTON, partial(self._draw_entry, ballot, letter))
            row = Beside(Stack(words, 0), entry, (TEAM_BUTTON + 4) * teams or 190)
            outline, fill = (colours.gold, colours.gold_tint) if right else (None, None)
            rows.append(Card([row], outline, fill, padding=(14, 6)))
        return Stack(rows, 6)

    def _draw_entry(self, ballot: Ballot, letter: int, ui: Ui, rect: FRect) -> None:
        audience = ballot.delivery.audience
        if not audience.teams:
            count = ballot.counts[letter]
            less, more = (ballot.entering(audience.add_hands, letter, step) for step in (-1, 1))
            stepper(ui, ("hands", letter), rect, str(count), less if count else None, more)
        for team, place in enumerate(layout.columns(rect, audience.teams, 4)):
            chosen = audience.answer_of(ballot.poll, team) == letter
            command = ballot.entering(audience.answer, team, letter)
            ui.button(("team", team, letter), place, str(team + 1), command, "chosen" if chosen else "plain")

    def _draw_footer(self, ui: Ui, rect: FRect, speech: Speech) -> None:
        app = self.app
        transport, rest = layout.cut_right(rect, 620)
        stop, blank, swap = layout.columns(layout.cut_left(rest, 660)[0], 3, 6)
        ui.button(
            "stop", stop, say("present.menu.leave"), partial(app.close, self.speeches[0].scene), size=17
        )
        # The key's own command, which is to blank the screen or to show it again.
        blanking = app.ui.hotkeys.get((pygame.K_b, False))
        ui.button(
            "blank",
            blank,
            say("desk.show" if isinstance(app.scene, Blank) else "present.menu.blank"),
            blanking,
            size=17,
        )
        ui.button("swap", swap, say("desk.swap"), self.swap, size=17)
        if app.scene is speech.scene or app.scene.private:
            speech.draw_transport(ui, transport)
        else:
            back = partial(app.return_to, speech.scene)
            ui.button("return", layout.cut_right(transport, 300)[0], say("desk.return"), back, "chosen")
