#!/usr/bin/env bash
# Trains a network by rounds of self-play, in the folder given, with the code of
# this checkout. Run again, it resumes; with more rounds, it goes on. It needs an
# x86-64 processor with AVX2, and a round takes about four minutes of one core.
#
#   tools/chess-network.sh FOLDER [ROUNDS [NETWORK]]
#
# Without a NETWORK to start from, a first one learns the classical evaluation.
# The result is FOLDER/network.bin. Let it replace chess/engine/network.bin only
# once it has won a match. CORES sets how many play, and GAMES the games of each
# in a round.
set -euo pipefail
tools=$(cd "$(dirname "$0")" && pwd)
folder=${1:?name a folder for the data} rounds=${2:-30} cores=${CORES:-1}
games=${GAMES:-$((10000 / cores))}
mkdir -p "$folder"
[ -z "${3:-}" ] || [ -e "$folder/0.net" ] || cp "$3" "$folder/0.net"
cd "$folder"
go build -C "$tools" -o "$PWD/selfplay" ./chess-selfplay
GOEXPERIMENT=simd go build -C "$tools" -o "$PWD/train" ./chess-train

# play ROUND FLAGS… fills ROUND-1.bin and so on, one file for each core.
play() {
	seq "$cores" | xargs -P "$cores" -I CORE ./selfplay -seed "${1}000CORE" "${@:2}" "$1-CORE.bin"
}

# since FIRST LAST lists the games of those rounds.
since() {
	for round in $(seq "$(($1 > 1 ? $1 : 1))" "$2"); do echo "$round"-*.bin; done
}

if [ ! -e 0.net ]; then
	play 1000 -games $((20 * games)) -nodes 40
	./train -epochs 12 -lambda 0.3 -out 0.net 1000-*.bin
fi

# A search sees a few plies further than its network, and each round hands that
# on. Older games would only hold it back, so a round learns from the last four.
for round in $(seq "$rounds"); do
	[ ! -e "$round.net" ] || continue
	last=$((round - 1)).net
	play "$round" -network "$last" -games "$games" -nodes 1200
	# shellcheck disable=SC2046 # the names hold no spaces
	./train -from "$last" -epochs 1 -rate 0.0005 -lambda 0.4 -decay 0.3 -seed "$round" -out "$round.net" $(since $((round - 3)) "$round")
done
cp "$rounds.net" network.bin
