module github.com/petak/petak/bench

go 1.26.0

require github.com/petak/petak v0.0.0

require codeberg.org/anaseto/gruid v0.28.0 // indirect

replace github.com/petak/petak => ../
