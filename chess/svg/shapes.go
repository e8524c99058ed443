package svg

// A shape is one kind of piece on a square of 100 units, standing on y = 89.
// All three fields are SVG path data. Both colours share a shape.
type shape struct {
	parts []string // outlined and filled, back to front
	lines string   // strokes in the contrasting colour
	spots string   // fills in the contrasting colour
	seams string   // where parts meet: on a black piece its own outline cannot show that
}

// The officers share a plinth, so that a rank of them reads as one set.
const (
	plinth     = "M22 89v-4q0-7 7-7h42q7 0 7 7v4z"
	plinthSeam = "M32 78h36"
)

// shapes is in the order of chess.PieceType, from the pawn.
var shapes = [...]shape{
	{ // pawn
		parts: []string{
			"M41.5 50C41.5 62 37 72 31 78H69C63 72 58.5 62 58.5 50z",
			"M50 18a13.5 13.5 0 1 0 0 27a13.5 13.5 0 1 0 0-27z",
			"M38 43h24a4 4 0 0 1 0 8H38a4 4 0 0 1 0-8z",
			"M26 89v-4q0-7 7-7h34q7 0 7 7v4z",
		},
		seams: "M36 78h28",
	},
	{ // knight
		parts: []string{
			"M30 78C30 65 44 60 48 47C44 50 39 51 35 53C32 56 30 60 25 60C20 59 13 55 13 50C14 45 23 36 27 28" +
				"C29 25 32 22 35 21L35 10L45 17L50 10L54 18.5C75 22 82 46 73 78z",
			plinth,
		},
		lines: "M57 26.5C69 32 72.5 48 67 70M49 45q2.5-3 2.5-7",
		spots: "M32 35q0-6 7-6q0 6-7 6zM20 47.5a1.9 1.9 0 1 0 0 3.8a1.9 1.9 0 1 0 0-3.8z",
		seams: plinthSeam,
	},
	{ // bishop
		parts: []string{
			"M41 66Q40 74 32 78H68Q60 74 59 66z",
			"M50 18C60 26 69 36 69 46C69 53 65 58 61 60H39C35 58 31 53 31 46C31 36 40 26 50 18z",
			"M50 9a5 5 0 1 0 0 10a5 5 0 1 0 0-10z",
			"M37 59h26a4 4 0 0 1 0 8H37a4 4 0 0 1 0-8z",
			plinth,
		},
		lines: "M57.5 33L49 46",
		seams: "M40 59h20M36 78h28",
	},
	{ // rook
		parts: []string{
			"M35 39H65L68 71H32z",
			"M26 16H37V24H44.5V16H55.5V24H63V16H74V33L66 40H34L26 33z",
			"M28 78v-3q0-5 5-5h34q5 0 5 5v3z",
			plinth,
		},
		lines: "M32 32h36",
		seams: "M38 40h24M36 70h28" + plinthSeam,
	},
	{ // queen
		parts: []string{
			"M29 69L13 29L32.5 47L30 19L43.5 43.5L50 15L56.5 43.5L70 19L67.5 47L87 29L71 69z",
			"M13 23a5 5 0 1 0 0 10a5 5 0 1 0 0-10zM30 13.5a5 5 0 1 0 0 10a5 5 0 1 0 0-10z" +
				"M50 9a5 5 0 1 0 0 10a5 5 0 1 0 0-10zM70 13.5a5 5 0 1 0 0 10a5 5 0 1 0 0-10z" +
				"M87 23a5 5 0 1 0 0 10a5 5 0 1 0 0-10z",
			band,
			plinth,
		},
		seams: bandSeam + plinthSeam,
	},
	{ // king
		parts: []string{
			"M46.5 7h7v6.5h7v7h-7V31h-7V20.5h-7v-7h7z",
			"M50 28C57 28 60 34 59 41L50 60L41 41C40 34 43 28 50 28z",
			"M29 69C27 61 14 56 14 45C14 37 21 33 28 33C39 33 47 42 50 52C53 42 61 33 72 33C79 33 86 37 86 45C86 56 73 61 71 69z",
			band,
			plinth,
		},
		lines: "M50 53V64",
		seams: "M50 53C46 45 39 39 29 39C24 39 20 41.5 20 46C20 52 27 56 32 62M50 53C54 45 61 39 71 39C76 39 80 41.5 80 46C80 52 73 56 68 62" +
			bandSeam + plinthSeam,
	},
}

// The two crowns share a band.
const (
	band     = "M29 68Q50 62 71 68L69 78H31z"
	bandSeam = "M34 68.5Q50 64 66 68.5"
)
