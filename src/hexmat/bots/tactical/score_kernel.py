"""The compiled heart of planning: a score for every routine in every cell, against every enemy.

`lines[enemy]` has six rows, with a column for each cell: the grade of the line to that enemy, the grade of the line
back, what is in the way, the sixths of a circle by which a figure that has come straight there faces away, and the
percentage of a shot that smoke leaves on the line out and on the line back.
"""

import numpy as np
from numpy.typing import NDArray

from hexmat.board.jit import kernel
from hexmat.board.records import Records

Bytes = NDArray[np.uint8]
Cells = NDArray[np.int32]
Scores = NDArray[np.float64]

ROWS = 6
_OUT, _BACK, _WAY, _TURNS, _LEFT_OUT, _LEFT_BACK = range(ROWS)
_CLEAR, _PAST_A_FIGURE = 0, 1
"""Anything more rules the attack out."""
_LYING_LOW = 0.1
"""What it costs, beside all hope of later attacks, to take a lasting low stance and not attack from it."""
_AT_ITS_SIDE, _A_STEP_AWAY = 0.45, 0.6
"""The shares that an enemy has of what it would gain by standing right behind a figure."""
_GIRTH, _BESIDE = 0.5, 1.5
"""In cells, from a figure's centre."""


@kernel
def look_up(known: Bytes, unknown: int, from_behind: Bytes, cells: Cells, lines: Bytes) -> bool:
    """Fill in one enemy's grades. False if some have yet to be traced."""
    for column in range(len(cells)):
        cell = cells[column]
        if known[_OUT, cell] == unknown:
            return False
        lines[_OUT, column] = known[_OUT, cell] + from_behind[known[2, cell]]
        lines[_BACK, column] = known[_BACK, cell]
    return True


@kernel
def obstruct(centres: NDArray[np.float32], cells: Cells, enemies: Cells, others: Cells, lines: Bytes) -> None:
    """Fill in the last four rows, as if there were no smoke. The figure comes from the first of the cells."""
    for enemy in range(len(enemies)):
        x, y = centres[enemies[enemy], 0], centres[enemies[enemy], 1]
        for column in range(len(cells)):
            dx, dy = centres[cells[column], 0] - x, centres[cells[column], 1] - y
            square, way = dx * dx + dy * dy, _CLEAR
            for other in others:
                ox, oy = centres[other, 0] - x, centres[other, 1] - y
                along, across = ox * dx + oy * dy, ox * dy - oy * dx
                if 0 < along < 0.999 * square and across * across < 0.98 * _GIRTH**2 * square:
                    way = _PAST_A_FIGURE
            hx, hy = centres[cells[column], 0] - centres[cells[0], 0], centres[cells[column], 1] - centres[cells[0], 1]
            away = abs(np.arctan2(hy * dx - hx * dy, -hx * dx - hy * dy)) if column else 0.0
            lines[enemy, _WAY, column], lines[enemy, _TURNS, column] = way, int(away / (np.pi / 3) + 0.4)
            lines[enemy, _LEFT_OUT, column] = lines[enemy, _LEFT_BACK, column] = 100


@kernel
def obscure(
    centres: NDArray[np.float32],
    cells: Cells,
    enemies: Cells,
    smoky: Cells,
    shares: Scores,
    adds_up: bool,
    lines: Bytes,
) -> None:
    """Fill in what is left by smoky cells, each with its share. A shooter's own cell does not count."""
    for enemy in range(len(enemies)):
        x, y = centres[enemies[enemy], 0], centres[enemies[enemy], 1]
        for column in range(len(cells)):
            dx, dy = centres[cells[column], 0] - x, centres[cells[column], 1] - y
            square, out, back = dx * dx + dy * dy, 1.0, 1.0
            for place in range(len(smoky) if square > _BESIDE**2 else 0):
                ox, oy = centres[smoky[place], 0] - x, centres[smoky[place], 1] - y
                along, across, share = ox * dx + oy * dy, ox * dy - oy * dx, shares[place]
                if 0 <= along < 1.001 * square and across * across < 0.98 * _GIRTH**2 * square:
                    if smoky[place] != cells[column]:
                        out = out * share if adds_up else min(out, share)
                    if smoky[place] != enemies[enemy]:
                        back = back * share if adds_up else min(back, share)
            lines[enemy, _LEFT_OUT, column], lines[enemy, _LEFT_BACK, column] = round(100 * out), round(100 * back)


@kernel
def suffer(
    routines: Records,
    threats: Scores,
    weights: Scores,
    lines: Bytes,
    shades: Bytes,
    cells: Cells,
    costs: Cells,
    losses: Scores,
    most: float,
) -> None:
    """Fill in what the enemies are likely to do after each routine. Speed protects only as far as it is used.

    `threats[shade, enemy]` has a row for blows and one for shots, and `shades` is by cell, unless the light is even.
    `weights[enemy]` is what its harm to the figure counts for, the harm that it could do to a friend instead, and what
    that counts for. Nobody falls twice, so it nears `most`.
    """
    for enemy in range(len(lines)):
        own, instead, spared = weights[enemy, 0], weights[enemy, 1], weights[enemy, 2]
        for column in range(losses.shape[1]):
            grade, shade = lines[enemy, _BACK, column], shades[cells[column]] if len(shades) else 0
            blow, shot = threats[shade, enemy, 0, grade], threats[shade, enemy, 1, grade]
            shot *= lines[enemy, _LEFT_BACK, column] / 100
            for row in range(len(routines)):
                routine = routines[row]
                moved = min(1.0, costs[column] / max(1.0, routine.budget))
                to_blows = routine.still_to_blows + moved * (routine.to_blows - routine.still_to_blows)
                to_shots = routine.still_to_shots + moved * (routine.to_shots - routine.still_to_shots)
                harm = max(blow * to_blows, shot * to_shots)
                losses[row, column] += own * harm - spared * min(harm, instead)
    for row in range(len(routines)):
        for column in range(losses.shape[1]):
            losses[row, column] /= 1 + max(0.0, losses[row, column]) / most


@kernel
def outflank(
    centres: NDArray[np.float32], headings: Scores, cells: Cells, enemies: Cells, stakes: Scores, found: Scores
) -> None:
    """For each cell and heading, add the stakes of the enemies who would be at its side or back, or a step from it."""
    for row in range(len(cells)):
        for enemy in range(len(enemies)):
            dx = centres[enemies[enemy], 0] - centres[cells[row], 0]
            dy = centres[enemies[enemy], 1] - centres[cells[row], 1]
            distance = np.hypot(dx, dy)
            for column in range(len(headings) if 0 < distance < _BESIDE + 1 else 0):
                ahead = (dx * headings[column, 0] + dy * headings[column, 1]) / distance
                share = 1.0 if ahead < -0.8 else _AT_ITS_SIDE if ahead < 0.1 else 0.0
                found[row, column] += stakes[enemy] * share * (1.0 if distance < _BESIDE else _A_STEP_AWAY)


@kernel
def stray(centres: NDArray[np.float32], cells: Cells, friends: Cells, near: float, each: float, losses: Scores) -> None:
    """Add so much for each cell by which the nearest friend is further off than `near`."""
    for column in range(len(cells) if len(friends) else 0):
        x, y, nearest = centres[cells[column], 0], centres[cells[column], 1], np.inf
        for friend in friends:
            nearest = min(nearest, np.hypot(centres[friend, 0] - x, centres[friend, 1] - y))
        for row in range(len(losses)):
            losses[row, column] += each * max(0.0, nearest - near)


@kernel
def travel(
    routines: Records,
    cells: Cells,
    costs: Cells,
    others: Cells,
    way: NDArray[np.float32],
    losses: Scores,
    spare: Scores,
    share: float,
    least: float,
    further: float,
    pull: float,
    effort: float,
) -> None:
    """Add the distance from the goal and the effort, and strike out the cells that are taken or too dear.

    A routine has `share` of its budget, or at least `least` of it. One that `roams` may go `further` times as far.
    What is left of that goes into `spare`.
    """
    for column in range(len(cells) - 1, -1, -1):
        cell, cost = cells[column], costs[column]
        is_taken = False
        for other in others:
            is_taken |= column > 0 and other == cell
        for row in range(len(routines)):
            routine = routines[row]
            budget = max(routine.budget * share, min(routine.budget, least)) + 0.5
            spare[row, column] = budget - cost
            if is_taken or cost > budget * (further if routine.roams else 1):
                losses[row, column] = np.inf
                continue
            if cost > budget:  # It is still on its way when the enemy next acts.
                losses[row, column] = max(losses[row, column], (losses[row, column] + losses[row, 0]) / 2)
            losses[row, column] += pull * way[cell] + effort * cost


@kernel
def score(
    routines: Records,
    attacks: Records,
    places: NDArray[np.int64],
    harms: Scores,
    factors: Scores,
    priorities: Scores,
    lines: Bytes,
    losses: Scores,
    spare: Scores,
    found: Scores,
    choices: NDArray[np.int16],
    turning: float,
    on_arrival: float,
    patience: float,
    hope: float,
) -> None:
    """Fill `found` with the scores and the gains, and `choices` with the enemy and the attack that earn each gain.

    Each attack has its `places` among the routines: none if negative, and past the last for one of later turns.
    `turning` is the cost of a sixth of a circle, and `on_arrival` what an attack counts for after a move.
    """
    scores, gains, count = found[0], found[1], len(routines)
    for column in range(losses.shape[1]):
        promise = 0.0
        for row in range(count):
            gains[row, column], choices[row, column] = 0.0, -1
        for enemy in range(len(factors)):
            grade, way = lines[enemy, _OUT, column], lines[enemy, _WAY, column]
            turns, left = turning * lines[enemy, _TURNS, column], lines[enemy, _LEFT_OUT, column] / 100
            for index in range(len(attacks)):
                row, harm = places[index], harms[index, grade] * factors[enemy, index]
                if row == count:
                    promise = max(promise, harm * (priorities[enemy] or 1.0))
                elif row >= 0 and way <= _PAST_A_FIGURE and turns <= max(0.0, spare[row, column]):
                    attack = attacks[index]
                    gain = (harm * left * (attack.past_a_figure if way else 1.0) - attack.price) * priorities[enemy]
                    if gain > gains[row, column]:
                        gains[row, column], choices[row, column] = gain, enemy * len(attacks) + index
        for row in range(count):
            routine, gain = routines[row], gains[row, column] * (on_arrival if column else 1.0)
            if routine.parting:
                gain, choices[row, column] = gains[row, 0], choices[row, 0]
            elif column and not on_arrival:
                choices[row, column] = -1
            elif routine.waits and patience * promise > gain:
                gain, choices[row, column] = patience * promise, -1
            gains[row, column], worth = gain, gain + hope * promise - losses[row, column]
            if gain <= 0 and routine.lingers:
                worth -= _LYING_LOW + hope * promise
            is_pointless = gain <= 0 and (routine.parting or (routine.lingers and routine.budget and not column))
            scores[row, column] = -np.inf if is_pointless else worth
