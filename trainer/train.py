"""Trains both nets, in rounds. Each round draws new scenes, and ends with a checkpoint."""
import pickle
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from inspector_loss import inspector_losses
from locator_loss import locator_losses
from mining import add_mistakes
from nets import Inspector, Locator
from scenes.labels import Scene, Stage
from scenes.scene import draw_scene
from weights import write_weights

STAGES = [Stage.PLAIN] * 8 + [Stage.HARD] * 12 + [Stage.RARE] * 7  # of each round
ROUNDS = len(STAGES)
SCENES = 2200  # drawn in a round
KEPT_ROUNDS = 8  # whose scenes are trained on
FIRST_SEED = 1_000_000  # those below are for evaluation
RATES = {0: 0, .1: 3e-3, 10: 3e-3, 20: 3e-3 * 2 / 7, ROUNDS: 0}  # after so many rounds

Losses = Callable[[Any, list[Scene]], Tensor]


class Learner:
    def __init__(self, net: nn.Module, losses: Losses, steps: int) -> None:
        self.net, self.losses, self.steps = net.to(memory_format=torch.channels_last), losses, steps
        self.optimiser = torch.optim.AdamW(net.parameters(), weight_decay=.05, betas=(.9, .98),
                                           fused=True)

    def train(self, round_number: int, pool: list[Scene]) -> list[float]:
        """Returns the mean of each loss."""
        history, parameters = [], list(self.net.train().parameters())
        for step in range(self.steps):
            done = round_number + (step + .5) / self.steps
            self.optimiser.param_groups[0]["lr"] = float(np.interp(done, *zip(*RATES.items())))
            with torch.autocast("cpu", torch.bfloat16):
                losses = self.losses(self.net, pool)
            self.optimiser.zero_grad()
            losses.sum().backward()
            nn.utils.clip_grad_norm_(parameters, 3, error_if_nonfinite=True, foreach=True)
            self.optimiser.step()
            history.append(losses.detach())
        return [round(float(loss), 3) for loss in torch.stack(history).mean(0)]


def scenes_of(round_number: int, locator: Locator, folder: Path) -> list[Scene]:
    path, first = folder / f"scenes-{round_number}.pickle", FIRST_SEED + round_number * SCENES
    if not path.exists():
        scenes = [draw_scene(first + k, STAGES[round_number]) for k in range(SCENES)]
        if STAGES[round_number] >= Stage.HARD:
            add_mistakes(locator, scenes)
        path.write_bytes(pickle.dumps(scenes))
    return list(pickle.loads(path.read_bytes()))


def train(folder: Path) -> nn.Module:
    """Goes on from the last checkpoint in the folder, if there is one. Returns the nets."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    nets = nn.ModuleList([Locator(), Inspector()])
    learners = [Learner(nets[0], locator_losses, 1100), Learner(nets[1], inspector_losses, 1300)]
    parts = [nets, *(learner.optimiser for learner in learners)]
    first = next(n for n in range(ROUNDS + 1) if not (folder / f"round-{n}.pt").exists())
    if first:
        for part, state in zip(parts, torch.load(folder / f"round-{first - 1}.pt")):
            part.load_state_dict(state)
    for number in range(first, ROUNDS):
        pool = [scene for kept in range(max(0, number + 1 - KEPT_ROUNDS), number + 1)
                for scene in scenes_of(kept, nets[0], folder)]
        random.seed(number)
        torch.manual_seed(number)
        for learner in learners:
            losses = learner.train(number, pool)
            print(f"round {number + 1} of {ROUNDS}, {time.process_time() / 60:.1f} min:",
                  type(learner.net).__name__, *losses, flush=True)
        torch.save([part.state_dict() for part in parts], folder / f"round-{number}.pt")
        write_weights(nets, folder / "weights.bin")
    return nets
