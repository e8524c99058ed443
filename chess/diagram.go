package chess

// Diagram returns the board as nine lines of ASCII, with the given side at the
// bottom and each piece as its letter in FEN.
func (p *Position) Diagram(bottom Colour) string {
	// Seen from Black's side, both the files and the ranks run the other way.
	view := [2]Square{A8, H1}[bottom&1]
	var text []byte
	for s := range NoSquare {
		if s.File() == 0 {
			text = append(text, (s ^ view).rankDigit(), ' ')
		}
		text = append(text, ' ', pieceLetters[p.board[s^view]])
		if s.File() == 7 {
			text = append(text, '\n')
		}
	}
	text = append(text, ' ', ' ')
	for s := range A2 {
		text = append(text, ' ', (s ^ view).fileLetter())
	}
	return string(append(text, '\n'))
}
