package tiles

// Any flower matches any other, and so do the seasons. Each group therefore
// has a ground of its own shape and colour: a pink panel, or a blue medallion.

const (
	gold  = "#f2b52b"
	amber = "#d96a14"
	bark  = "#5a3620"
	leaf  = "#2f8f4a"
)

func (p *pen) flower(rank int) {
	p.box("#c8487c", 5, 5, 50, 70, 6)
	p.box("#fde6ee", 6.6, 6.6, 46.8, 66.8, 4.6)
	[...]func(){p.plum, p.orchid, p.chrysanthemum, p.cane}[rank-1]()
}

// whole is the frame of a picture that is drawn in the face's own units.
var whole = frame{0, 0, 100, 100, 1}

func (p *pen) plum() {
	p.brush(bark, whole, stroke{14, 69, 4, 23, 54, 3, 24, 38, 2.4, 36, 24, 1.6, 45, 13, .6}, stroke{22, 56, 2.4, 34, 55, 1.8, 47, 64, .6}, stroke{24, 40, 1.6, 14, 28, 1, 15, 16, .5})
	for _, b := range [...]struct{ x, y, r float64 }{{33, 28, 5.4}, {38, 53, 4.6}, {17, 43, 3.2}} {
		p.around(b.x, b.y, 5, func() { p.disc("#d1245e", 0, -1.25*b.r, b.r*.86) })
		p.disc(ivory, b.x, b.y, b.r*.7)
		p.disc(gold, b.x, b.y, b.r*.45)
	}
	p.disc("#d1245e", 45, 13.5, 2.4)
	p.disc("#d1245e", 15, 17, 2.6)
}

func (p *pen) orchid() {
	p.brush(green, whole,
		stroke{29, 70, 1.5, 21, 56, 3.4, 10, 50, .3}, stroke{30, 70, 1.5, 40, 55, 3.4, 51, 52, .3},
		stroke{29, 70, 1, 15, 64, 2.4, 10, 66, .3}, stroke{31, 70, 1, 43, 64, 2.4, 50, 67, .3}, stroke{30, 70, 1.6, 29, 52, 1.4, 30, 34, 1.2})
	p.around(30, 30, 5, func() {
		p.fill("#7a35b0", "M0 0C-9-7-5-15 0-20 5-15 9-7 0 0")
		p.line("#d9b8f2", 1, "M0-6V-14")
	})
	p.fill(ivory, "M30 25C38 27 35 37 30 39 25 37 22 27 30 25")
	p.disc(gold, 30, 31, 2.6)
}

func (p *pen) chrysanthemum() {
	p.line(green, 2, "M30 40Q28 56 31 70")
	p.fill(leaf, "M30 65C22 67 14 63 11 55 20 53 27 57 30 65M30 63C33 55 41 52 49 54 46 62 38 66 30 63")
	p.around(30, 31, 16, func() { p.fill(amber, "M0-4C-5-14-3-20 0-20S5-14 0-4") })
	p.around(30, 31, 11, func() { p.fill(gold, "M0-2C-4.5-9-2.6-13.5 0-13.5S4.5-9 0-2") })
	p.disc("#a8440c", 30, 31, 4)
}

func (p *pen) cane() {
	p.brush(green, whole, stroke{21, 69, 5, 21, 55, 5}, stroke{21, 48.5, 5, 22, 34, 4.6}, stroke{22.4, 28, 4.4, 24, 12, 4})
	p.line(green, 1.6, "M17 51.7H25M18.4 31H26")
	for _, l := range [...]struct{ x, y, degrees float64 }{{25, 31, 52}, {25, 31, 88}, {25, 31, 124}, {24, 52, 84}, {24, 52, 124}} {
		p.moved(l.x, l.y, l.degrees, func() { p.fill(leaf, "M0-1C-5-8-3-17 0-26 3-17 5-8 0-1") })
	}
}

func (p *pen) season(rank int) {
	p.fill(navy, "M30 4 38 14H22ZM30 76 38 66H22Z")
	p.disc(navy, 30, 40, 26.5)
	p.disc("#d9eefb", 30, 40, 24.5)
	[...]func(){p.sprout, p.sun, p.maple, p.snowflake}[rank-1]()
}

func (p *pen) sprout() {
	p.line(green, 2.6, "M30 57Q28 46 31 38")
	p.fill(leaf, "M29 46C18 47 12 40 12 31 23 30 30 36 29 46")
	p.fill(green, "M30 40C29 28 36 22 46 23 48 34 41 41 30 40")
	p.line("#d9eefb", 1, "M27 44 17 35M32 38 42 27")
	p.fill(bark, "M18 59Q30 50 42 59 30 65 18 59")
}

func (p *pen) sun() {
	p.around(30, 40, 12, func() { p.fill(amber, "M-3.2-13 0-22 3.2-13Z") })
	p.disc(red, 30, 40, 12)
	p.disc(gold, 30, 40, 10)
}

func (p *pen) maple() {
	for _, lobe := range [...]struct {
		degrees float64
		path    string
	}{
		{0, "M0 0C-9-9-4-18 0-26 4-18 9-9 0 0"}, {44, "M0 0C-8-8-4-16 0-24 4-16 8-8 0 0"},
		{88, "M0 0C-7-7-3-13 0-20 3-13 7-7 0 0"}, {130, "M0 0C-5-4-2-9 0-13 2-9 5-4 0 0"},
	} {
		for _, side := range [...]float64{-1, 1} {
			p.moved(30, 45, side*lobe.degrees, func() { p.fill("#c63a12", lobe.path) })
		}
	}
	p.line(gold, .9, "M30 45V26M30 45 18.5 33M30 45 41.5 33M30 45 17 44.5M30 45 43 44.5")
	p.line(bark, 1.8, "M30 46Q30 55 33 60")
}

func (p *pen) snowflake() {
	p.around(30, 40, 6, func() { p.line(blue, 2.3, "M0 0V-20.5M-4.6-18 0-13.5 4.6-18M-3.4-10.5 0-7.5 3.4-10.5") })
}
