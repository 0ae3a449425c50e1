"""Shortens an argument. Each pick was ruled out in its own shortest way, but one step may serve several."""

from collections.abc import Sequence

from gridsight_solvers.bit_sets import united
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.reasoner import BROKEN
from gridsight_solvers.hints.chains.trail import Inference


def prune(inferences: Sequence[Inference], out: PickSet, wanted: PickSet) -> list[Inference]:
    """Without the steps that it can do without. It rules out `wanted`, or with BROKEN, breaks a rule."""
    kept, spare = list(inferences), 0
    while spare < len(kept):
        if shorter := _replayed(kept[:spare] + kept[spare + 1 :], out, wanted):
            kept = shorter
        else:
            spare += 1
    return kept


def _replayed(inferences: Sequence[Inference], out: PickSet, wanted: PickSet) -> list[Inference] | None:
    """Each step finds all that it can, and is then cut down to what the later ones need."""
    start, found = out, []
    for inference in inferences:
        found.append(again := _again(inference, out))
        if wanted == BROKEN and again and again[0].gone == BROKEN:
            return [*_needed(found[:-1], again[0].needs & ~start), again[0]]
        out |= united(each.gone for each in again)
    return _needed(found, wanted & ~start) if wanted and not wanted & ~out else None


def _again(inference: Inference, out: PickSet) -> list[Inference]:
    if inference.reasoner:
        findings = inference.reasoner.findings(out)
        return [
            Inference(inference.reasoner, gone & ~out, needs)
            for gone, needs in findings
            if not gone or gone & ~out
        ]
    if not inference.gone & ~out:
        return []
    if not inference.trial:
        return [inference]
    trial = _replayed(inference.trial, out, BROKEN)
    return (
        [Inference(None, inference.gone, united(each.needs for each in trial) & out, tuple(trial))]
        if trial
        else []
    )


def _needed(found: Sequence[Sequence[Inference]], wanted: PickSet) -> list[Inference]:
    inferences = []
    for step in reversed(found):
        if used := [inference for inference in step if inference.gone & wanted]:
            gone, needs = (
                united(inference.gone for inference in used) & wanted,
                united(inference.needs for inference in used),
            )
            inferences.append(used[0]._replace(gone=gone, needs=needs))
            wanted = wanted & ~gone | needs
    return inferences[::-1]
