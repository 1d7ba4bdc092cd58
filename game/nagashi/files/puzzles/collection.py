"""`assets/puzzles.jsonl`, which has a puzzle on each line. `python -m tools.make_puzzles` writes it."""

from functools import cache

import msgspec

from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.files.base import paths
from nagashi.files.base.moves import StoredDeal, parse_action, restore_deal
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.puzzles.puzzle import Puzzle

BUNDLED = paths.bundled("assets", "puzzles.jsonl")


class StoredPuzzle(Puzzle, frozen=True):
    deal: StoredDeal
    moves: str  # up to the decision, with commas between them

    def hand(self) -> PlayedHand:
        rules = bundled_ruleset(self.ruleset)
        actions = tuple(parse_action(move) for move in self.moves.split(",") if move)
        return PlayedHand(rules, restore_deal(self.deal, rules), actions)

    def distance(self, rules: Ruleset) -> int:
        """0 under these rules or their base, 1 under others for as many players, and else 2."""
        if len(self.deal.scores) != rules.seats:
            return 2
        return 0 if self.ruleset in (rules.id, rules.base) else 1


@cache
def bundled_puzzles() -> tuple[StoredPuzzle, ...]:
    return tuple(msgspec.json.Decoder(StoredPuzzle).decode_lines(BUNDLED.read_bytes()))
