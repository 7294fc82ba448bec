"""A general optimiser on a loss that another process computes.

Usage: general.py cma|de SEED. The first line in is {"low", "high", "start"}, in whole steps.
Each line out is a list of points, answered by a line with their losses. The caller ends the run.
"""
import json
import sys
from itertools import count

import cma
import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import differential_evolution


def losses(points: ArrayLike) -> list[float]:
    print(json.dumps(np.rint(points).tolist()), flush=True)
    return json.loads(sys.stdin.readline())


def run_cma(low: np.ndarray, high: np.ndarray, start: np.ndarray, seed: int) -> None:
    for restart in count():
        options = {"bounds": [list(low - 0.49), list(high + 0.49)], "CMA_stds": (high - low) / 6, "seed": seed * 1000 + restart,
                   "integer_variables": list(range(len(low))), "popsize_factor": 2**restart, "verbose": -9}
        strategy = cma.CMAEvolutionStrategy(start, 1, options)
        while not strategy.stop():
            points = strategy.ask()
            strategy.tell(points, losses(points))


def run_de(low: np.ndarray, high: np.ndarray, start: np.ndarray, seed: int) -> None:
    for restart in count():
        differential_evolution(lambda points: losses(points.T), list(zip(low, high)), x0=start, integrality=[True] * len(low),
                               seed=seed * 1000 + restart, polish=False, tol=0, vectorized=True, updating="deferred")


if __name__ == "__main__":
    space = json.loads(sys.stdin.readline())
    {"cma": run_cma, "de": run_de}[sys.argv[1]](*(np.array(space[key], dtype=float) for key in ("low", "high", "start")), int(sys.argv[2]))
