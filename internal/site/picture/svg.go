package picture

import (
	"encoding/xml"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

// maxSVGHeader leaves room for draw.io, which keeps the whole diagram in an attribute of <svg>.
const maxSVGHeader = 4 << 20

// smallestIcon is the least that a viewBox can measure in pixels. A smaller one
// is in units of its own, and is left to fill the column.
const smallestIcon = 12

// units gives the CSS pixels in each unit that has a fixed size.
var units = map[string]float64{
	"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16,
}

// measureSVG reads the first element of the file.
func measureSVG(file io.Reader) Size {
	decoder := xml.NewDecoder(io.LimitReader(file, maxSVGHeader))
	// Illustrator writes entities of its own, and names encodings other than UTF-8.
	decoder.Strict, decoder.CharsetReader = false, charset.NewReaderLabel
	for {
		token, err := decoder.Token()
		if err != nil {
			return Size{}
		}
		if root, ok := token.(xml.StartElement); ok {
			return sizeOf(root)
		}
	}
}

// sizeOf takes from the viewBox whatever the width and the height do not say.
func sizeOf(root xml.StartElement) Size {
	var width, height, boxWidth, boxHeight float64
	for _, a := range root.Attr {
		switch a.Name {
		case xml.Name{Local: "width"}:
			width = length(a.Value)
		case xml.Name{Local: "height"}:
			height = length(a.Value)
		case xml.Name{Local: "viewBox"}:
			if box := strings.Fields(strings.ReplaceAll(a.Value, ",", " ")); len(box) == 4 {
				boxWidth, boxHeight = length(box[2]), length(box[3])
			}
		}
	}
	switch {
	case root.Name.Local != "svg":
		return Size{}
	case width > 0 && height > 0:
	case boxWidth == 0 || boxHeight == 0:
		return Size{}
	case width > 0:
		height = width * boxHeight / boxWidth
	case height > 0:
		width = height * boxWidth / boxHeight
	case max(boxWidth, boxHeight) < smallestIcon:
		return Size{}
	default:
		width, height = boxWidth, boxHeight
	}
	if max(width, height) > math.MaxUint16 {
		return Size{}
	}
	return Size{max(1, int(math.Round(width))), max(1, int(math.Round(height)))}
}

// length gives zero for what has no fixed size, such as "100%".
func length(text string) float64 {
	text = strings.ToLower(strings.TrimSpace(text))
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || n < 0 {
		return 0
	}
	return n * units[text[len(digits):]]
}
