"""A bot for versus: it keeps off bodies and away from longer heads, and goes for food.

    coil versus --player easy --bot 'mine=python3 examples/versus.py'
"""

import json
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def neighbours(board, cell):
    """Each move from `cell` that stays on the board, with the cell that it enters."""
    for move, (right, down) in STEPS.items():
        x, y = cell[0] + right, cell[1] + down
        if board["mode"] == "wrap":
            x, y = x % board["width"], y % board["height"]
        if 0 <= x < board["width"] and 0 <= y < board["height"]:
            yield move, [x, y]


def answer(board):
    own, rivals = board["snake"], [rival["snake"] for rival in board["rivals"]]
    # A tail moves on. Where it is stacked, the segment before it still blocks that cell.
    blocked = [cell for snake in [own, *rivals] for cell in snake[:-1]]
    contested = [cell for snake in rivals if len(snake) >= len(own) for _, cell in neighbours(board, snake[0])]

    def cost(choice):
        _, cell = choice
        to_food = min((abs(cell[0] - x) + abs(cell[1] - y) for x, y in board["foods"]), default=0)
        return cell in blocked, cell in contested, to_food

    return min(neighbours(board, own[0]), key=cost)[0]


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer.
    print(answer(json.loads(line)), flush=True)
