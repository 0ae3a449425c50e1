"""The two networks: their layers and what they are asked to learn."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridsight_vision.networks.cells import HANDWRITTEN, UPRIGHT
from gridsight_vision.networks.glyph import EMPTY, TEXTS

_SIDE_TASK_WEIGHT = 0.3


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


def dot_network() -> nn.Sequential:
    """Gives logits for no dot, a light one and a dark one."""
    return nn.Sequential(
        *_convolution(1, 8, stride=2, kernel=5),
        *_convolution(8, 16, stride=2),
        *_convolution(16, 16),
        *_convolution(16, 32, stride=2),
        *_dense(32 * 4 * 4, 64),
        nn.Linear(64, 3),
    )


def cell_loss(logits: Tensor, targets: Tensor) -> Tensor:
    text, turned, handwritten, upright = targets.T
    texts = logits[:, : len(TEXTS)]
    misread = functional.cross_entropy(texts, text.long(), reduction="none")
    # Of a turned glyph we ask only that it is not taken for an empty cell.
    inked = texts[:, [index for index, name in enumerate(TEXTS) if name != EMPTY]]
    missed = texts.logsumexp(dim=1) - inked.logsumexp(dim=1)
    by_hand = _yes_or_no(logits[:, HANDWRITTEN], handwritten.nan_to_num()) * handwritten.isfinite()
    side_tasks = by_hand + _yes_or_no(logits[:, UPRIGHT], upright)
    return (torch.where(turned > 0, missed, misread) + _SIDE_TASK_WEIGHT * side_tasks).mean()


def dot_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(logits, targets[:, 0].long())


def _yes_or_no(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


def _spelling() -> Tensor:
    """[output, part]: a number's logit is its tens' plus its units', so 87 learns from 17 and 80."""
    outputs = [
        [f"tens {text[:-1]}", f"units {text[-1]}"] if text.isdigit() else [text]
        for text in (*TEXTS, "handwritten", "upright")
    ]
    parts = sorted({part for output in outputs for part in output})
    return torch.tensor([[float(part in output) for part in parts] for output in outputs])


def _convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def _dense(inputs: int, outputs: int) -> list[nn.Module]:
    return [
        nn.Flatten(),
        nn.Linear(inputs, outputs, bias=False),
        nn.BatchNorm1d(outputs),
        nn.ReLU(inplace=True),
    ]
