#!/bin/sh
# Makes chess/engine/network.bin from nothing, in the folder given. It takes about
# 25 minutes of one x86-64 core with AVX2, and resumes its games if stopped.
#
#   tools/chess-network.sh ~/petak-data
#
# A game depends on every detail of the search, so each round builds selfplay
# from the commit that played it. To improve the network, add a round
# with "player HEAD chess-selfplay".
set -eu
tools=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:?name a folder for the data}"
cd "$1"

# player COMMIT FOLDER
player() {
	mkdir -p "source-$1"
	git -C "$tools/.." archive "$1" | tar -x -C "source-$1"
	go build -C "source-$1/tools" -o "$PWD/selfplay" "./$2"
}
GOEXPERIMENT=simd go build -C "$tools" -o "$PWD/train" ./chess-train

# Round 1 learns the classical evaluation, from many very shallow games.
player 06fbb49 selfplay
./selfplay -seed 3 -games 60000 -nodes 1 1a.bin
./selfplay -seed 1 -games 9096 -nodes 200 1b.bin
./selfplay -seed 2 -games 768 -nodes 200 1c.bin
./train -epochs 12 -lambda 0.3 -out 1.net 1a.bin 1b.bin 1c.bin

# Later rounds learn from the games of the network before.
./selfplay -network 1.net -seed 4 -games 12878 -nodes 300 2a.bin
./selfplay -network 1.net -seed 5 -games 6778 -nodes 300 2b.bin
./train -from 1.net -epochs 4 -rate 0.001 -lambda 0.85 -out 2.net 2a.bin 2b.bin

cp 2a.bin 3a.bin
cp 2b.bin 3b.bin
./selfplay -network 1.net -seed 4 -games 13054 -nodes 300 3a.bin
./selfplay -network 1.net -seed 5 -games 6914 -nodes 300 3b.bin
player 01cb1c9 selfplay
./selfplay -network 2.net -seed 6 -games 10083 -nodes 200 3c.bin
./selfplay -network 2.net -seed 7 -games 9910 -nodes 200 3d.bin
./train -from 2.net -epochs 3 -rate 0.001 -lambda 0.85 -decay 1 -out network.bin 3a.bin 3b.bin 3c.bin 3d.bin

cmp network.bin "$tools/../chess/engine/network.bin" && echo "network.bin is the one in the repository"
