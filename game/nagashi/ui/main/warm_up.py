"""Making ready, in idle frames, what would otherwise hold up the first frame of a screen."""

import gc
from collections import Counter
from collections.abc import Generator
from functools import partial
from itertools import product

from nagashi.engine import shapes
from nagashi.engine.hand import Settled
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import USUAL_REDS, parse_tiles, tile_set
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.files.settings import Settings
from nagashi.players import value
from nagashi.players.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from nagashi.text.catalogue import entries, language
from nagashi.text.glossary import mentions, terms
from nagashi.text.yaku import worth_of
from nagashi.training.play.session import Session, new_game
from nagashi.training.referee.samples import SAMPLES
from nagashi.ui.any_hand.hand_form import PALETTE_TILE
from nagashi.ui.kit import layout, line_breaks, theme
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.fonts import EUROPEAN, Typeface, runs
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.rehearsal import rehearsing
from nagashi.ui.rulesets.editor_scene import EditorScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App
from nagashi.ui.table.geometry import OTHER_TILE, OWN_MELD_TILE, OWN_TILE, POND_TILES
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.style import NORMAL, ROOM, TableStyle
from nagashi.work import Work

_SIZES = (theme.TITLE.size, theme.FIGURE.size, *range(13, 23))
_COMMON_LETTERS = 160


def load_the_rest(app: App) -> None:
    """What the first screen does without and cannot be loaded in slices, so that it takes a thread."""
    shapes.waits(parse_tiles("1z"))
    gc.freeze()  # jansou's tables last, and the collector would walk their millions of entries
    app.load_routes()
    value.prepare()
    gc.freeze()


class WarmUp(Job):
    """Fills the caches in what is left of idle frames. Those for drawing last as long as the canvas."""

    def __init__(self, app: App) -> None:
        super().__init__(0)
        self.canvas = app.ui
        self.start(_work(app))


def _work(app: App) -> Generator[object, None, None]:
    """What most screens need comes first."""
    ui, usual = app.ui, bundled_ruleset(Settings().ruleset)
    tiles = dict.fromkeys([None, *tile_set(4, USUAL_REDS)])
    yield from (ui.tile_image(tile, OWN_TILE) for tile in tiles)
    yield from _lettering(ui)
    yield ui.widgets.manager
    for width, tile, turn in product((*POND_TILES, OTHER_TILE), tiles, range(4)):
        yield ui.tile_image(tile, width, turn)
    yield from _table(ui, usual)
    yield from _table(ui, usual, ROOM)
    yield from _settlements(app, usual)
    yield from (ui.tile_image(tile, width) for width in (PALETTE_TILE, OWN_MELD_TILE) for tile in tiles)
    yield from map(bundled_ruleset, bundled_ids())
    yield from (worth_of(term, app.profile.rules) for term in terms() if term.is_yaku)
    yield from _table(ui, next(rules for rules in map(bundled_ruleset, bundled_ids()) if rules.seats == 3))
    yield from rehearsing(EditorScene(app, usual, on_saved=lambda rules: None).draw, ui)


def _lettering(canvas: Canvas) -> Generator[object, None, None]:
    """A font keeps some of the letters that it has drawn, so each draws the language's commonest."""
    counts = Counter[str]()
    for entry in entries(language()).values():
        counts.update(entry["other"])
        yield None
    letters = [letter for letter, _ in counts.most_common() if letter.isprintable()]
    yield from map(runs, letters)
    common = "".join(reversed(letters[:_COMMON_LETTERS]))  # a later letter may displace an earlier
    for size, bold in product(_SIZES, (False, True)):
        yield Typeface(canvas.font_size(theme.Style(size)), bold).render(common, "black")
    yield Typeface(canvas.font_size(theme.BODY), False, EUROPEAN).render(common, "black")  # an entry's
    for size in range(canvas.font_size(theme.SMALL), canvas.font_size(theme.FIGURE)):
        yield Typeface(size, True).main  # for headings that shrink to fit
    yield mentions("")
    yield list(line_breaks.pieces("あ", bool))  # the glossary has Japanese in either language


def _table(canvas: Canvas, rules: Ruleset, style: TableStyle = NORMAL) -> Generator[object, None, None]:
    """For its cloth, lamp, sticks and lettering."""
    game = new_game(rules, EAST_ONLY, Level.GENTLE, seed=0)
    table = LiveTable(Session(game).state, game.seat, style)
    yield nagashi_chance(table.now.view)
    yield from rehearsing(partial(_draw_table, table), canvas)


def _draw_table(table: LiveTable, ui: Ui) -> None:
    table.draw(ui, table.geometry(layout.table_and_panel(ui)[0]))


def _settlements(app: App, rules: Ruleset) -> Work[None]:
    """One opens on its steps, and the other on its result."""
    for name in ("dealer_tenpai", "tsumo"):
        settled = SAMPLES[name].case(rules).under(rules)
        assert isinstance(settled, Settled)
        yield from rehearsing(SettlementScene(app, settled, viewer=0).draw, app.ui)
