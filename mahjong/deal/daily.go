package deal

import (
	"time"

	"github.com/petak/petak/mahjong"
)

// dailyLayouts take turns, large and small. They are part of what a date means,
// and so can never change. Thirteen is no multiple of seven, so a layout moves
// through the week.
var dailyLayouts = [...]string{
	"turtle", "pagoda", "dragon", "heart", "butterfly", "sailboat", "fortress",
	"key", "owl", "volcano", "cat", "mushroom", "causeway",
}

// Daily returns the layout and the seed of a day's deal, for [New]. Only the
// date counts, as the time's own location has it, so a date gives the same deal
// everywhere. The seed is the date's digits, such as 20270131.
func Daily(day time.Time) (layout *mahjong.Layout, seed uint64) {
	year, month, date := day.Date()
	const secondsADay, turns = 24 * 60 * 60, int64(len(dailyLayouts))
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / secondsADay
	layout, _ = mahjong.LayoutNamed(dailyLayouts[(days%turns+turns)%turns])
	return layout, uint64(max(year, 0))*10_000 + uint64(month)*100 + uint64(date)
}
