// Package picture tells from the header of a picture's file how large a browser shows it.
package picture

import (
	"bytes"
	"image"
	_ "image/gif" // each of these teaches image.DecodeConfig a format
	_ "image/jpeg"
	_ "image/png"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp" // as above
)

// exifReach is how far into a file its EXIF is looked for. It comes first, and takes at most 64 KiB.
const exifReach = 96 << 10

// A Size is in CSS pixels. The zero Size is that of a file that could not be read.
type Size struct{ Width, Height int }

// Measure reads the size of a PNG, JPEG, GIF, WebP or SVG file. Like a browser,
// it goes by the name for SVG and by the bytes for the others.
func Measure(fsys fs.FS, name string) Size {
	f, err := fsys.Open(name)
	if err != nil {
		return Size{}
	}
	defer f.Close()
	if strings.EqualFold(path.Ext(name), ".svg") {
		return measureSVG(f)
	}
	start, err := io.ReadAll(io.LimitReader(f, exifReach))
	if err != nil {
		return Size{}
	}
	header, format, err := image.DecodeConfig(io.MultiReader(bytes.NewReader(start), f))
	if err != nil || header.Width < 1 || header.Height < 1 {
		return Size{}
	}
	if onItsSide(start, format) {
		return Size{header.Height, header.Width}
	}
	return Size{header.Width, header.Height}
}

// Fit scales the size to the width or the height that is not zero, if either is.
func (s Size) Fit(width, height int) Size {
	switch {
	case s == Size{}:
	case width > 0:
		return Size{width, max(1, (s.Height*width+s.Width/2)/s.Width)}
	case height > 0:
		return Size{max(1, (s.Width*height+s.Height/2)/s.Height), height}
	}
	return s
}

// turnable are the formats whose EXIF orientation browsers obey.
var turnable = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG}

// firstQuarterTurn is the first of the EXIF orientations, 5 to 8, that swap the sides.
const firstQuarterTurn = 5

// onItsSide reports whether a photograph is stored turned by a quarter, as phones store upright ones.
func onItsSide(start []byte, format string) (turned bool) {
	kind, ok := turnable[format]
	if !ok {
		return false
	}
	// A browser shows a picture with broken EXIF as it is stored, so an error means no turn.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(start), ImageFormat: kind, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ := tag.Value.(uint16)
			turned = orientation >= firstQuarterTurn && orientation < firstQuarterTurn+4
			return imagemeta.ErrStopWalking
		},
	})
	return turned
}
