// Npm writes the tarball of the npm package. From the root of the repository:
//
//	go run -C tools ./npm -o "$PWD/dist"
package main

import (
	"flag"
	"log"

	"github.com/petak/petak/tools/internal/archive"
)

func main() {
	out := flag.String("o", "../dist", "the folder for the tarball; a relative one starts from tools")
	version := flag.String("version", "0.0.0", "the package's version")
	flag.Parse()
	log.SetFlags(0)
	tarball, err := archive.Package("..", *version)
	if err == nil {
		err = tarball.Write(*out)
	}
	if err != nil {
		log.Fatal("npm: ", err)
	}
	log.Println(tarball.Name)
}
