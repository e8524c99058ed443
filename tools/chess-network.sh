#!/usr/bin/env bash
# Trains a network by rounds of self-play, in the folder given, with the code of
# this checkout. Run again, it resumes; with more rounds, it goes on. It needs an
# x86-64 processor with AVX2, and a round takes about seven minutes of one core.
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
games=${GAMES:-$((20000 / cores))}
mkdir -p "$folder"
[ -z "${3:-}" ] || [ -e "$folder/0.net" ] || cp "$3" "$folder/0.net"
cd "$folder"
go build -C "$tools" -o "$PWD/selfplay" ./chess-selfplay
GOEXPERIMENT=simd go build -C "$tools" -o "$PWD/train" ./chess-train

# play ROUND FLAGS… fills ROUND-1.bin and so on, one file for each core.
play() {
	seq "$cores" | xargs -P "$cores" -I CORE ./selfplay -seed "${1}000CORE" "${@:2}" "$1-CORE.bin"
}

if [ ! -e 0.net ]; then
	play 1000 -games $((10 * games)) -nodes 40
	./train -epochs 12 -lambda 0.3 -out 0.net 1000-*.bin
fi

# learn FROM RATE ROUNDS OUT passes once over the games of the latest rounds.
learn() {
	local files=()
	for earlier in $(seq $((round > $3 ? round - $3 + 1 : 1)) "$round"); do files+=("$earlier"-*.bin); done
	./train -from "$1" -rate "$2" -out "$4" -epochs 1 -lambda 0.3 -decay 0.3 -seed "$round" "${files[@]}"
}

# A search sees a few plies further than its network, and each round hands that
# on. Older games give breadth but staler scores, so the latest have the last word.
for round in $(seq "$rounds"); do
	[ ! -e "$round.net" ] || continue
	last=$((round - 1)).net
	play "$round" -network "$last" -games "$games" -nodes 1200
	learn "$last" 0.0008 16 broad.net
	learn broad.net 0.0004 4 "$round.net"
done
cp "$rounds.net" network.bin
