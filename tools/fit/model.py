"""All the weights for one number of players, and one round of fitting them."""

from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from files import read_samples, write_weights
from leaves import fit_leaves, new_leaves
from network import Network
from opponents import dora_premium, fit_profiles, new_profiles
from places import fit_places, new_places
from rates import fit_folding, fit_pace, fit_supply, new_pace, new_supply
from waits import fit_waits, new_waits

# As `ProfileWeights::version` and `Rates::version` in the core.
OPPONENTS_VERSION = 1
RATES_VERSION = 1


@dataclass(frozen=True)
class Harvest:
    """The folders of samples that each part learns from."""

    # The last generations', whose players were nearly today's.
    recent: list[Path]
    all: list[Path]
    # A lesson for the leaves is only as good as the leaves that gave it.
    newest: list[Path]


@dataclass
class Model:
    profiles: Network = field(default_factory=new_profiles)
    riichi_waits: Tensor = field(default_factory=new_waits)
    silent_waits: Tensor = field(default_factory=new_waits)
    dora_premium: Tensor = field(default_factory=lambda: torch.tensor(1.3))
    pace: Network = field(default_factory=new_pace)
    supply: Network = field(default_factory=new_supply)
    leaves: Network = field(default_factory=new_leaves)
    places: Tensor = field(default_factory=new_places)
    folding: Tensor = field(default_factory=lambda: torch.tensor([0.5, 2.0]))

    def fit(self, harvest: Harvest, steps: int) -> dict[str, float]:
        """Goes on from the weights that it has, and returns each part's loss."""
        parts = read_samples(harvest.newest[:1], "parts")
        profiles = read_samples(harvest.recent, "profiles")
        self.dora_premium = dora_premium(profiles)
        self.folding = fit_folding(read_samples(harvest.recent, "folding"))
        return {
            "profiles": fit_profiles(self.profiles, profiles, steps),
            "riichi": fit_waits(self.riichi_waits, parts, read_samples(harvest.recent, "riichi-waits"), steps // 5),
            "silent": fit_waits(self.silent_waits, parts, read_samples(harvest.recent, "silent-waits"), steps // 5),
            # Its inputs are what the profiles said, so they must be of nearly today's profiles.
            "pace": fit_pace(self.pace, read_samples(harvest.recent, "pace"), steps),
            "supply": fit_supply(self.supply, read_samples(harvest.recent, "supply"), steps),
            "places": fit_places(self.places, read_samples(harvest.all, "places")),
            "leaves": fit_leaves(self.leaves, read_samples(harvest.newest, "leaves"), 4 * steps),
        }

    def write(self, folder: Path, players: int) -> None:
        opponents = [*self.profiles.weights(), self.riichi_waits, self.silent_waits, self.dora_premium]
        write_weights(folder / f"opponents-{players}.f32", OPPONENTS_VERSION, opponents)
        networks = [*self.pace.weights(), *self.supply.weights(), *self.leaves.weights()]
        write_weights(folder / f"rates-{players}.f32", RATES_VERSION, [*networks, self.places.exp(), self.folding])
