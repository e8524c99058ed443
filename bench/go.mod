module github.com/petak/petak/bench

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/corentings/chess/v2 v2.3.2
	github.com/petak/petak v0.0.0
)

require (
	github.com/adrg/xdg v0.5.3 // indirect
	github.com/edsrzf/mmap-go v1.2.0 // indirect
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/klauspost/compress v1.21.0 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/petak/petak => ../
