"""Making ready, in idle frames, what would otherwise hold up the first frame of a screen."""

import gc
from collections import Counter
from collections.abc import Generator
from itertools import product

from nagashi.engine import shapes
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
from nagashi.ui.any_hand.hand_form import PALETTE_TILE
from nagashi.ui.kit import layout, line_breaks, theme
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.fonts import EUROPEAN, Typeface, runs
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.painter import Repainter
from nagashi.ui.shell.app import App
from nagashi.ui.table.geometry import OTHER_TILE, OWN_TILE, POND_TILES
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.style import NORMAL, ROOM

_SIZES = (theme.TITLE.size, theme.FIGURE.size, *range(15, 23))
_COMMON_LETTERS = 70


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
        self.start(_work(app.ui, app.profile.rules))


def _work(ui: Ui, rules: Ruleset) -> Generator[object, None, None]:
    """What most screens need comes first."""
    tiles = dict.fromkeys([None, *tile_set(4, USUAL_REDS)])
    yield from (ui.tile_image(tile, OWN_TILE) for tile in tiles)
    yield from _lettering(ui)
    yield ui.widgets.manager
    for width, tile, turn in product((*POND_TILES, OTHER_TILE), tiles, range(4)):
        yield ui.tile_image(tile, width, turn)
    yield from _rehearsal(ui)
    yield from (ui.tile_image(tile, PALETTE_TILE) for tile in tiles)
    yield from map(bundled_ruleset, bundled_ids())
    yield from (worth_of(term, rules) for term in terms() if term.is_yaku)


def _lettering(canvas: Canvas) -> Generator[object, None, None]:
    """A font keeps some of the letters that it has drawn, so each draws the language's commonest."""
    counts = Counter[str]()
    for entry in entries(language()).values():
        counts.update(entry["other"])
        yield None
    letters = [letter for letter, _ in counts.most_common() if letter.isprintable()]
    yield from map(runs, letters)
    common = "".join(letters[:_COMMON_LETTERS])
    for size, bold in product(_SIZES, (False, True)):
        yield Typeface(canvas.font_size(theme.Style(size)), bold).render(common, "black")
    yield Typeface(canvas.font_size(theme.BODY), False, EUROPEAN).render(common, "black")  # an entry's
    yield mentions("")
    yield list(line_breaks.pieces("あ", bool))  # the glossary has Japanese in either language


def _rehearsal(canvas: Canvas) -> Generator[object, None, None]:
    """A table that is never painted, for its felt, lamp, sticks and lettering."""
    unseen = Canvas(Repainter(canvas.surface), canvas.colours, canvas.text_scale, canvas.labels)
    area = layout.table_area(unseen)
    unseen.felt(area)
    yield None
    game = new_game(bundled_ruleset(Settings().ruleset), EAST_ONLY, Level.GENTLE, seed=0)
    for style in (NORMAL, ROOM):
        table = LiveTable(Session(game).state, game.seat, style)
        yield nagashi_chance(table.now.view)
        table.draw(unseen, table.geometry(area))
        yield None
