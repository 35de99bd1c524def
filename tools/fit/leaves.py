"""Which model hands a far hand is like. The search is the teacher; tools/arena/leaf_lessons.cpp has the rows."""

import torch
from torch import Tensor
from torch.nn import functional

from network import Network, Schedule, train

STEPS = 6
SIZES = 4
FIGURES = 4
# Where these lie among the inputs.
CLOSED_REACH = 1
YAKU_REACH = 3
IS_CLOSED = 23
# The most hands of one position that a batch takes.
GROUP = 14
# The pay now counts most, then the pay under a new riichi and later on; the chance of winning tells speed from size.
FIGURE_WEIGHTS = torch.tensor([1.0, 0.25, 0.25, 0.7])


def new_leaves() -> Network:
    """It knows only that more reach is better, which is enough for the first games to reach tenpai."""
    route = [-1.0, 0, 0, 0, 0, 0, 0, 0, -2, -6]
    network = Network(44, 64, 32, [0, -2, 6, *route, *route, 0])
    with torch.no_grad():
        for layer in (network.first, network.second):
            layer.weight[0] = 0
        network.first.weight[0, CLOSED_REACH] = 1
        network.first.weight[0, YAKU_REACH] = 0.2
        network.first.bias[0] = 4
        network.second.weight[0, 0] = 1
        network.second.bias[0] = 0
        network.third.weight[2, 0] = -1.5
    return network


def mix_from(outputs: Tensor, is_closed: Tensor) -> Tensor:
    """As `mix_from` in core/mahjong/engine/leaves.cpp."""
    barred = torch.stack([1 - is_closed, 0 * is_closed, 0 * is_closed], 1)
    routes = (outputs[:, :3] - 100 * barred).softmax(1)
    steps, sizes = outputs[:, 3 : 3 + 2 * (STEPS + SIZES)].unflatten(1, (2, -1)).split([STEPS, SIZES], 2)
    models = routes[:, :2, None, None] * steps.softmax(2)[..., None] * sizes.softmax(2)[..., None, :]
    return torch.cat([models.flatten(1), routes[:, 2:]], 1)


def fit_leaves(network: Network, rows: Tensor, steps: int) -> float:
    starts = rows[:, 0].nonzero()[:, 0]
    sizes = torch.diff(starts, append=torch.tensor([len(rows)]))

    def loss_of(positions: Tensor) -> Tensor:
        group, member = (torch.arange(GROUP) < sizes[positions, None]).nonzero().unbind(1)
        # Where a position has more hands than a batch takes, each batch starts at another.
        shift = torch.randint(1 << 16, positions.shape)
        batch = rows[starts[positions][group] + (member + shift[group]) % sizes[positions][group], 1:]
        found, models = batch[:, network.inputs :].split([FIGURES, batch.shape[1] - network.inputs - FIGURES], 1)
        mix = mix_from(network(batch), batch[:, IS_CLOSED])
        errors = (mix[:, None] @ models.unflatten(1, (-1, FIGURES)))[:, 0] - found

        def by_position(values: Tensor) -> Tensor:
            sums = torch.zeros(len(positions), values.shape[1]).index_add(0, group, values)
            return (sums / sizes[positions, None].clamp(max=GROUP))[group]

        # An error that all the moves of a position share changes no verdict; and a poor hand's gaps are small.
        errors = errors / (by_position(found[:, :1]).clamp(min=0) + 0.04).sqrt()
        apart = (errors - by_position(errors))[:, 0]
        level = functional.huber_loss(errors, torch.zeros_like(errors), reduction="none", delta=0.1) @ FIGURE_WEIGHTS
        return 1000 * (level.mean() + 5 * functional.huber_loss(apart, torch.zeros_like(apart), delta=0.03))

    return train(network.parameters(), len(starts), loss_of, Schedule(steps, 48, 0.006, 0.002))
