"""Every rule of a ruleset, with the draws on the first page. Every figure on it is the engine's."""

from collections.abc import Iterable, Sequence
from functools import partial

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.payments import net
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.tiles import ORPHANS, Tile
from nagashi.text.catalogue import say, signed, translated
from nagashi.text.rules import option_name, rule_sentence
from nagashi.text.steps import provenance
from nagashi.training.referee.question import SingleHand
from nagashi.ui.handouts.diagram import Slot, tile_row
from nagashi.ui.handouts.orders import Order
from nagashi.ui.handouts.paper import BLACK, BODY, HEADING, LABEL, NOTE, Paint, Paper
from nagashi.ui.rulesets.sections import keys_in

DRAW_SECTIONS = ("draw", "nagashi", "abort")
OTHER_SECTIONS = tuple(section for section in options.SECTIONS if section not in DRAW_SECTIONS)
GUTTER, NAME_COLUMN = 8, 52
SMALLEST_LIST_ZOOM = 0.8
TAG = LABEL._replace(points=7)
SMALLEST_ZOOM, LARGEST_ZOOM = 0.3, 1.2


def make(order: Order) -> bytes:
    rules = order.subject.rules
    paper = Paper(order.paper, say("handouts.reference.name", rules=rules.name))
    add_first_page(paper, rules, order.labels)
    add_second_page(paper, rules)
    return paper.finish(say("handouts.footer", rules=rules.name))


def add_first_page(paper: Paper, rules: Ruleset, labels: bool) -> None:
    paper.add_head(say("handouts.reference.kicker"), translated(rules.name))
    page = _Page(paper, rules, DRAW_SECTIONS, labels)
    paper.add_on_one_page(partial(paper.add, page.paint, 0), SMALLEST_ZOOM, LARGEST_ZOOM)


def add_second_page(paper: Paper, rules: Ruleset) -> None:
    paper.new_page()
    paper.add_on_one_page(_Page(paper, rules, OTHER_SECTIONS).add_list, SMALLEST_LIST_ZOOM)


def _sources(rules: Ruleset, sections: Iterable[str]) -> list[str]:
    known = (provenance(rules, key) for section in sections for key in keys_in(rules, section))
    return list(dict.fromkeys(source.text for source in known if source.status != "assumed"))


class _Page:
    def __init__(self, paper: Paper, rules: Ruleset, sections: Sequence[str], labels: bool = True) -> None:
        self.paper, self.rules, self.labels = paper, rules, labels
        self.width = (paper.width - GUTTER) / 2
        self.keys = {section: keys_in(rules, section) for section in sections}
        self.sources = _sources(rules, (*DRAW_SECTIONS, *OTHER_SECTIONS))  # one numbering for all pages

    def paint(self, top: float) -> float:
        paper = self.paper
        left, right = paper.left, paper.left + self.width + GUTTER
        draw = self._section("draw", [self._noten_table(left)], left, top)
        if self.rules.nagashi.played:
            nagashi = self._section("nagashi", self._nagashi_figures(right), right, top)
            return self._legend(self._aborts(max(draw, nagashi) + 3) + 2)
        nagashi = self._rule("nagashi.played", right, self._heading("nagashi", right, top, self.width))
        return self._legend(max(draw, self._section("abort", [], right, nagashi + 5)) + 3)

    def add_list(self) -> None:
        """A row for each option, running on to another page if need be."""
        paper = self.paper
        for section, keys in self.keys.items():
            for key in keys:
                paper.add(partial(self._row, key, section if key == keys[0] else None), 0)
            paper.y += 2.5 * paper.zoom
        paper.add(self._legend, 0)

    def _row(self, key: str, opens: str | None, top: float) -> float:
        """A section's heading is part of its first row, so that no page ends on it."""
        paper = self.paper
        x, padding = paper.left + NAME_COLUMN * paper.zoom, 0.4 * paper.zoom
        if opens:
            top = self._heading(opens, paper.left, top, paper.width) - 1.2
        else:
            paper.rule(paper.left, top, paper.width, thickness=0.05)
        top, mark = top + padding, paper.right - self._mark_width(key)
        self._mark(key, mark, top + 0.1)
        name = paper.text(option_name(key), paper.left, top + 0.2, x - paper.left - 2, LABEL)
        return max(name, paper.text(rule_sentence(self.rules, key), x, top, mark - x - 2)) + padding

    def _heading(self, section: str, x: float, top: float, width: float) -> float:
        y = self.paper.line(say(f"section.{section}"), x, top, HEADING) + 0.4
        self.paper.rule(x, y, width, BLACK, 0.3)
        return y + 1.5

    def _opening(self, section: str, x: float, top: float, width: float) -> float:
        y = self._heading(section, x, top, width)
        if all(options.value_of(self.rules, key) == "off" for key in self.keys[section]):
            section = "no_aborts"
        return self.paper.text(say(f"handouts.reference.{section}"), x, y, width) + 2

    def _section(self, section: str, figures: Sequence[Paint], x: float, top: float) -> float:
        y = self._opening(section, x, top, self.width)
        for figure in figures:
            y = figure(y) + 2
        for key in self.keys[section]:
            y = self._rule(key, x, y)
        return y

    def _aborts(self, top: float) -> float:
        """Across both columns."""
        paper, keys = self.paper, self.keys["abort"]
        top, half = self._opening("abort", paper.left, top, paper.width), (len(keys) + 1) // 2
        bottoms = []
        for column, part in enumerate((keys[:half], keys[half:])):
            y = top
            for key in part:
                y = self._rule(key, paper.left + column * (self.width + GUTTER), y)
            bottoms.append(y)
        return max(bottoms)

    def _rule(self, key: str, x: float, top: float) -> float:
        paper, name = self.paper, option_name(key)
        y = paper.line(name, x, top, LABEL)
        self._mark(key, x + paper.width_of(name, LABEL) + 1.8, top)
        return paper.text(rule_sentence(self.rules, key), x, y, self.width, BODY) + 1.3 * paper.zoom

    def _mark(self, key: str, x: float, top: float) -> None:
        source = provenance(self.rules, key)
        if source.status == "assumed":
            self.paper.tag(say("status.assumed"), x, top + 0.3, TAG)
        else:
            self.paper.line(f"[{self.sources.index(source.text) + 1}]", x, top + 0.15, NOTE)

    def _mark_width(self, key: str) -> float:
        assumed = self.rules.assumes(key)
        return self.paper.width_of(say("status.assumed"), TAG) + 2.4 if assumed else 4

    def _grid(self, rows: list[list[str]], x: float) -> Paint:
        widths = [self.width / len(rows[0])] * len(rows[0])
        return lambda top: self.paper.grid(rows, x, top, widths)

    def _noten_table(self, x: float) -> Paint:
        rules = self.rules
        rows = [[say(f"handouts.reference.{name}") for name in ("tenpai_count", "each_tenpai", "each_noten")]]
        for count in range(1, rules.seats):
            deltas = settle(SingleHand(tenpai=frozenset(range(count))).ending(rules), rules).deltas
            rows.append([str(count), signed(deltas[0]), signed(deltas[-1])])
        rows.append([say("handouts.reference.none_or_all", all=rules.seats), signed(0), signed(0)])
        return self._grid(rows, x)

    def _nagashi_figures(self, x: float) -> list[Paint]:
        rules = self.rules
        rows = [[say(f"handouts.reference.{name}") for name in ("made_by", "gets", "dealer", "each_other")]]
        for seat, name in ((1, "non_dealer"), (0, "dealer")):
            payment = settle(SingleHand(clean=frozenset({seat})).ending(rules), rules).about(Topic.PAYMENT)[0]
            gets, dealer, other = (signed(net(payment.transfers, who)) for who in (seat, 0, 2))
            rows.append([say(f"handouts.reference.{name}"), gets, dealer if seat else "–", other])
        tiles = [Slot(Tile(kind)) for kind in sorted(ORPHANS)]
        row = partial(tile_row, self.paper, tiles, x, room=self.width, labels=self.labels)
        return [row, self._grid(rows, x)]

    def _legend(self, top: float) -> float:
        paper = self.paper
        paper.rule(paper.left, top, paper.width, BLACK, 0.3)
        own = _sources(self.rules, self.keys)
        lines: list[str] = []
        for cited in (f"[{number}] {text}" for number, text in enumerate(self.sources, 1) if text in own):
            if lines and len(paper.lines(both := f"{lines[-1]}    {cited}", NOTE, paper.width)) == 1:
                lines[-1] = both
            else:
                lines.append(cited)
        y = paper.text("\n".join(lines), paper.left, top + 1.2, paper.width, NOTE)
        if any(self.rules.assumes(key) for keys in self.keys.values() for key in keys):
            x = paper.tag(say("status.assumed"), paper.left, y + 0.7, TAG)
            y = paper.line(say("source.assumed"), x + 1.5, y + 0.5, NOTE)
        return y
