"""The networks: their layers and what they are asked to learn."""

from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridsight_vision.networks.cells import HANDWRITTEN, UPRIGHT
from gridsight_vision.networks.glyph import EMPTY, LOOKALIKES, TEXTS
from gridsight_vision.networks.labels import SYMBOLS
from gridsight_vision.networks.shapes import FIGURES, TRAITS
from gridsight_vision.networks.sides import CAGE_LOGITS, LINK_LOGITS, SIDE_LOGITS, SIGN_LOGITS, STROKE_LOGIT

_SIDE_TASK_WEIGHT = 0.3
_LOOKALIKE_CREDIT = 0.6
"""Reading one of LOOKALIKES as its digit is nearly right, so the digit wins where a shape is both."""


def cell_network() -> nn.Sequential:
    """Gives a logit for each of TEXTS, then for handwritten and upright."""
    spelling = _spelling()
    fixed = nn.Linear(spelling.shape[1], spelling.shape[0], bias=False).requires_grad_(False)
    fixed.weight.copy_(spelling)
    return nn.Sequential(
        *_convolution(1, 16, stride=2, kernel=5),
        *_convolution(16, 32, stride=2),
        *_convolution(32, 32),
        *_convolution(32, 64, stride=2),
        *_convolution(64, 64),
        *_convolution(64, 96, stride=2),
        *_dense(96 * 3 * 3, 192),
        nn.Linear(192, spelling.shape[1]),
        fixed,
    )


def side_network() -> nn.Sequential:
    """Gives logits for signs, links, cages and a stroke."""
    return nn.Sequential(
        *_convolution(2, 16, stride=2),
        *_convolution(16, 24, stride=2),
        *_convolution(24, 24),
        *_convolution(24, 48, stride=2),
        *_convolution(48, 64, stride=2),
        *_dense(64 * 3 * 3, 96),
        nn.Linear(96, SIDE_LOGITS),
    )


def label_network() -> nn.Sequential:
    """Gives [symbol, 1, column]: a logit for each of SYMBOLS in every fourth column of the crop."""
    return nn.Sequential(
        *_convolution(1, 24, stride=2, kernel=5),
        *_convolution(24, 32, stride=2),
        *_convolution(32, 32),
        *_convolution(32, 48, stride=(2, 1)),
        *_convolution(48, 48, stride=(2, 1)),
        *_activated(nn.Conv2d(48, 80, (3, 3), padding=(0, 1), bias=False)),
        *_activated(nn.Conv2d(80, 80, (1, 5), padding=(0, 2), bias=False)),
        nn.Conv2d(80, len(SYMBOLS), 1),
    )


def shape_network() -> nn.Sequential:
    """Gives a logit for each of FIGURES, then for each of TRAITS."""
    return nn.Sequential(
        *_convolution(4, 16, stride=2),
        *_convolution(16, 32, stride=2),
        *_convolution(32, 32),
        *_convolution(32, 48, stride=2),
        *_convolution(48, 48),
        *_dense(48 * 4 * 4, 128),
        nn.Linear(128, len(FIGURES) + len(TRAITS)),
    )


def cell_loss(logits: Tensor, targets: Tensor) -> Tensor:
    text, turned, handwritten, upright = targets.T
    texts = logits[:, : len(TEXTS)]
    misread = -(texts.log_softmax(dim=1) + _credit()[text.long()].log()).logsumexp(dim=1)
    # Of a turned glyph we ask only that it is not taken for an empty cell.
    inked = texts[:, [index for index, name in enumerate(TEXTS) if name != EMPTY]]
    missed = texts.logsumexp(dim=1) - inked.logsumexp(dim=1)
    by_hand = _yes_or_no(logits[:, HANDWRITTEN], handwritten.nan_to_num()) * handwritten.isfinite()
    side_tasks = by_hand + _yes_or_no(logits[:, UPRIGHT], upright)
    return (torch.where(turned > 0, missed, misread) + _SIDE_TASK_WEIGHT * side_tasks).mean()


def side_loss(logits: Tensor, targets: Tensor) -> Tensor:
    sign, links, own_cage, other_cage, stroke = targets.T
    return (
        functional.cross_entropy(logits[:, SIGN_LOGITS], sign.long())
        + _yes_or_no(logits[:, CAGE_LOGITS], torch.stack([own_cage, other_cage], dim=1)).mean()
        + _SIDE_TASK_WEIGHT * functional.cross_entropy(logits[:, LINK_LOGITS], links.long())
        + _SIDE_TASK_WEIGHT * _yes_or_no(logits[:, STROKE_LOGIT], stroke).mean()
    )


def label_loss(logits: Tensor, targets: Tensor) -> Tensor:
    columns = logits[:, :, 0].permute(2, 0, 1).log_softmax(dim=2)
    widths = torch.full((len(logits),), len(columns))
    lengths = targets.count_nonzero(dim=1)
    return functional.ctc_loss(columns, targets.long(), widths, lengths, reduction="none").mean()


def shape_loss(logits: Tensor, targets: Tensor) -> Tensor:
    figure, traits = targets[:, 0], targets[:, 1:]
    wrong_traits = _yes_or_no(logits[:, len(FIGURES) :], traits).sum(dim=1).mean()
    return functional.cross_entropy(logits[:, : len(FIGURES)], figure.long()) + wrong_traits


def _yes_or_no(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


@cache
def _credit() -> Tensor:
    """[truth, text]: how right each reading is."""
    credit = torch.eye(len(TEXTS))
    for letter, digit in LOOKALIKES.items():
        credit[TEXTS.index(letter), TEXTS.index(digit)] = _LOOKALIKE_CREDIT
    return credit


def _spelling() -> Tensor:
    """[output, part]: a number's logit is its tens' plus its units', so 87 learns from 17 and 80."""
    outputs = [
        [f"tens {text[:-1]}", f"units {text[-1]}"] if text.isdigit() else [text]
        for text in (*TEXTS, "handwritten", "upright")
    ]
    parts = sorted({part for output in outputs for part in output})
    return torch.tensor([[float(part in output) for part in parts] for output in outputs])


def _convolution(
    inputs: int, outputs: int, stride: int | tuple[int, int] = 1, kernel: int = 3
) -> list[nn.Module]:
    return _activated(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False))


def _activated(convolution: nn.Conv2d) -> list[nn.Module]:
    return [convolution, nn.BatchNorm2d(convolution.out_channels), nn.ReLU(inplace=True)]


def _dense(inputs: int, outputs: int) -> list[nn.Module]:
    return [
        nn.Flatten(),
        nn.Linear(inputs, outputs, bias=False),
        nn.BatchNorm1d(outputs),
        nn.ReLU(inplace=True),
    ]
