package svg

// The coordinates are strokes, as the pieces are, so that a picture needs no
// font. Each is 8 units wide and stands on y = 13.
var (
	fileLabels = [8]string{
		"M8 4v9M8 8.5a4 4.5 0 1 0-8 0a4 4.5 0 1 0 8 0",
		"M0 0v13M8 8.5a4 4.5 0 1 0-8 0a4 4.5 0 1 0 8 0",
		"M7.5 5.5a4.2 4.5 0 1 0 0 6",
		"M8 0v13M8 8.5a4 4.5 0 1 0-8 0a4 4.5 0 1 0 8 0",
		"M0 8.5h8a4 4.5 0 1 0-1 3",
		"M7.5 0H6q-3 0-3 3v10M0 5h7",
		"M8 4v9.5q0 3.5-4 3.5H1.5M8 8.2a4 4.2 0 1 0-8 0a4 4.2 0 1 0 8 0",
		"M0 0v13M0 8q1-4 4.5-4T8 8v5",
	}
	rankLabels = [8]string{
		"M1 3l4-3v13",
		"M.5 2.5C1.5-1 8-1 7.5 4C7 7 3 9.5 0 13h8",
		"M.5 1.5C3-1 7.5 0 7.5 3T3.5 6C9.5 6 9.5 13 4 13Q1.5 13 0 11.5",
		"M6.5 13V0L0 9.5h8.5",
		"M7.5 0H1.5L.8 5.8C10 2.5 10.5 16.5 0 12",
		"M6.5 0Q0 1 0 9a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
		"M0 0h8L3 13",
		"M4 6a3.4 3 0 1 0 0-6a3.4 3 0 1 0 0 6a4 3.5 0 1 1 0 7a4 3.5 0 1 1 0-7",
	}
)
