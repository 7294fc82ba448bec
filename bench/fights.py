"""Times icepool on the d20 duel of tests/data/fights.json, and writes a line of JSON for each way of asking it.

The first way plays the rules on the pair of healths, as any fight with effects must. The second knows that neither
fighter's blows depend on health, and so follows each health apart.
"""

import json
import statistics
import sys
import time

import icepool
from icepool import Die

MOST_RUNS = 21
MOST_SECONDS = 5

duel = json.loads(sys.argv[1])
a = duel["a"]
b = duel["b"]
turns = duel["rules"]["rows"] - 1


def d(sides):
    return Die(range(1, sides + 1))


def blow(striker, target):
    hit = d(8) + striker["stats"]["str"]
    critical = hit + d(8)

    def damage(roll):
        if roll == 20:
            return critical
        return hit if roll > 1 and roll + striker["toHit"] >= target["ac"] else 0

    return d(20).map(damage)


def chance_that_a_is_first():
    lead = (d(20) + a["stats"]["dex"]) - (d(20) + b["stats"]["dex"])
    return lead.probability(">", 0) + lead.probability(0) / 2


def first_wins(first, second):
    """The chance that the fighter who acts first wins, and the chance that it loses."""

    def go_of_first(healths, dealt):
        own, other = healths
        if own == 0 or other == 0:
            return healths
        return (own, other - dealt) if dealt < other else (1, 0)

    def go_of_second(healths, taken):
        own, other = healths
        if own == 0 or other == 0:
            return healths
        return (own - taken, other) if taken < own else (0, 1)

    dealt = blow(first, second)
    taken = blow(second, first)
    end = Die([(first["hp"], second["hp"])])
    for _ in range(turns):
        end = icepool.map(go_of_first, end, dealt, star=False)
        end = icepool.map(go_of_second, end, taken, star=False)
    return end.probability((1, 0)), end.probability((0, 1))


def on_both_healths():
    is_first = chance_that_a_is_first()
    win_when_first, _ = first_wins(a, b)
    _, win_when_second = first_wins(b, a)
    return is_first * win_when_first + (1 - is_first) * win_when_second


def chances_of_felling(striker, target):
    """By each turn. Die.time_to_sum would serve, but takes longer."""
    dealt = blow(striker, target)
    total = Die([0])
    felled_by = []
    for _ in range(turns):
        total = (total + dealt).clip(None, target["hp"])
        felled_by.append(total.probability(target["hp"]))
    return felled_by


def on_each_health():
    is_first = chance_that_a_is_first()
    b_fallen = [0, *chances_of_felling(a, b)]
    a_fallen = [0, *chances_of_felling(b, a)]
    win = 0
    for turn in range(1, turns + 1):
        a_stands = 1 - is_first * a_fallen[turn - 1] - (1 - is_first) * a_fallen[turn]
        win += (b_fallen[turn] - b_fallen[turn - 1]) * a_stands
    return win


for method, solve in {"both healths": on_both_healths, "each health": on_each_health}.items():
    times = []
    while len(times) < MOST_RUNS and sum(times) < MOST_SECONDS:
        start = time.perf_counter()
        win = float(solve())
        times.append(time.perf_counter() - start)
    print(json.dumps({"method": method, "seconds": statistics.median(times), "win": win}))
