"""Makes every weight from nothing: self-play, a fit, and again. Each step is kept, so a stopped run goes on."""

import argparse
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import torch

from model import Harvest, Model


@dataclass(frozen=True)
class Generation:
    games: int
    # Decisions in 1,000 that teach the leaves.
    lessons: int
    steps: int


# Three players start from the weights for four, and so need fewer.
SCHEDULES = {
    4: [
        Generation(50, 50, 300),
        Generation(50, 70, 400),
        Generation(100, 45, 500),
        Generation(100, 45, 600),
        Generation(200, 30, 800),
        Generation(300, 24, 1000),
        Generation(600, 14, 1500),
        Generation(900, 12, 2000),
        Generation(1200, 13, 3000),
    ],
    3: [
        Generation(100, 50, 500),
        Generation(200, 35, 700),
        Generation(500, 20, 1200),
        Generation(1000, 16, 2200),
    ],
}
GAMES_PER_FOLDER = 50
RECENT_GENERATIONS = 3


@dataclass(frozen=True)
class Run:
    arena: Path
    folder: Path
    seed: int
    threads: int

    def keep(self, model: Model, target: Path, players: int) -> None:
        """A folder gets its name last, so one that has it is whole."""
        draft = target.with_suffix(".part")
        draft.mkdir(parents=True, exist_ok=True)
        model.write(draft, players)
        torch.save(model, draft / "model.pt")
        draft.rename(target)

    def play(self, weights: Path, players: int, number: int, generation: Generation) -> list[Path]:
        folders = []
        for first in range(0, generation.games, GAMES_PER_FOLDER):
            target = self.folder / f"samples-{players}-{number}-{first}"
            folders.append(target)
            if target.exists():
                continue
            # Matches use seeds below a million, so no fit has seen their walls.
            options = {
                "players": players,
                "first-seed": 10_000_000 * self.seed + 1_000_000 * players + 10_000 * number + first,
                "seeds": GAMES_PER_FOLDER,
                "lessons": generation.lessons,
                "threads": self.threads,
            }
            draft = target.with_suffix(".part")
            flags = [f"--{name}={value}" for name, value in options.items()]
            subprocess.run([self.arena, "play", weights, draft, *flags], check=True)
            draft.rename(target)
        return folders

    def learn(self, players: int, start: Model) -> Path:
        """Returns the folder of the last weights."""
        weights = self.folder / f"weights-{players}-0"
        if not weights.exists():
            self.keep(start, weights, players)
        played: list[list[Path]] = []
        for number, generation in enumerate(SCHEDULES[players]):
            print(f"{players} players, generation {number + 1} of {len(SCHEDULES[players])}", flush=True)
            played.append(self.play(weights, players, number, generation))
            before, weights = weights, self.folder / f"weights-{players}-{number + 1}"
            if weights.exists():
                continue
            # The first generation's players knew nothing.
            recent = played[max(len(played) - RECENT_GENERATIONS, min(number, 1)) :]
            harvest = Harvest(flattened(recent), flattened(played[min(number, 1) :]), played[-1])
            model = load(before)
            torch.manual_seed(self.seed + 1000 * number)
            print(
                ", ".join(f"{name} {loss:.4f}" for name, loss in model.fit(harvest, generation.steps).items()),
                flush=True,
            )
            self.keep(model, weights, players)
        return weights


def flattened(generations: list[list[Path]]) -> list[Path]:
    return [folder for folders in generations for folder in folders]


def load(weights: Path) -> Model:
    model: Model = torch.load(weights / "model.pt", weights_only=False)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run fit --", description=__doc__)
    parser.add_argument("--arena", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, default=Path("build/fit"), help="keeps the samples, about 2 GB")
    parser.add_argument("--seed", type=int, default=1, help="from 1")
    parser.add_argument("--threads", type=int, default=2, help="of self-play; changes no result")
    options = parser.parse_args()
    if options.seed < 1:
        parser.error("--seed starts at 1")
    # With more threads the order of its sums would vary.
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    run = Run(options.arena, options.folder / f"seed-{options.seed}", options.seed, options.threads)
    for_four = run.learn(4, Model())
    for_three = run.learn(3, load(for_four))
    for weights in (for_four, for_three):
        for file in weights.glob("*.f32"):
            shutil.copy(file, run.folder)
    print(f"The weights are in {run.folder}. Judge them by a match before copying them to core/mahjong/models.")


if __name__ == "__main__":
    main()
