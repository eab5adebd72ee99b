"""A bot that heads for the food and keeps off its own body.

    coil play --bot 'python3 examples/bot.py' --size 10
"""

import json
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}


def answer(board):
    width, height, (head_x, head_y) = board["width"], board["height"], board["snake"][0]
    # The tail moves on.
    blocked = board["snake"][:-1] + board["walls"]
    choices = []
    for move, (right, down) in STEPS.items():
        if move == BACK[board["heading"]]:
            continue
        x, y = head_x + right, head_y + down
        if board["mode"] != "classic":
            x, y = x % width, y % height
        if 0 <= x < width and 0 <= y < height and [x, y] not in blocked:
            distance = min(abs(x - fx) + abs(y - fy) for fx, fy in board["foods"])
            choices.append((distance, move))
    if not choices:
        return {"move": board["heading"], "reason": "I am trapped."}
    distance, move = min(choices)
    return {"move": move, "reason": f"After this move the food is {distance} away."}


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer.
    print(json.dumps(answer(json.loads(line))), flush=True)
