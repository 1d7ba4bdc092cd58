"""The tables of one evening, and the standings over all of them."""

import unicodedata
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.training.referee.sheet import MOST_HANDS, ScoreSheet

MOST_TABLES = 60


class EveningTotal(Struct, frozen=True):
    rank: int  # shared by equal totals
    name: str
    places: tuple[int, ...]  # in each finished game
    total: float  # of the results, in points


class Evening(Struct, frozen=True):
    day: date
    tables: Annotated[tuple[ScoreSheet, ...], Meta(max_length=MOST_TABLES)] = ()

    def with_table(self, index: int, sheet: ScoreSheet | None) -> "Evening":
        """Replaces a table, adds one at the end, or with None removes it."""
        tables = (*self.tables[:index], *([sheet] if sheet else []), *self.tables[index + 1 :])
        if sheet and len(sheet.hands) > MOST_HANDS:
            raise InputError("sheet.too_many_hands", count=MOST_HANDS)
        if len(tables) > MOST_TABLES:
            raise InputError("sheet.too_many_tables", count=MOST_TABLES)
        return replace(self, tables=tables)

    @property
    def players(self) -> dict[str, str]:
        """Each name as it was first spelled, by `name_key`."""
        spelled: dict[str, str] = {}
        for name in (name for table in self.tables for name in table.players if name_key(name)):
            spelled.setdefault(name_key(name), name)
        return spelled

    @property
    def standings(self) -> list[EveningTotal]:
        """Over the finished games. A player without a name cannot be followed from table to table."""
        games, names = dict[str, list[tuple[int, float]]](), self.players
        for table in self.tables:
            for standing in table.tally.standings:
                if key := name_key(table.players[standing.seat]):
                    games.setdefault(key, []).append((standing.place, standing.result))
        totals = {key: round(sum(result for _, result in played), 2) for key, played in games.items()}
        return [
            EveningTotal(
                1 + sum(other > totals[key] for other in totals.values()),
                names[key],
                tuple(place for place, _ in games[key]),
                totals[key],
            )
            for key in sorted(totals, key=lambda key: -totals[key])
        ]


def name_key(name: str) -> str:
    """Letter case, width and spaces do not make another player."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def repeated_name(players: tuple[str, ...]) -> str | None:
    keys = list(map(name_key, players))
    return next((name for name, key in zip(players, keys, strict=True) if key and keys.count(key) > 1), None)
