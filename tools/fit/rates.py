"""How fast the opponents are, how often each tile comes, and how a fold goes. tools/arena/glimpse.cpp has the rows."""

from torch import Tensor

from network import Network, Schedule, gamma_loss, log_loss, poisson_loss, train


def new_pace() -> Network:
    return Network(24, 32, 16, [-3.8, -3.8, -3.2, -0.3, -1.8, 0, 0, 0])


def fit_pace(network: Network, rows: Tensor, steps: int) -> float:
    def loss_of(indices: Tensor) -> Tensor:
        batch = rows[indices]
        said = network(batch)
        real = batch[:, network.inputs :]
        weight, wait_chances = real[:, 7], real[:, 8]
        return (
            weight * log_loss(said[:, :3], real[:, :3]).sum(1)
            + log_loss(said[:, 3], real[:, 3])
            + 0.3 * poisson_loss(said[:, 4], real[:, 4], wait_chances)
            + 0.5 * gamma_loss(said[:, 5:7], real[:, 5:7]).sum(1)
        ).mean()

    return train(network.parameters(), len(rows), loss_of, Schedule(steps, 2048, 0.008, 0.1))


def new_supply() -> Network:
    return Network(36, 24, 12, [0, 0, -0.4, -0.4])


def fit_supply(network: Network, rows: Tensor, steps: int) -> float:
    def loss_of(indices: Tensor) -> Tensor:
        batch = rows[indices]
        happened, chances = batch[:, network.inputs :].split(4, 1)
        return poisson_loss(network(batch), happened, chances).sum(1).mean()

    return train(network.parameters(), len(rows), loss_of, Schedule(steps, 2048, 0.008, 0.1))


def fit_folding(rows: Tensor) -> Tensor:
    """`FoldRates`, which are plain means."""
    return rows.nanmean(0)
