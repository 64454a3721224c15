package textfile

import (
	"testing"
	"unicode"

	"golang.org/x/text/encoding/charmap"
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

func saved(t *testing.T, text string, as *charmap.Charmap) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRussianInWindows1251IsReadWithAWarning(t *testing.T) {
	for _, text := range []string{"title: Моя летопись\n", "# План\n\nЗапустите `terraform plan` — и всё: «готово», № 5…\n"} {
		got, problems := Decode("f", []byte(saved(t, text, charmap.Windows1251)))
		if got != text || len(problems) != 1 || problems.Failed() {
			t.Errorf("got %q and %v, want %q and a warning", got, problems, text)
		}
	}
}

func TestOtherEncodingsAreNotTakenForWindows1251(t *testing.T) {
	const russian = "Команда читает файлы и сравнивает их с тем, что есть в облаке.\n"
	for name, data := range map[string]string{
		"KOI8-R":      saved(t, russian, charmap.KOI8R),
		"CP866":       saved(t, russian, charmap.CodePage866),
		"Macintosh":   saved(t, russian, charmap.MacintoshCyrillic),
		"ISO 8859-5":  saved(t, russian, charmap.ISO8859_5),
		"French":      saved(t, "Il a déjà été à côté de la fenêtre, là où è finita l'élève.", charmap.Windows1252),
		"two at once": russian + saved(t, russian, charmap.Windows1251),
		"cut UTF-8":   russian[:len(russian)-3],
	} {
		if got, problems := Decode("f", []byte(data)); got != "" || !problems.Failed() {
			t.Errorf("%s is read as %q", name, got)
		}
	}
}
