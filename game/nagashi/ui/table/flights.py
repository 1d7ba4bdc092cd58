"""Point sticks on their way from payer to payee."""

from functools import cached_property, lru_cache

from pygame import FRect, Vector2

from nagashi.engine.point_sticks import sticks_for
from nagashi.engine.settlement.payments import POT, Transfer
from nagashi.text.catalogue import points
from nagashi.ui.kit.blocks import strike
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Colour
from nagashi.ui.kit.timeline import ease, part
from nagashi.ui.table import board
from nagashi.ui.table.frame import Payments
from nagashi.ui.table.geometry import Geometry

STICK_LENGTH = 104
_DOT_SPACING = 13
_SAMPLES = 96
_REACHES = (50, 140, 230, 310, 400, -230, -310, -400)  # of the bend, away from the middle
_LABEL = Vector2(90, 36)  # about the size of an amount


def delivered(amount: int, progress: float) -> int:
    """How much of the amount has landed."""
    sticks = sticks_for(amount)
    return sum(value for n, value in enumerate(sticks) if _travelled(n, len(sticks), progress) >= 1)


def struck_share(progress: float) -> float:
    """How much of a withheld amount is struck out."""
    return part(progress, 0.55, 0.9)


def _travelled(number: int, count: int, progress: float) -> float:
    start = 0.1 + 0.4 * number / max(count, 2)
    return ease(part(progress, start, start + 0.5))


class FlightPath:
    """A curve between two accounts that bends round whatever is being explained."""

    def __init__(self, geometry: Geometry, transfer: Transfer) -> None:
        self.amount, self.geometry = transfer.amount, geometry
        self.ends = [_account(geometry, account) for account in (transfer.payer, transfer.payee)]
        self.start, self.end = (Vector2(rect.center) for rect in self.ends)
        halfway, normal = (self.start + self.end) / 2, (self.end - self.start).normalize().rotate(90)
        outward = normal if normal.dot(halfway - geometry.middle) >= 0 else -normal
        reaches = (50,) if POT in (transfer.payer, transfer.payee) else _REACHES
        obstacles, felt = _obstacles(geometry, transfer), FRect(geometry.area).inflate(-120, -120)

        def cost(reach: int) -> float:
            self.bend = halfway + outward * reach
            dots = [FRect(self.at(step / 32), (1, 1)) for step in range(33)]
            crossed = sum(weight * len(rect.collidelistall(dots)) for rect, weight in obstacles)
            return crossed + 20 * (len(dots) - len(felt.collidelistall(dots))) + abs(reach) / 100

        self.bend = halfway + outward * min(reaches, key=cost)
        self._shares = self._clear_shares()
        self.path = [self.at(share) for share in self._shares]

    def at(self, share: float) -> Vector2:
        return self.start.lerp(self.bend, share).lerp(self.bend.lerp(self.end, share), share)

    def _clear_shares(self) -> list[float]:
        """Of the way, at the points that lie clear of both ends."""
        keep_out = [rect.inflate(14, 14) for rect in self.ends]
        shares = (n / _SAMPLES for n in range(_SAMPLES + 1))
        return [s for s in shares if not any(rect.collidepoint(self.at(s)) for rect in keep_out)] or [0.5]

    @cached_property
    def _label_spot(self) -> Vector2:
        """Near the middle, short of the arrow's head, and over as little of the ponds as may be."""
        path, geometry = self.path, self.geometry
        busy = [geometry.centre_box, *map(geometry.pond_frame, range(geometry.seats))]
        # Beside a plate it would seem to be that player's.
        busy += [geometry.plate(seat).inflate(90, 70) for seat in range(geometry.seats)]

        def cost(index: int) -> float:
            label = FRect(path[index] - _LABEL / 2, _LABEL)
            pieces = (label.clip(busy[n]) for n in label.collidelistall(busy))
            return sum(piece.w * piece.h for piece in pieces) + 20 * abs(index - len(path) / 2)

        clear = [n for n, point in enumerate(path) if min(map(point.distance_to, (path[0], path[-1]))) > 72]
        return path[min(clear or [len(path) // 2], key=cost)]

    def draw_amount(self, ui: Canvas, colour: Colour, struck: float = 0) -> None:
        text, style = points(self.amount), self.geometry.style.amount
        label = board.draw_bubble(ui, text, self._label_spot, ui.colours.plate, colour, colour, style)
        strike(ui, label.inflate(-20, 0), struck)

    def draw_sticks(self, ui: Canvas, progress: float) -> None:
        sticks = sticks_for(self.amount)
        for number, value in enumerate(sticks):
            travelled = _travelled(number, len(sticks), progress)
            if 0 < travelled < 1:
                share = self._shares[0] + travelled * (self._shares[-1] - self._shares[0])
                # Carried crosswise, so that they can be counted.
                heading = self.at(min(1, share + 0.01)) - self.at(max(0, share - 0.01))
                opacity = min(1, 10 * travelled, 10 * (1 - travelled))
                angle = 3 * round((90 - heading.as_polar()[1]) / 3)  # few enough to keep an image of each
                ui.stick(value, self.at(share), STICK_LENGTH, angle, opacity)


flight_path = lru_cache(maxsize=32)(FlightPath)


def draw_payments(ui: Canvas, geometry: Geometry, payments: Payments) -> None:
    transfers, progress, withheld, arrows = payments
    colour = ui.colours.muted if withheld else ui.colours.gold
    routes = [flight_path(geometry, transfer) for transfer in transfers]
    for number, route in enumerate(routes if arrows else ()):
        ui.part(("arrow", number), _draw_arrow, route, colour, part(progress, 0, 0.25))
    for route in () if withheld else routes:
        route.draw_sticks(ui, progress)
    for route in routes if arrows and progress > 0.15 else ():
        route.draw_amount(ui, colour, struck_share(progress) if withheld else 0)


def _draw_arrow(ui: Canvas, route: FlightPath, colour: Colour, drawn: float) -> None:
    path = route.path[: round(len(route.path) * drawn)]
    if len(path) < 3:
        return
    last = path[0]
    for point in path[:-2]:
        if point is last or point.distance_to(last) >= _DOT_SPACING:
            ui.disc(point, route.geometry.style.arrow_dot, colour)
            last = point
    board.arrow_head(ui, path[-1], path[-1] - path[-3], 22, colour)


def _obstacles(geometry: Geometry, transfer: Transfer) -> list[tuple[FRect, float]]:
    """What an arrow should not cross, and how much that would matter."""
    found = [(geometry.centre_box.inflate(16, 16), 8.0)]
    for seat in range(geometry.seats):
        found.append((geometry.pond_frame(seat), 4 if seat == transfer.payee == geometry.viewer else 0.5))
        found.append((geometry.hand_place(seat), 4))
        found.append((geometry.lantern(seat).inflate(20, 20), 8 if seat == transfer.payee else 2))
        if seat not in (transfer.payer, transfer.payee):
            found.append((geometry.plate(seat).inflate(24, 24), 12))
    return found


def _account(geometry: Geometry, account: int) -> FRect:
    return geometry.counter("sticks") if account == POT else geometry.plate(account)
