"""The weights of the waiting parts, as core/mahjong/danger/danger.cpp sums them.

tools/arena/wait_lessons.cpp has the rows.
"""

import torch
from torch import Tensor
from torch.nn import functional

from network import Schedule, train

KINDS = 34
CLUES = 48
COLUMNS = 7

# The percent that deal in right after a riichi, from Satoshi Kobayashi's count of 1,300,316: without suji and then with
# it, for 1 and 9, 2 and 8, 3 and 7, and the rest; half suji; honours with 0 to 3 copies out.
PUBLISHED_PERCENT = torch.tensor([6.65, 7.72, 8.42, 11.56, 2.02, 3.50, 4.62, 2.81, 7.10, 4.29, 2.11, 0.28, 0.01])
# How many times as much those figures weigh as self-play's own waits, since people are who will be read.
HOLD = 12
# Of a weight's logarithm, before any sample is seen. It keeps a clue that is seldom seen from running away.
PRIOR_DEVIATION = 0.35


def new_waits() -> Tensor:
    return torch.zeros(CLUES, COLUMNS)


def wait_chances(logarithms: Tensor, parts: Tensor, rows: Tensor) -> Tensor:
    columns, is_pair, waits = parts[:, 0].long(), parts[:, 1], parts[:, 2:]
    by_orphans, combinations, packed = rows[:, 2 * KINDS :].split([KINDS, len(parts), len(parts) * CLUES // 3], 1)
    clues = packed.to(torch.int32).view(torch.uint8).reshape(len(rows), len(parts), -1, 4).float()
    # The fourth byte of each number is empty.
    by_part = functional.pad(logarithms.T[columns].unflatten(1, (-1, 3)), (0, 1))
    sums = ((clues * by_part).sum((2, 3)) - 128 * by_part.sum((1, 2))) / 16
    weights = combinations * sums.clamp(max=20).exp()
    others = weights * (1 - is_pair)
    # Two pairs wait together, with the product of their weights.
    pairs = (weights * is_pair) @ waits
    couples = pairs * (pairs.sum(1, keepdim=True) - pairs)
    total = others.sum(1) + by_orphans.sum(1) + couples.sum(1) / 2
    chances: Tensor = (others @ waits + by_orphans + couples) / (total[:, None] + 1e-9)
    return chances


def distance_from_published(chances: Tensor, classes: Tensor) -> Tensor:
    places = classes.long().flatten() + 1
    tiles = torch.bincount(places, minlength=len(PUBLISHED_PERCENT) + 1)[1:]
    said = (
        100 * torch.zeros(len(PUBLISHED_PERCENT) + 1).index_add(0, places, chances.flatten())[1:] / tiles.clamp(min=1)
    )
    return (tiles * (said - PUBLISHED_PERCENT) ** 2 / PUBLISHED_PERCENT.clamp(min=2)).sum() / 200


def fit_waits(logarithms: Tensor, parts: Tensor, rows: Tensor, steps: int) -> float:
    def loss_of(indices: Tensor) -> Tensor:
        batch = rows[indices]
        chances = wait_chances(logarithms, parts, batch)
        real, classes = batch[:, :KINDS], batch[:, KINDS : 2 * KINDS]
        fit = functional.binary_cross_entropy(chances.clamp(1e-5, 1 - 1e-5), real, reduction="sum")
        # The first rows set the scale of each shape, and are seen in every sample.
        prior = (logarithms[5:] ** 2).sum() / (2 * PRIOR_DEVIATION**2)
        return (fit + HOLD * distance_from_published(chances, classes)) / len(batch) + 3 * prior / len(rows)

    return train([logarithms.requires_grad_()], len(rows), loss_of, Schedule(steps, 256, 0.05, 0))
