"""A bot that searches its whole turn, using only the public API.

spring-kingdom ladder --bots examples/planner.py:Planner,greedy
"""

import heapq
import math
import random

WIN = 1000
WIDTH = 4  # how many of a step's moves are searched further
ENEMY_COST = 3  # deployments that a space is worth, if an enemy has to be cleared from it


def distance(view, seat, links, units, castles):
    """Roughly how many deployments a seat needs, to join enough castles."""
    cost = dict.fromkeys(links, 1)
    cost |= {space: 0 if unit.seat == seat else ENEMY_COST for space, unit in units.items()}
    best = len(links)
    for home in (castle for castle in castles if cost[castle] == 0):
        queue, seen, found = [(0, home)], {home}, []
        while queue and len(found) < view.rules.castles_to_win:
            steps, space = heapq.heappop(queue)
            if space in castles:
                found.append(steps)
            for near in links[space]:
                if near not in seen:
                    seen.add(near)
                    heapq.heappush(queue, (steps + cost[near], near))
        best = min(best, sum(found))
    return best


def evaluate(view, links):
    """How much better the view's seat stands than its strongest rival."""
    if view.outcome:
        return {view.seat: WIN, None: 0}.get(view.outcome.winner, -WIN)
    units, castles = view.units(), view.castles()
    worth = {}
    for seat in range(1, view.rules.players + 1):
        own = [space for space, unit in units.items() if unit.seat == seat]
        worth[seat] = (
            len(own)
            + 2 * sum(space in castles for space in own)
            + 1.5 * min(len(view.targets(seat)), 2)
            - 8 * math.log(2 + distance(view, seat, links, units, castles))
        )
    return worth.pop(view.seat) - max(worth.values())


class Planner:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        moves = view.legal_moves()
        if view.in_setup or len(moves) == 1:
            return self.random.choice(moves)
        if view.step == "draw":
            return max(moves, key=lambda move: (len(set(move.suits)), self.random.random()))
        links = {space: view.neighbours(space) for space in view.spaces()}
        return self.search(view, links)[1]

    def search(self, view, links):
        """The best value that the rest of this turn can reach, and the move that starts it."""
        moves = view.legal_moves()
        self.random.shuffle(moves)
        options = [(view.after(move), move) for move in moves]
        ranked = [(evaluate(after, links), after, move) for after, move in options]
        ranked.sort(key=lambda option: option[0], reverse=True)
        results = []
        for value, after, move in ranked[:WIDTH]:
            goes_on = after.to_move == view.seat and after.turn == view.turn
            results.append((self.search(after, links)[0] if goes_on else value, move))
        return max(results, key=lambda result: result[0])
