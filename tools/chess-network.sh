#!/bin/sh
# Trains a network by rounds of self-play, in the folder given, with the code of
# this checkout. Run again, it resumes; with more rounds, it goes on. It needs an
# x86-64 processor with AVX2, and a round takes about 12 minutes of one core.
#
#   tools/chess-network.sh FOLDER [ROUNDS [NETWORK]]
#
# Without a NETWORK to start from, a first one learns the classical evaluation.
# The result is FOLDER/network.bin. Let it replace chess/engine/network.bin only
# once it has won a match. GAMES sets the games of a round.
set -eu
tools=$(cd "$(dirname "$0")" && pwd)
folder=${1:?name a folder for the data} rounds=${2:-6} games=${GAMES:-30000}
mkdir -p "$folder"
[ -z "${3:-}" ] || [ -e "$folder/0.net" ] || cp "$3" "$folder/0.net"
cd "$folder"
go build -C "$tools" -o "$PWD/selfplay" ./chess-selfplay
GOEXPERIMENT=simd go build -C "$tools" -o "$PWD/train" ./chess-train

if [ ! -e 0.net ]; then
	./selfplay -seed 0 -games $((2 * games)) -nodes 1 classical.bin
	./train -epochs 12 -lambda 0.3 -out 0.net classical.bin
fi

# Each round learns from its own games and from those of all rounds before.
set --
for round in $(seq "$rounds"); do
	last=$((round - 1)).net
	set -- "$@" "$round.bin"
	[ ! -e "$round.net" ] || continue
	./selfplay -network "$last" -seed "$round" -games "$games" -nodes 300 "$round.bin"
	./train -from "$last" -epochs 2 -rate 0.001 -lambda 0.85 -decay 1 -out "$round.net" "$@"
done
cp "$rounds.net" network.bin
