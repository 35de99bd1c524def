"""The core's small networks, and the loop that trains them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional


class Network(nn.Module):
    """Two hidden layers of rectified units, as `Network` in core/common/network.hpp."""

    def __init__(self, inputs: int, wide: int, narrow: int, priors: list[float]) -> None:
        """Until it is trained, its outputs are `priors` whatever it is shown."""
        super().__init__()
        self.inputs = inputs
        self.first = nn.Linear(inputs, wide)
        self.second = nn.Linear(wide, narrow)
        self.third = nn.Linear(narrow, len(priors))
        with torch.no_grad():
            self.third.weight.zero_()
            self.third.bias.copy_(torch.tensor(priors))

    def forward(self, rows: Tensor) -> Tensor:
        """Each row begins with the inputs."""
        outputs: Tensor = self.third(self.second(self.first(rows[..., : self.inputs]).relu()).relu())
        return outputs

    def weights(self) -> list[Tensor]:
        return [part for layer in (self.first, self.second, self.third) for part in (layer.bias, layer.weight.T)]


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int
    rate: float
    decay: float = 0.02


def train(parameters: Iterable[Tensor], count: int, loss_of: Callable[[Tensor], Tensor], schedule: Schedule) -> float:
    """Lowers `loss_of(indices)` over batches of `count` samples, and returns its mean over the last tenth."""
    trained = list(parameters)
    optimizer = torch.optim.AdamW(trained, schedule.rate, weight_decay=schedule.decay, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, schedule.rate, total_steps=schedule.steps, pct_start=0.1, cycle_momentum=False
    )
    losses = []
    for _ in range(schedule.steps):
        loss = loss_of(torch.randint(count, (schedule.batch,)))
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        rates.step()
        losses.append(loss.item())
    return float(torch.tensor(losses[-schedule.steps // 10 :]).mean())


def log_loss(odds: Tensor, happened: Tensor) -> Tensor:
    """These three give a loss for each target, and 0 where it is unknown."""
    losses = functional.binary_cross_entropy_with_logits(odds, happened.nan_to_num(), reduction="none")
    return losses * ~happened.isnan()


def poisson_loss(logarithm: Tensor, count: Tensor, exposure: Tensor) -> Tensor:
    return logarithm.exp() * exposure - count * logarithm


def gamma_loss(logarithm: Tensor, size: Tensor) -> Tensor:
    """The mean size makes it least."""
    return (logarithm + size.nan_to_num() * (-logarithm).exp()) * ~size.isnan()
