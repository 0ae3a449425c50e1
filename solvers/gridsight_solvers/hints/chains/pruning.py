"""Shortens an argument. Each pick was ruled out in its own shortest way, but one step may serve several."""

from collections.abc import Sequence

from gridsight_solvers.hints.chains.picks import PickSet, united
from gridsight_solvers.hints.chains.reasoner import BROKEN
from gridsight_solvers.hints.chains.trail import Link


def pruned(links: Sequence[Link], out: PickSet, wanted: PickSet) -> list[Link]:
    """Without the steps that it can do without. It rules out `wanted`, or with BROKEN, breaks a rule."""
    kept, spare = list(links), 0
    while spare < len(kept):
        if shorter := _replayed(kept[:spare] + kept[spare + 1 :], out, wanted):
            kept = shorter
        else:
            spare += 1
    return kept


def _replayed(links: Sequence[Link], out: PickSet, wanted: PickSet) -> list[Link] | None:
    """Each step finds all that it can, and is then cut down to what the later ones need."""
    start, found = out, []
    for link in links:
        found.append(again := _again(link, out))
        if wanted == BROKEN and again and again[0].gone == BROKEN:
            return [*_needed(found[:-1], again[0].needs & ~start), again[0]]
        out |= united(each.gone for each in again)
    return _needed(found, wanted & ~start) if wanted and not wanted & ~out else None


def _again(link: Link, out: PickSet) -> list[Link]:
    if link.reasoner:
        findings = link.reasoner.findings(out)
        return [
            Link(link.reasoner, gone & ~out, needs) for gone, needs in findings if not gone or gone & ~out
        ]
    if not link.gone & ~out:
        return []
    if not link.trial:
        return [link]
    trial = _replayed(link.trial, out, BROKEN)
    return [Link(None, link.gone, united(each.needs for each in trial) & out, tuple(trial))] if trial else []


def _needed(found: Sequence[Sequence[Link]], wanted: PickSet) -> list[Link]:
    links = []
    for step in reversed(found):
        if used := [link for link in step if link.gone & wanted]:
            gone, needs = united(link.gone for link in used) & wanted, united(link.needs for link in used)
            links.append(used[0]._replace(gone=gone, needs=needs))
            wanted = wanted & ~gone | needs
    return links[::-1]
