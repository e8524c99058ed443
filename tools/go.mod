module github.com/petak/petak/tools

go 1.26.0

require (
	github.com/mmcloughlin/avo v0.6.0
	github.com/petak/petak v0.0.0
	golang.org/x/mod v0.43.0
	golang.org/x/tools v0.53.0
)

require (
	github.com/evanw/esbuild v0.28.2 // indirect
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/klauspost/compress v1.21.0 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/petak/petak => ../
