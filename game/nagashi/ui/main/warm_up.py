"""Making ready, in idle frames, what would otherwise hold up the first frame of a table."""

import string
from collections.abc import Generator
from itertools import product
from threading import Thread

from nagashi.engine.position import EAST_ONLY
from nagashi.engine.tiles import USUAL_REDS, tile_set
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.files.settings import Settings
from nagashi.players import value
from nagashi.players.bots.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from nagashi.text.glossary import mentions
from nagashi.training.play.session import Session, new_game
from nagashi.ui.any_hand.hand_form import PALETTE_TILE
from nagashi.ui.kit import layout, theme, typeset
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.painter import Repainter
from nagashi.ui.table.geometry import OTHER_TILE, OWN_TILE, POND_TILES
from nagashi.ui.table.live import LiveTable

WORK_PER_FRAME = 0.004
_STYLES = (theme.TITLE, theme.FIGURE, theme.HEADING, theme.BODY, theme.LABEL, theme.SMALL)


class WarmUp(Job):
    """Fills the drawing caches in idle frames. They last as long as the canvas."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(WORK_PER_FRAME)
        self.canvas = canvas
        self.start(_work(canvas))


def _work(canvas: Canvas) -> Generator[object, None, None]:
    tiles = dict.fromkeys([None, *tile_set(4, USUAL_REDS)])
    for tile in tiles:
        yield canvas.tile_image(tile, OWN_TILE)
    for style in _STYLES:
        yield typeset.width_of(string.ascii_letters + string.digits, canvas.font_size(style), style.bold)
    yield mentions("")
    yield from _rehearsal(canvas)
    # Importing numpy cannot be cut into slices.
    Thread(target=value.prepare).start()
    for width, tile, turn in product((*POND_TILES, OTHER_TILE), tiles, range(4)):
        yield canvas.tile_image(tile, width, turn)
    for tile in tiles:
        yield canvas.tile_image(tile, PALETTE_TILE)
    yield from map(bundled_ruleset, bundled_ids())


def _rehearsal(canvas: Canvas) -> Generator[object, None, None]:
    """A table that is never painted, for its felt, lamp, sticks and lettering."""
    unseen = Canvas(Repainter(canvas.surface), canvas.colours, canvas.text_scale, canvas.labels)
    area = layout.table_area(unseen)
    unseen.felt(area)
    yield None
    game = new_game(bundled_ruleset(Settings().ruleset), EAST_ONLY, Level.GENTLE, seed=0)
    table = LiveTable(Session(game).state, game.seat)
    yield nagashi_chance(table.now.view)
    table.draw(unseen, table.geometry(area))
    yield None
