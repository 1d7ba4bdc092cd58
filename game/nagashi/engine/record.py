"""A game as a tree of deals and actions. Undoing and playing differently adds a branch."""

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Action, Dealt
from nagashi.engine.ruleset import Ruleset


class Node(Struct, frozen=True):
    parent: int | None
    move: Dealt | Action


class Record(Struct, frozen=True):
    """A whole game: its ruleset, and every deal and action, undone ones included."""

    rules: Ruleset
    nodes: tuple[Node, ...] = ()  # a parent always comes before its children

    def extended(self, parent: int | None, move: Dealt | Action) -> tuple["Record", int]:
        """The record with this move after `parent`, and its node. A move made there before is reused."""
        node = Node(parent, move)
        for index in range(parent or 0, len(self.nodes)):
            if self.nodes[index] == node:
                return self, index
        return replace(self, nodes=(*self.nodes, node)), len(self.nodes)

    def line(self, node: int) -> list[int]:
        """The nodes from the first deal down to this one."""
        line = [node]
        while (parent := self.nodes[line[-1]].parent) is not None:
            line.append(parent)
        return line[::-1]

    def hands(self, node: int) -> list[list[int]]:
        """The same line, cut at each deal."""
        hands: list[list[int]] = []
        for index in self.line(node):
            if isinstance(self.nodes[index].move, Dealt):
                hands.append([])
            hands[-1].append(index)
        return hands
