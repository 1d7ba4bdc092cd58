"""Above the builder's table: what changed unasked, and scores that no game could have."""

from collections.abc import Iterator, Sequence

from nagashi.text.catalogue import say
from nagashi.text.names import listed, wind_name
from nagashi.text.side_effects import side_effect_words
from nagashi.training.scenarios.builder.wishes import position_of
from nagashi.training.scenarios.side_effects import SideEffect
from nagashi.ui.kit.blocks import Block
from nagashi.ui.kit.controls import Ui
from nagashi.ui.scenarios.builder.draft import WishDraft
from nagashi.ui.shell import notices


def remark_blocks(ui: Ui, draft: WishDraft, since_opened: Sequence[SideEffect]) -> list[Block]:
    """`since_opened` is how the table differs from the scenario that is being edited."""
    adjusted = say("list.between_sentences").join(_adjustments(draft))
    return [
        *notices.odd_total(ui, position_of(draft.wishes, draft.rules), draft.rules),
        *notices.notice(ui, "side_effect.heading", adjusted),
        *notices.notice(ui, "side_effect.since_opened", side_effect_words(since_opened)),
    ]


def _adjustments(draft: WishDraft) -> Iterator[str]:
    for key, dropped in (("adjusted.changed", False), ("adjusted.dropped", True)):
        if names := [
            say(f"adjusted.{moved.name}", who=wind_name(moved.wind or 0))
            for moved in draft.adjustments
            if moved.dropped is dropped
        ]:
            yield say(key, what=listed(names))
