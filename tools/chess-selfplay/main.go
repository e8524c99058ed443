// Command chess-selfplay appends games of the engine against itself to a file of
// training samples. A game depends only on the flags and its number, so a run
// that is stopped and started again writes the same file. For more cores, run it
// several times with other seeds and files.
//
//	go run ./chess-selfplay -seed 1 -games 10000 games.bin
package main

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"os"

	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/tools/internal/sample"
)

func main() {
	log.SetFlags(0)
	seed := flag.Uint64("seed", 1, "chooses the openings")
	games := flag.Uint("games", 1000, "stop when the file holds this many games")
	nodes := flag.Int64("nodes", 1000, "in a position that is kept, begin no iteration after this many nodes")
	network := flag.String("network", "", "play with this network, not with the classical evaluation")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: chess-selfplay [flags] FILE")
	}
	options := engine.Options{Hash: 1, Without: engine.NeuralNetwork}
	if *network != "" {
		data, err := os.ReadFile(*network)
		if err != nil {
			log.Fatal(err)
		}
		if options.Network, err = engine.ReadNetwork(bytes.NewReader(data)); err != nil {
			log.Fatal(err)
		}
		options.Without = 0
	}
	p := player{engine.NewSearcher(options), *seed, *nodes}
	if err := p.fill(flag.Arg(0), uint32(*games)); err != nil {
		log.Fatal(err)
	}
}

// fill plays the games that the file still lacks.
func (p *player) fill(path string, games uint32) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	game, err := dropLastGame(file)
	for ; err == nil && game < games; game++ {
		var samples []sample.Sample
		if samples, err = p.play(game); err != nil {
			break
		}
		var data []byte
		for _, s := range samples {
			data = append(data, s[:]...)
		}
		_, err = file.Write(data)
	}
	return err
}

// dropLastGame cuts off the file's last game, which may be incomplete, and
// returns its number.
func dropLastGame(file *os.File) (game uint32, err error) {
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	whole := info.Size() / sample.Size * sample.Size
	end := whole
	for ; end > 0; end -= sample.Size {
		var s sample.Sample
		if _, err := file.ReadAt(s[:], end-sample.Size); err != nil {
			return 0, err
		}
		if end < whole && s.Game() != game {
			break
		}
		game = s.Game()
	}
	return game, file.Truncate(end)
}
