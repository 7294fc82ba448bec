"""Times OpenSpiel's CFR+ on Leduc poker, up to a regret, and writes that game in Gambit's format."""

import json
import sys
import time

import pyspiel
from open_spiel.python.algorithms.gambit import export_gambit

AIM = float(sys.argv[1])
ROUNDS_PER_CHECK = 25

game = pyspiel.load_game("leduc_poker")
solver = pyspiel.CFRPlusSolver(game)


def regret() -> float:
    """The most that either player gains by a best reply."""
    policy = solver.tabular_average_policy()
    root = game.new_initial_state()
    payoffs = pyspiel.expected_returns(root, policy, -1, True)
    replies = (pyspiel.TabularBestResponse(game, player, policy) for player in range(2))
    return max(reply.value_from_state(root) - payoff for reply, payoff in zip(replies, payoffs))


# The checks are not timed.
seconds = 0.0
while regret() > AIM:
    start = time.perf_counter()
    for _ in range(ROUNDS_PER_CHECK):
        solver.evaluate_and_update_policy()
    seconds += time.perf_counter() - start

print(json.dumps({"ms": 1000 * seconds, "efg": export_gambit(game)}))
