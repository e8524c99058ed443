package tiles

// A pip is one coin or stick of a face.
type pip struct {
	x, y   float64
	colour string
}

// coins gives the radius and the places of the dots from two to nine.
var coins = [...]struct {
	radius float64
	pips   []pip
}{
	2: {13.5, []pip{{30, 23, green}, {30, 57, blue}}},
	3: {10.5, []pip{{16, 18, blue}, {30, 40, red}, {44, 62, green}}},
	4: {10.5, []pip{{17.5, 23, blue}, {42.5, 23, green}, {17.5, 57, green}, {42.5, 57, blue}}},
	5: {9.5, []pip{{16, 18, blue}, {44, 18, green}, {30, 40, red}, {16, 62, green}, {44, 62, blue}}},
	6: {8.8, []pip{{19, 16, green}, {41, 16, green}, {19, 45, red}, {41, 45, red}, {19, 64, red}, {41, 64, red}}},
	7: {7.4, []pip{{13.5, 14, green}, {30, 21, green}, {46.5, 28, green}, {20, 49, red}, {40, 49, red}, {20, 66, red}, {40, 66, red}}},
	8: {7.8, []pip{
		{20, 14, navy}, {40, 14, navy}, {20, 31.3, navy}, {40, 31.3, navy},
		{20, 48.7, navy}, {40, 48.7, navy}, {20, 66, navy}, {40, 66, navy},
	}},
	9: {7.6, []pip{
		{13.5, 18, blue}, {30, 18, blue}, {46.5, 18, blue}, {13.5, 40, red}, {30, 40, red}, {46.5, 40, red},
		{13.5, 62, green}, {30, 62, green}, {46.5, 62, green},
	}},
}

func (p *pen) dots(rank int) {
	if rank == 1 {
		p.rosette()
		return
	}
	r := coins[rank].radius
	for _, c := range coins[rank].pips {
		p.disc(c.colour, c.x, c.y, r)
		p.disc(ivory, c.x, c.y, r*.68)
		p.disc(c.colour, c.x, c.y, r*.52)
		p.disc(ivory, c.x, c.y, r*.16)
	}
}

// rosette is the one of dots.
func (p *pen) rosette() {
	p.disc(green, 30, 40, 24)
	p.around(30, 40, 16, func() { p.disc(ivory, 0, -20.3, 1.6) })
	p.disc(ivory, 30, 40, 16.8)
	p.around(30, 40, 8, func() { p.fill(blue, "M0-6Q-7-12 0-16Q7-12 0-6") })
	p.disc(ivory, 30, 40, 8.6)
	p.disc(red, 30, 40, 7.2)
	p.box(ivory, 27.8, 37.8, 4.4, 4.4, .6)
}

// sticks gives the length and the places of the bamboos that stand upright.
var sticks = [...]struct {
	length float64
	pips   []pip
}{
	2: {29, []pip{{30, 23, green}, {30, 57, blue}}},
	3: {29, []pip{{30, 23, blue}, {17, 57, green}, {43, 57, green}}},
	4: {29, []pip{{18, 23, blue}, {42, 23, green}, {18, 57, green}, {42, 57, blue}}},
	5: {29, []pip{{14, 23, green}, {46, 23, blue}, {30, 40, red}, {14, 57, blue}, {46, 57, green}}},
	6: {29, []pip{{14, 23, green}, {30, 23, green}, {46, 23, green}, {14, 57, blue}, {30, 57, blue}, {46, 57, blue}}},
	7: {20, []pip{{30, 17, red}, {14, 40, green}, {30, 40, blue}, {46, 40, green}, {14, 63, green}, {30, 63, blue}, {46, 63, green}}},
	8: {29, []pip{{10.5, 23, green}, {49.5, 23, green}, {10.5, 57, blue}, {49.5, 57, blue}}},
	9: {20, []pip{
		{14, 17, green}, {30, 17, red}, {46, 17, blue}, {14, 40, green}, {30, 40, red}, {46, 40, blue},
		{14, 63, green}, {30, 63, red}, {46, 63, blue},
	}},
}

func (p *pen) bamboo(rank int) {
	if rank == 1 {
		p.bird()
		return
	}
	if rank == 8 { // four more lean together, to make a W over an M
		p.stick(pip{23, 25, green}, 25, 30)
		p.stick(pip{37, 25, green}, 25, -30)
		p.stick(pip{23, 55, blue}, 25, -30)
		p.stick(pip{37, 55, blue}, 25, 30)
	}
	for _, s := range sticks[rank].pips {
		p.stick(s, sticks[rank].length, 0)
	}
}

func (p *pen) stick(at pip, length, degrees float64) {
	half := length / 2
	p.moved(at.x, at.y, degrees, func() {
		p.box(at.colour, -3.3, -half, 6.6, length, 2)
		for _, y := range [...]float64{-half, -1.8, half - 3.6} {
			p.box(at.colour, -5, y, 10, 3.6, 1.8)
		}
		p.line(ivory, 1.2, "M0 "+num(4.4-half)+"V-2.8M0 2.8V"+num(half-4.4))
	})
}

// bird is the one of bamboo, which by custom is a bird on a cane.
func (p *pen) bird() {
	p.line(green, 3, "M8 58 52 52")
	p.line(green, 1.8, "M14 54.5l.7 5.4M46 50.2l.7 5.4")
	p.fill(green, "M30 44C24 54 14 62 8 75 20 70 30 60 36 46Z")
	p.fill(blue, "M31 44C29 56 24 66 21 76 31 68 36 58 37 45Z")
	p.fill(red, "M33 46C34 56 33 64 33 73 39 65 39 55 38 45Z")
	p.line("#9a6410", 1.6, "M38 45 40 53M42 43 44 52")
	p.fill(green, "M39 11C46 11 48 17 46 23 51 33 46 47 34 48L22 49C22 38 27 30 32 25 30 17 33 11 39 11Z")
	p.fill("#f2c94c", "M45 24C49 33 45 44 37 46 42 39 42 31 40 25Z")
	p.fill(ivory, "M33 26C44 30 39 46 16 51 20 40 24 30 33 26Z")
	p.fill(blue, "M33 27.5C42 31 37 45 17 50 21 40 25 31 33 27.5Z")
	p.line(ivory, 1, "M33 33Q30 40 24 44M35 37Q33 41 29 44")
	p.fill(red, "M45.5 15 54 18.5 46 21ZM38 12C35 6 29 5 24 7 28 8 30 10 31 12 28 11 26 12 24 14 28 14 31 15 33 17Z")
	p.disc(ivory, 41, 17, 2.4)
	p.disc(black, 41.4, 17, 1.3)
}
