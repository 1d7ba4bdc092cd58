"""A question as the room sees it: lettered choices, the bars of its answers, and the teams."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say, signed
from nagashi.text.room import choice_words, payments, question_words
from nagashi.training.present.delivery import Delivery
from nagashi.training.present.polls import Poll
from nagashi.training.present.talk import LETTERS, SlideQuestion
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Stack, Text
from nagashi.ui.kit.cards import Midway
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import Colour, Style
from nagashi.ui.present.lettering import TypeScale

# The letters themselves will not do: B is a clicker's blank button.
LETTER_KEYS = (
    (pygame.K_1, pygame.K_KP_1),
    (pygame.K_2, pygame.K_KP_2),
    (pygame.K_3, pygame.K_KP_3),
    (pygame.K_4, pygame.K_KP_4),
)
TAKE_BACK_KEYS = (pygame.K_0, pygame.K_KP_0, pygame.K_DELETE)
TEAMS_HEIGHT = 84
PADDING = 8


@dataclass(frozen=True)
class Ballot:
    """`changed` hears of every answer that is tapped in."""

    delivery: Delivery
    poll: Poll
    changed: Command

    @property
    def counts(self) -> list[int]:
        return self.delivery.audience.counts(self.poll)

    def entering(self, change: Callable[..., object], *details: int) -> Command:
        """A command that makes one of the audience's changes to this poll."""

        def enter() -> None:
            change(self.poll, *details)
            self.delivery.mark_answers()
            self.changed()

        return enter

    def declare_keys(self, ui: Ui) -> None:
        audience = self.delivery.audience
        for letter, keys in enumerate(LETTER_KEYS[: len(self.poll.choices)]):
            ui.hotkey(keys, self.entering(audience.tap, letter))
        ui.hotkey(TAKE_BACK_KEYS, self.entering(audience.take_back))

    def is_shown_right(self, letter: int) -> bool:
        return self.delivery.revealed and letter == self.poll.right

    def blocks(self, ui: Ui, size: TypeScale) -> list[Block]:
        """The question over its choices."""
        poll, colours = self.poll, ui.colours
        words = question_words(poll, self.delivery.talk.cursor.staged)
        asked = [Text(words, size.strong if poll.question else size.heading, colours.on_gold, linked=False)]
        if poll.question is SlideQuestion.PAYMENT and poll.settlement and any(poll.settlement.riichi_bets):
            asked.append(Text(say("room.without_riichi"), size.small, colours.on_gold, linked=False))
        choices = [_Choice(self, letter, size) for letter in range(len(poll.choices))]
        return [Stack([Card(asked, fill=colours.gold_fill, padding=(18, PADDING), gap=0), *choices], 8)]

    def chart(self, ui: Ui, size: TypeScale) -> Block:
        """The choices by their letters alone, which leaves room for the explanation."""
        bars = 130 * any(self.counts)
        return Drawn(ui.line_height(size.strong) + 8 + bars, partial(self._draw_chart, size))

    def _draw_chart(self, size: TypeScale, ui: Ui, rect: FRect) -> None:
        counts, colours = self.counts, ui.colours
        for letter, place in enumerate(layout.columns(rect, len(counts), 8)):
            right = self.is_shown_right(letter)
            foot, above = layout.cut_bottom(place, ui.line_height(size.strong) + 8, 4)
            ui.box(foot, colours.gold_fill if right else colours.card, colours.gold if right else None)
            name = say("room.right", letter=LETTERS[letter]) if right else LETTERS[letter]
            ink = colours.on_gold if right else colours.muted
            ui.text(name, foot.center, size.strong, ink, "center", foot.w - 8)
            if any(counts):
                figure = Style(32, True)
                tall = (above.h - ui.line_height(figure) + 6) * counts[letter] / max(counts)
                bar = layout.cut_bottom(above, max(tall, 3))[0]
                ui.box(bar, colours.gold_fill if right else colours.bar, radius=min(6, bar.h / 2))
                ui.text(str(counts[letter]), (bar.centerx, bar.y + 2), figure, anchor="midbottom")

    def draw_teams(self, ui: Ui, rect: FRect) -> None:
        """Each team's letter while the question is open, and then its score."""
        audience, colours = self.delivery.audience, ui.colours
        for team, place in enumerate(layout.columns(rect, audience.teams, 5)):
            letter, form = audience.answer_of(self.poll, team), "room" if place.w > 110 else "room.short"
            if self.delivery.revealed:
                marked = letter is not None and letter == self.poll.right
                shown = say(f"{form}.points", count=self.delivery.scores[team])
                ui.box(place, colours.gold_fill if marked else colours.card, colours.gold if marked else None)
            else:
                marked, shown = False, "?" if letter is None else LETTERS[letter]
                ui.box(
                    place,
                    colours.card,
                    colours.text if team == audience.next_team(self.poll) else None,
                    width=4,
                )
            ink, within = colours.on_gold if marked else None, place.w - 10
            ui.text(
                say(f"{form}.team", number=team + 1),
                (place.centerx, place.y + 20),
                Style(20, True),
                ink,
                "center",
                within,
            )
            ui.text(shown, (place.centerx, place.y + 56), Style(30, True), ink, "center", within)


@dataclass(frozen=True)
class _Choice:
    """Its bar lies behind its words, so that the first answer does not shrink the type."""

    ballot: Ballot
    letter: int
    size: TypeScale

    def height(self, ui: Ui, width: float) -> float:
        return self._words(ui).height(ui, self._places(ui, FRect(0, 0, width, 0))[1].w) + 2 * PADDING

    def draw(self, ui: Ui, rect: FRect) -> None:
        ballot, colours, style = self.ballot, ui.colours, self.size.strong
        counts, right = ballot.counts, ballot.is_shown_right(self.letter)
        badge, words, count = self._places(ui, rect)
        ui.area(("vote", self.letter), rect, ballot.entering(ballot.delivery.audience.tap, self.letter))
        ui.box(rect, colours.gold_tint if right else colours.card)
        if counts[self.letter]:
            length = badge.w + (rect.w - badge.w) * counts[self.letter] / max(counts)
            ui.box(FRect(rect.topleft, (length, rect.h)), colours.bar)
        ui.box(badge, colours.gold_fill if right else colours.text)
        if right:
            ui.box(rect, None, colours.gold, width=6)
        ui.text(
            LETTERS[self.letter], badge.center, style, colours.on_gold if right else colours.panel, "center"
        )
        Midway(self._words(ui)).draw(ui, words)
        if any(counts):
            ui.text(str(counts[self.letter]), count.midright, style, anchor="midright", within=count.w)

    def _places(self, ui: Ui, rect: FRect) -> tuple[FRect, FRect, FRect]:
        em = self.size.body.size * ui.text_scale
        badge, rest = layout.cut_left(rect, 1.35 * em, 0.3 * em)
        count, words = layout.cut_right(layout.cut_right(rest, 0, 10)[1], 1.2 * em, 6)
        return badge, words, count

    def _words(self, ui: Ui) -> Block:
        ballot = self.ballot
        if seats := payments(ballot.poll, self.letter):
            return Drawn(1.8 * ui.line_height(self.size.strong), partial(self._draw_payments, seats))
        words = choice_words(ballot.poll, self.letter, ballot.delivery.talk.cursor.staged)
        wrong = ballot.delivery.revealed and not ballot.is_shown_right(self.letter)
        if ballot.is_shown_right(self.letter):
            words = say("room.right", letter=words)
        ink: Colour | None = ui.colours.muted if wrong else None
        return Text(words, self.size.strong, ink, linked=False)

    def _draw_payments(self, seats: list[tuple[str, int]], ui: Ui, rect: FRect) -> None:
        """Two to a row, and all in one size, so that the choices can be compared at a glance."""
        cells, style = layout.columns(rect, 2, 16), self.size.strong
        style = Style(style.size * min(1, cells[0].w / ui.text_width("W −8,000", style)), True)
        for index, (wind, delta) in enumerate(seats):
            cell, y = cells[index % 2], rect.y + rect.h * (0.25 + 0.5 * (index // 2))
            initial, figure = layout.cut_left(cell, 0.85 * style.size * ui.text_scale, 0)
            ui.text(wind, (initial.right, y), Style(style.size * 0.85), anchor="midright")
            ui.text(signed(delta), (figure.x + 0.2 * style.size, y), style, within=figure.w + 2)
