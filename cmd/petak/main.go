// Petak plays and solves Mahjong solitaire, chess and maze chase.
package main

import (
	"os"

	"github.com/petak/petak/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
