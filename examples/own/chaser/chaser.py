# Your own enemies: petak chase compare manor --with 'python3 chaser.py'
import json
import sys


def step(rows, enemy, player):
    """Return the enemy's next cell: here, the open neighbour nearest to the player."""
    x, y = enemy
    near = [(x, y), (x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)]
    floor = [(x, y) for x, y in near if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] != "#"]
    return min(floor, key=lambda cell: abs(cell[0] - player[0]) + abs(cell[1] - player[1]))


for line in sys.stdin:
    turn = json.loads(line)
    if turn.get("new"):  # the first line of a game brings the map
        rows = turn["rows"]
    enemies = [step(rows, enemy, turn["player"]) for enemy in turn["enemies"]]
    print(json.dumps({"enemies": enemies}), flush=True)
