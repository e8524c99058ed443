# Your own player: petak mahjong compare --players --with 'python3 player.py'
import itertools
import json
import os
import sys

slots = json.loads(os.environ["PETAK_LAYOUT"])["slots"]  # [x, y, z], in half tiles


def free(slot, tiles):
    x, y, z = slots[slot]
    def any_at(dxs, dz): return any((x + dx, y + dy, z + dz) in tiles for dx in dxs for dy in (-1, 0, 1))
    return not any_at((-1, 0, 1), 1) and not (any_at([-2], 0) and any_at([2], 0))


def kind(face):  # any two flowers match, and any two seasons
    return face if face[1] != "f" else "flower" if face < "5" else "season"


for line in sys.stdin:
    faces = line.split()[-len(slots):]  # ?? is not seen, and a - marks a tile that has gone
    tiles = {tuple(slots[i]): i for i, face in enumerate(faces) if face[0] != "-"}
    ready = [i for i in tiles.values() if free(i, tiles)]
    pairs = [(a, b) for a, b in itertools.combinations(ready, 2) if kind(faces[a]) == kind(faces[b])]
    print(json.dumps({"move": max(pairs, key=sum)}), flush=True)  # your idea goes here: this takes high tiles first
