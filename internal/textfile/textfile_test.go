package textfile

import (
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestTheShortCutPassesOnlyWhatNFCLeavesAlone(t *testing.T) {
	for r := rune(0); r <= unicode.MaxRune; r++ {
		if text := string(r); !mayDecompose(text) && (!norm.NFC.IsNormalString(text) || !norm.NFC.PropertiesString(text).BoundaryBefore()) {
			t.Fatalf("%U is passed over", r)
		}
	}
}

func TestPlacesCountCharactersInAnyOrder(t *testing.T) {
	lines := NewLines("f", "ёж\nда нет\n")
	for _, c := range []struct {
		offset int
		want   string
	}{{10, "f:2:4"}, {7, "f:2:2"}, {2, "f:1:2"}, {5, "f:2:1"}, {-1, "f:1:1"}, {99, "f:3:1"}} {
		if got := lines.Pos(c.offset).String(); got != c.want {
			t.Errorf("offset %d is at %s, want %s", c.offset, got, c.want)
		}
	}
}
