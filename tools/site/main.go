// Site writes the page as plain files that any host can serve, below any path.
// From the root of the repository:
//
//	go run -C tools ./site -o "$PWD/dist/site"
package main

import (
	"flag"
	"log"

	"github.com/petak/petak/internal/ui/site"
)

func main() {
	out := flag.String("o", "../dist/site", "the folder to write; a relative one starts from tools")
	flag.Parse()
	log.SetFlags(0)
	files, err := site.Build("..")
	if err == nil {
		err = files.Write(*out)
	}
	if err != nil {
		log.Fatal("site: ", err)
	}
}
