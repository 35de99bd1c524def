"""From the scores and the rounds left to the final places, as in core/mahjong/engine/places.cpp."""

import numpy as np
import torch
from torch import Tensor

from network import Schedule, train

LOGISTIC_SLOPE = 1.8138


def new_places() -> Tensor:
    """The logarithms of `PlaceWeights`."""
    return torch.tensor([10.0, 25.0, 25.0, 0.5]).log()


def place_chances(weights: Tensor, remainders: Tensor) -> Tensor:
    """`remainders` has the score, rounds and deals of each player, from the one that is asked about."""
    base_variance, round_variance, deal_variance, deal_drift = weights
    score, rounds, deals = remainders.unbind(2)
    players = score.shape[1]
    mean = score + deal_drift * (deals - rounds / players)
    deviation = (base_variance + round_variance * rounds + deal_variance * deals).sqrt()
    points, shares = (torch.tensor(each, dtype=torch.float32) for each in np.polynomial.hermite_e.hermegauss(5))
    own = mean[:, :1] + points * deviation[:, :1]
    # By how many of the others so far finish above.
    above = torch.zeros(*own.shape, players)
    above[..., 0] = shares / shares.sum()
    for other in range(1, players):
        beats = torch.sigmoid(LOGISTIC_SLOPE * (mean[:, other, None] - own) / deviation[:, other, None])[..., None]
        above = above * (1 - beats) + above.roll(1, 2) * beats
    return above.sum(1)


def fit_places(logarithms: Tensor, rows: Tensor) -> float:
    def loss_of(indices: Tensor) -> Tensor:
        batch = rows[indices]
        chances = place_chances(logarithms.exp(), batch[:, :-1].unflatten(1, (-1, 3)))
        return -(chances.gather(1, batch[:, -1:].long()) + 1e-4).log().mean()

    return train([logarithms.requires_grad_()], len(rows), loss_of, Schedule(200, 4096, 0.04, 0))
