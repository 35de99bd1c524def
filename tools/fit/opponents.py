"""What the table tells of an opponent's hand. tools/arena/glimpse.cpp has the rows."""

import torch
from torch import Tensor

from network import Network, Schedule, gamma_loss, log_loss, train


def new_profiles() -> Network:
    return Network(64, 48, 24, [-2, 1, -1.3, -0.3, -3, 0, 0, 0])


def fit_profiles(network: Network, rows: Tensor, steps: int) -> float:
    def loss_of(indices: Tensor) -> Tensor:
        batch = rows[indices]
        said = network(batch)
        real = batch[:, network.inputs :]
        chances = log_loss(said[:, :5], real[:, :5]) @ torch.tensor([2, 1, 0.5, 0.5, 1.0])
        return (chances + gamma_loss(said[:, 5:7], real[:, 5:7]).sum(1)).mean()

    return train(network.parameters(), len(rows), loss_of, Schedule(steps, 1024, 0.006, 0.2))


def dora_premium(rows: Tensor) -> Tensor:
    """All that the waiting hands would take on a dora, over all that they would on a plain tile."""
    sizes, premiums = rows[:, -3], rows[:, -1]
    return (sizes * premiums).nansum() / sizes.nansum()
