module github.com/petak/petak/bench

go 1.26.0

require github.com/petak/petak v0.0.0

replace github.com/petak/petak => ../
