"""How a rule is known: a small mark that opens the citation. An assumption is said outright."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.steps import Provenance
from nagashi.ui.kit.blocks import Block, Card, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.term_links import Citation
from nagashi.ui.kit.theme import Style
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog

NOTE = Style(16)
MARK = 28  # the side of what can be clicked
_WORD = Style(15)


def in_full(ui: Ui, source: Provenance, style: Style = NOTE) -> Text:
    """Green for what an organisation's rules or records confirm, red for what we assume."""
    colours = {"stated": ui.colours.gain, "observed": ui.colours.gain, "assumed": ui.colours.loss}
    return Text(source.text, style, colours.get(source.status or "", ui.colours.muted))


def source_line(ui: Ui, source: Provenance) -> Block:
    """For a source with no sentence to stand behind. Paper and pictures cannot be clicked."""
    if source.status == "assumed" or not ui.links.cite:
        return in_full(ui, source)
    return _Marked(None, Citation("", (source,)))


def cited(
    ui: Ui, text: Text, sources: Iterable[Provenance], said: Sequence[Provenance] = (), style: Style = NOTE
) -> Block:
    """A sentence that ends in its mark, and under it any assumption that has not been `said` already."""
    sources = tuple(dict.fromkeys(sources))
    if not (sources and ui.links.cite):
        return Stack([text, *(in_full(ui, source, style) for source in sources)], 4)
    assumed = [in_full(ui, s, style) for s in sources if s.status == "assumed" and s not in said]
    marked = _Marked(text, Citation(text.text, sources)) if len(assumed) < len(sources) else text
    return Stack([marked, *assumed], 4)


@dataclass(frozen=True)
class _Marked:
    text: Text | None
    citation: Citation

    def _end(self, ui: Ui, width: float) -> float:
        """Where the mark begins in the last line, or 0 if it needs a line of its own."""
        lines = ui.wrap(self.text.text, self.text.style, width) if self.text else ()
        end = ui.text_width(lines[-1], self.text.style) + 2 if self.text and lines else 0
        return end if end + MARK - 4 <= width else 0

    def height(self, ui: Ui, width: float) -> float:
        return (self.text.height(ui, width) if self.text else 0) + (0 if self._end(ui, width) else MARK - 4)

    def draw(self, ui: Ui, rect: FRect) -> None:
        assert ui.links.cite
        end, bottom = self._end(ui, rect.w), rect.y + self.height(ui, rect.w)
        line = ui.line_height(self.text.style) if self.text and end else MARK - 4
        word = "" if end else say("sources.mark")
        place = FRect(rect.x + (end or -4), bottom - (line + MARK) / 2, MARK, MARK)
        place.w += ui.text_width(word, _WORD) + 6 if word else 0
        if self.text:
            self.text.draw(ui, rect)
        ui.links.citations.append(self.citation)
        ui.hotkey(pygame.K_F2, partial(ui.links.cite, ui.links.citations))
        key = ("source", len(ui.links.citations))
        pointed = ui.area(key, place, partial(ui.links.cite, [self.citation]), focusable=False)
        unsure = any(source.status == "assumed" for source in self.citation.sources)
        ink = ui.colours.text if pointed else ui.colours.loss if unsure else ui.colours.muted
        x, y = place.x + MARK / 2, place.centery
        ui.disc((x, y), 9, ink, 1.4)
        ui.disc((x, y - 4), 1.4, ink)
        ui.box(FRect(x - 1, y - 1.2, 2, 6.4), ink, radius=0)
        if word:
            ui.text(word, (place.x + MARK, y), _WORD, ink)


class SourcesDialog(Dialog):
    width = 760

    def __init__(self, app: App, citations: Sequence[Citation]) -> None:
        super().__init__(app, say("sources.title"))
        self.citations = list(dict.fromkeys(citations))

    def content(self, ui: Ui) -> Sequence[Block]:
        return [
            Card([*([Text(claim)] if claim else []), *(in_full(ui, s, Style(19)) for s in sources)], gap=4)
            for claim, sources in self.citations
        ]


def open_sources(app: App, citations: Sequence[Citation]) -> None:
    app.push(SourcesDialog(app, citations))
