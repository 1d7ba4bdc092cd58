"""What the model says about a choice. Everything is an average, in points, for the viewer."""

from msgspec import Struct

from nagashi.engine.events import Action
from nagashi.engine.tiles import Tile


class Parts(Struct, frozen=True):
    """They add up to the choice's value. Each is a chance times what is paid, so losses are negative."""

    winning: float = 0  # with the honba and the riichi sticks on the table
    dealing_in: float = 0  # with this very discard
    dealing_in_later: float = 0
    others_winning: float = 0  # the viewer's share of another's tsumo
    tenpai: float = 0  # noten payments at the draw
    nagashi: float = 0  # all that is paid at a draw with a nagashi, the viewer's or another's
    sticks: float = 0  # the viewer's riichi stick when it is lost, and a share of those left on the table
    deal: float = 0  # the dealer's repeat: a gain for the dealer, and a small loss for the rest
    placing: float = 0  # in the last round, what uma and oka add to all the above or take from it
    riichi_later: float = 0  # for a quiet tenpai, what it is worth that riichi is still open next turn


class Estimate(Struct, frozen=True):
    action: Action
    value: float
    parts: Parts
    win: float = 0  # the chance of winning this hand
    win_points: float = 0  # what such a win brings in
    deal_in: float = 0  # the chance that this very discard deals in
    deal_in_later: float = 0
    draw: float = 0  # the chance of an exhaustive draw
    tenpai_at_draw: float = 0  # the chance of being tenpai, if the hand gets that far
    nagashi: float = 0  # the chance of the viewer's own
    shanten: int = 0  # after the choice; -1 for a win
    discard: Tile | None = None  # the tile that it lets go: for a chi or pon, the best one to follow
    has_yaku: float = 1  # the share of the nearest complete hands that could win


class Opponent(Struct, frozen=True):
    seat: int
    tenpai: float  # the chance that they are, now
    points: float  # what dealing in to them would cost
    deal_in: tuple[float, ...]  # by kind, the chance that they would win on it now
    nagashi: float  # the chance that their pond is still clean if the hand is drawn


class Evaluation(Struct, frozen=True):
    estimates: tuple[Estimate, ...]  # one for each of the view's choices, best first
    opponents: tuple[Opponent, ...]  # in turn order from the viewer
    swing: float = 1  # how much more than usual hangs on this hand, because of the placing

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    def of(self, action: Action) -> Estimate:
        return next(estimate for estimate in self.estimates if estimate.action == action)

    def threat_to(self, tile: Tile) -> Opponent:
        """Whoever is likeliest to win on the tile."""
        return max(self.opponents, key=lambda opponent: opponent.deal_in[tile.kind])
