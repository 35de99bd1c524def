"""Samples as the arena writes them, and weights as the core reads them."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor


def read_samples(folders: Iterable[Path], name: str) -> Tensor:
    """The rows of one table from every folder that has it. A file holds its width, and then its rows."""
    tables = [np.fromfile(file, "<f4") for folder in folders if (file := folder / f"{name}.f32").exists()]
    return torch.from_numpy(np.concatenate([table[1:].reshape(-1, int(table[0])) for table in tables]))


def write_weights(file: Path, version: int, parts: Iterable[Tensor]) -> None:
    numbers = torch.cat([torch.tensor([float(version)]), *(part.detach().flatten() for part in parts)])
    if not numbers.isfinite().all():
        raise ArithmeticError(f"The fit of {file.name} diverged")
    numbers.numpy().astype("<f4").tofile(file)
