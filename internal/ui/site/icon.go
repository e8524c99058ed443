package site

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// shape is a square with round corners, or a circle.
type shape struct {
	X     float64 `xml:"x,attr"`
	Y     float64 `xml:"y,attr"`
	Width float64 `xml:"width,attr"`
	Round float64 `xml:"rx,attr"`
	Fill  string  `xml:"fill,attr"`
}

// icon paints the logo as a PNG, which phones want for their home screens. It
// leaves the margin that they may cut off.
func icon(logo []byte, size int) ([]byte, error) {
	const logoSide, margin = 32, 12
	var drawing struct {
		Shapes []shape `xml:"rect"`
	}
	if err := xml.Unmarshal(logo, &drawing); err != nil {
		return nil, err
	}
	paper := color.RGBA{0xf6, 0xf1, 0xe7, 0xff}
	picture := image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{paper})
	scale := (logoSide + 2*margin) / float64(size)
	for _, s := range drawing.Shapes {
		fill := color.RGBA{A: 0xff}
		if _, err := fmt.Sscanf(s.Fill, "#%02x%02x%02x", &fill.R, &fill.G, &fill.B); err != nil {
			return nil, err
		}
		picture.Palette = append(picture.Palette, fill)
		for i := range picture.Pix {
			if s.holds((float64(i%size)+0.5)*scale-margin, (float64(i/size)+0.5)*scale-margin) {
				picture.Pix[i] = uint8(len(picture.Palette) - 1)
			}
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

func (s shape) holds(x, y float64) bool {
	beyond := func(v, from float64) float64 { return max(0, math.Abs(v-from-s.Width/2)-s.Width/2+s.Round) }
	return math.Hypot(beyond(x, s.X), beyond(y, s.Y)) <= s.Round
}
