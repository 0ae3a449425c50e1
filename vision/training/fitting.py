"""Trains a network, calibrates it and writes it as ONNX."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from training.samples import STEP

Loss = Callable[[Tensor, Tensor], Tensor]

_BATCH = 192
_HIDDEN_RATE = 0.012
_OTHER_RATE = 0.004
_MOMENTUM = 0.92
_DECAY = 0.03
_WARM_UP = 0.02
_REPORTS = 20
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_HALF_PRECISION = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""Half as fast again on processors that have it, and far slower on the rest."""


def fit(network: nn.Sequential, loss_of: Loss, inputs: Tensor, targets: Tensor, epochs: int) -> None:
    """Hidden weights follow Muon (Jordan et al., 2024), which suits a small budget; the rest follow Adam."""
    network.to(memory_format=torch.channels_last).train()
    learnt = [parameter for parameter in network.parameters() if parameter.requires_grad]
    velocities = {weight: torch.zeros_like(weight) for weight in [p for p in learnt if p.ndim > 1][:-1]}
    adam = torch.optim.Adam([p for p in learnt if p not in velocities])
    order = torch.cat([torch.randperm(len(inputs)) for _ in range(epochs)])
    batches = order[: len(order) // _BATCH * _BATCH].view(-1, _BATCH)
    losses = []
    for step, batch in enumerate(batches, start=1):
        progress = step / len(batches)
        pace = min(progress / _WARM_UP, 1.005 - progress)
        with torch.autocast("cpu", torch.bfloat16, enabled=_HALF_PRECISION):
            logits = network(_varied(inputs[batch]))
        loss = loss_of(logits.float(), targets[batch])
        network.zero_grad()
        loss.backward()
        adam.param_groups[0]["lr"] = _OTHER_RATE * pace
        adam.step()
        _muon_step(velocities, _HIDDEN_RATE * pace)
        losses.append(loss.item())
        if step % (len(batches) // _REPORTS) == 0:
            print(
                f"{progress:4.0%}  loss {sum(losses) / len(losses):.4f}  {time.process_time():.0f} s",
                flush=True,
            )
            losses.clear()
    network.eval()


def calibrate(network: nn.Sequential, loss_of: Loss, inputs: Tensor, targets: Tensor) -> None:
    """Scales the last layer by whatever makes the probabilities truest on these samples."""
    with torch.no_grad():
        logits = torch.cat([network(batch * STEP) for batch in inputs.split(_BATCH)])
        scale = min(torch.linspace(0.5, 1.2, 36), key=lambda s: float(loss_of(logits * s, targets)))
        for parameter in network[-1].parameters():
            parameter.mul_(scale)
        print(f"logits scaled by {scale:.2f}; loss on unseen fonts {loss_of(logits * scale, targets):.4f}")


def export(network: nn.Sequential, shape: torch.Size, path: Path) -> None:
    torch.onnx.export(
        network.to(memory_format=torch.contiguous_format),
        (torch.zeros(2, *shape),),
        path,
        input_names=["inputs"],
        output_names=["logits"],
        dynamic_axes={"inputs": {0: "crop"}, "logits": {0: "crop"}},
        opset_version=13,
        dynamo=False,
    )


def _varied(stored: Tensor) -> Tensor:
    """A small shift and change of contrast, so that no sample comes twice the same."""
    rows, columns = ((torch.arange(n) + torch.randint(-1, 2, ())).clamp(0, n - 1) for n in stored.shape[2:])
    contrast = STEP * (1 + 0.08 * torch.randn(len(stored), 1, 1, 1))
    shifted = stored.index_select(2, rows).index_select(3, columns)
    return (shifted * contrast).contiguous(memory_format=torch.channels_last)


def _muon_step(velocities: dict[Tensor, Tensor], rate: float) -> None:
    with torch.no_grad():
        for weight, velocity in velocities.items():
            velocity.lerp_(weight.grad, 1 - _MOMENTUM)
            direction = _orthogonalised(weight.grad.lerp(velocity, _MOMENTUM).reshape(len(weight), -1))
            weight.mul_(1 - rate * _DECAY).sub_(direction.view(weight.shape), alpha=rate)


def _orthogonalised(matrix: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    matrix = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if _HALF_PRECISION else torch.float32)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix.float()
