package picture

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
)

// encoded makes a picture of 40 by 30 pixels.
func encoded(t *testing.T, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := encode(&out, image.NewGray(image.Rect(0, 0, 40, 30))); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// photograph makes a JPEG whose EXIF holds an orientation and nothing else.
func photograph(t *testing.T, orientation byte) []byte {
	t.Helper()
	plain := encoded(t, func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) })
	exif := slices.Concat([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"),
		[]byte{orientation}, make([]byte, 6))
	return slices.Concat(plain[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, plain[2:])
}

func measured(name string, data []byte) Size { return Measure(fstest.MapFS{name: {Data: data}}, name) }

func TestEachFormatGivesItsSize(t *testing.T) {
	asPNG := encoded(t, png.Encode)
	for name, data := range map[string][]byte{
		"a.png": asPNG, "misnamed.jpg": asPNG,
		"a.gif":  encoded(t, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }),
		"a.webp": []byte("RIFF\x12\x00\x00\x00WEBPVP8L\x05\x00\x00\x00\x2f\x27\x40\x07\x00\x00"),
		"a.SVG":  []byte(`<svg width="40" height="30"/>`),
	} {
		if got := measured(name, data); got != (Size{40, 30}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAPhotographIsMeasuredUpright(t *testing.T) {
	for orientation := range byte(10) {
		want := Size{40, 30}
		if orientation >= 5 && orientation <= 8 {
			want = Size{30, 40}
		}
		if got := measured("a.jpg", photograph(t, orientation)); got != want {
			t.Errorf("orientation %d: got %v, want %v", orientation, got, want)
		}
	}
}

func TestSVGAsEditorsSaveIt(t *testing.T) {
	for text, want := range map[string]Size{
		`<svg width="72pt" height="1in"/>`:                                           {96, 96},
		`<svg width="210mm" height="297mm" viewBox="0 0 210 297"/>`:                  {794, 1123},
		`<svg width="100%" viewBox="-8,-8,640.4,200"/>`:                              {640, 200},
		`<svg height="20px" viewBox="0 0 4 1"/>`:                                     {80, 20},
		`<svg width="80" viewBox="0 0 4 1"><rect height="9"/></svg>`:                 {80, 20},
		"\ufeff<!-- by hand --><svg\nwidth='8' height='6'>":                          {8, 6},
		`<?xml version="1.0" encoding="iso-8859-1"?><svg viewBox="0 0 24 24">`:       {24, 24},
		`<!DOCTYPE svg [<!ENTITY ns "x">]><svg xmlns:x="&ns;" width="8" height="6">`: {8, 6},

		`<svg viewBox="0 0 1 1"/>`: {}, `<svg width="80"/>`: {}, `<svg width="-1" height="NaN"/>`: {},
		`<svg width="1e99" height="1"/>`: {}, `<html width="8" height="6">`: {}, ``: {},
	} {
		if got := measured("a.svg", []byte(text)); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestAFileCutShortHasItsSizeOrNone(t *testing.T) {
	whole := photograph(t, 6)
	for end := range whole {
		if got := measured("a.jpg", whole[:end]); got != (Size{}) && got != (Size{30, 40}) {
			t.Fatalf("%d bytes give %v", end, got)
		}
	}
}

// A counted file system has one file, and counts the bytes read from it.
type counted struct {
	fs.File
	*bytes.Reader
	read int
}

func (c *counted) Open(string) (fs.File, error) { return c, nil }
func (c *counted) Close() error                 { return nil }
func (c *counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.read += n
	return n, err
}

func TestOnlyTheHeaderIsRead(t *testing.T) {
	for name, start := range map[string][]byte{
		"a.jpg": photograph(t, 1), "a.png": encoded(t, png.Encode), "a.svg": []byte(`<svg width="40" height="30">`),
	} {
		file := &counted{Reader: bytes.NewReader(append(start, make([]byte, 8<<20)...))}
		if got := Measure(file, name); got != (Size{40, 30}) || file.read > 128<<10 {
			t.Errorf("%s: %v after %d bytes", name, got, file.read)
		}
	}
}
