"""Times icepool on the expressions of tests/data/dice.json, and writes a line of JSON for each.

icepool remembers sums and pools on its dice and evaluators. Each run therefore makes its own dice and empties those
caches first, or it would time a look-up.
"""

import gc
import json
import statistics
import sys
import time

import icepool
from icepool import Die

MOST_RUNS = 201
MOST_SECONDS = 1


def d(sides):
    return Die(range(1, sides + 1))


def attack():
    critical = 4 @ d(6) + 4
    hit = 2 @ d(6) + 4
    return d(20).highest(2, 1).map(lambda roll: critical if roll == 20 else hit if roll + 5 >= 16 else 0)


EXPRESSIONS = {
    "1d8+2d6+3": lambda: d(8) + 2 @ d(6) + 3,
    "4d6kh3": lambda: d(6).highest(4, 3),
    "4d6dl1 - d4": lambda: d(6).highest(4, 3) - d(4),
    "2d20kl1 + 4": lambda: d(20).lowest(2, 1) + 4,
    "4dF": lambda: 4 @ Die([-1, 0, 1]),
    "d% <= 35": lambda: d(100) <= 35,
    # This depth leaves out as little as Duelab does.
    "2d6!": lambda: 2 @ d(6).explode(depth=19),
    "2d6ro<=2 + 4": lambda: 2 @ d(6).reroll([1, 2], depth=1) + 4,
    "4d8rr1": lambda: 4 @ d(8).reroll([1], depth="inf"),
    "8d10cs>=8": lambda: 8 @ (d(10) >= 8),
    "((20d6cs>=3)d6cs>=4)d3": lambda: ((20 @ (d(6) >= 3)) @ (d(6) >= 4)) @ d(3),
    "x = d6; x * x - 0": lambda: d(6).map(lambda x: x * x - 0),
    "d6 * d6": lambda: d(6) * d(6),
    "max(1, floor(3d6 / 2) - 3)": lambda: ((3 @ d(6)) // 2 - 3).clip(1, None),
    "roll = 2d20kh1; roll == 20 ? 4d6+4 : roll + 5 >= 16 ? 2d6+4 : 0": attack,
    "vary(76, 20) * (chance(25) ? 2 : 1)": lambda: Die(range(61, 92)) * Die({2: 1, 1: 3}),
    "40d10kh20": lambda: d(10).highest(40, 20),
    "100d10kh50": lambda: d(10).highest(100, 50),
}


def evaluators():
    """Those that icepool keeps between calls, with their caches."""
    return [held for held in gc.get_objects() if isinstance(held, icepool.MultisetEvaluator)]


for text in sys.argv[1:]:
    EXPRESSIONS[text]()
    kept = evaluators()
    times = []
    while len(times) < MOST_RUNS and sum(times) < MOST_SECONDS:
        for evaluator in kept:
            getattr(evaluator, "_cache", {}).clear()
        start = time.perf_counter()
        die = EXPRESSIONS[text]()
        die.probabilities()
        mean = float(die.mean())
        times.append(time.perf_counter() - start)
    print(json.dumps({"text": text, "seconds": statistics.median(times), "mean": mean}))
