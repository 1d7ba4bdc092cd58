"""The groups of a hand in words."""

from nagashi.engine.readings import BestSplit, GroupKind, HandReading, TileGroup
from nagashi.engine.tiles import MeldKind
from nagashi.text.catalogue import say
from nagashi.text.names import listed


def group_name(group: TileGroup) -> str:
    if group.wait:
        return say(f"sets.wait.{group.wait}")
    if group.meld is MeldKind.CLOSED_KAN:
        return say("sets.closed_kan")
    return say(f"sets.{'called' if group.meld else 'group'}.{group.kind}", count=len(group.tiles))


def group_names(reading: HandReading) -> list[str]:
    """Only a hand that is ready has a wait. In any other, a group with a gap is a set that is begun."""
    ready = reading.is_ready
    names = [say(f"sets.begun.{g.kind}") if g.needs and not ready else group_name(g) for g in reading.groups]
    pairs = [index for index, group in enumerate(reading.groups) if group.kind is GroupKind.PAIR]
    if ready and len(pairs) == 1 and not reading.groups[pairs[0]].wait:
        names[pairs[0]] = say("sets.head")  # Japanese tells it from the pairs of other shapes
    return names


def names_with_fu(reading: HandReading) -> list[str]:
    """Each with the fu that it earns. Those of a finished triplet or pair are never put down to its wait."""
    names = group_names(reading)
    for index, group in enumerate(reading.groups):
        sources = {source.name: source.fu for source in reading.fu if source.group == index and source.fu}
        if group.wait and sources.keys() - {"wait"}:
            names[index] = say("sets.head_and_wait" if "wait" in sources else f"sets.group.{group.kind}")
        if sources:
            names[index] = say("sets.with_fu", name=names[index], fu=sum(sources.values()))
    return names


def missing_sentence(split: BestSplit) -> str:
    gaps = sum(bool(group.needs) for group in split.reading.groups if group.kind is not GroupKind.ORPHANS)
    counts = {"gaps": gaps, "sets": split.sets_missing, "pairs": split.pairs_missing}
    parts = [say(f"sets.missing.{name}", count=count) for name, count in counts.items() if count]
    away = say("sets.missing.away", count=split.shanten)
    return say("sets.missing.sentence", away=away, parts=listed(parts)) if parts else away
