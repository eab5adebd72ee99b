"""Moves a second through a pipe, to a bot that reads each board and does next to nothing.

    cargo build --release && python3 benches/pipe.py
"""

import json
import sys


def play():
    """Goes round a fixed tour of a board of even height, and so wins."""
    for line in sys.stdin:
        board = json.loads(line)
        (x, y), right, bottom = board["snake"][0], board["width"] - 1, board["height"] - 1
        if x == 0:
            move = "D" if y < bottom else "R"
        elif y % 2 == 1:
            move = "R" if x < right else "U"
        else:
            move = "L" if x > 1 or y == 0 else "U"
        sys.stdout.write(move + "\n")
        sys.stdout.flush()


def measure(coil):
    # Imported here, since the bot starts once a game and its start is timed too.
    import shlex
    import subprocess
    import time

    bot = shlex.join([sys.executable, __file__, "--play"])
    command = [coil, "bench", "--bot", bot, "--size", "10", "--games", "30", "--threads", "1"]
    start = time.perf_counter()
    row = json.loads(subprocess.check_output([*command, "--json"]))
    seconds = time.perf_counter() - start
    assert row["won"] == row["games"], row
    moves = row["mean_moves"] * row["games"]
    print(f"{moves:.0f} moves in {seconds:.2f} s: {moves / seconds:.0f} moves a second")


if sys.argv[1:] == ["--play"]:
    play()
else:
    measure(sys.argv[1] if sys.argv[1:] else "target/release/coil")
