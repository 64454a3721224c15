package textfile

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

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

const (
	russian = "# Чайник\n\nКоманда читает файлы и сравнивает их с тем, что есть в облаке.\n"
	french  = "Il a déjà été à côté de la fenêtre, et il n’est pas revenu.\n"
)

func saved(t *testing.T, text string, as encoding.Encoding) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryFormOfUnicodeGivesTheSameText(t *testing.T) {
	for name, data := range map[string]string{
		"a mark":     "\uFEFF" + russian,
		"two marks":  "\uFEFF\uFEFF" + russian,
		"CRLF":       strings.ReplaceAll(russian, "\n", "\r\n"),
		"decomposed": norm.NFD.String(russian),
		"UTF-16LE":   saved(t, russian, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":   saved(t, russian, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	} {
		if got, problems := Decode("f", []byte(data)); got != russian || len(problems) > 0 {
			t.Errorf("%s: a file gives %q and %v", name, got, problems)
		}
		if got := DecodeBlob([]byte(data)); string(got) != russian {
			t.Errorf("%s: a blob gives %q", name, got)
		}
	}
}

func TestRussianInWindows1251IsReadWithAWarning(t *testing.T) {
	for _, text := range []string{
		"title: Тема\n",
		"title: Летопись\nbase_url: https://example.org/\n# The languages of the site.\nlanguages: [ru, en]\n",
		"# План\n\nЗапустите `terraform plan` — и всё: «готово», № 5…\n",
	} {
		got, problems := Decode("f", []byte(saved(t, text, charmap.Windows1251)))
		if got != text || len(problems) != 1 || problems.Failed() {
			t.Errorf("got %q and %v, want %q and a warning", got, problems, text)
		}
	}
}

func TestNoOtherEncodingIsReadSilently(t *testing.T) {
	const warning = ": warning: the file is not in UTF-8, and is read as Windows-1251"
	for name, c := range map[string]struct{ data, place string }{
		"CP866":       {saved(t, russian, charmap.CodePage866), "f:1:3"},
		"French":      {saved(t, french, charmap.Windows1252), "f:1:7"},
		"two at once": {russian + saved(t, russian, charmap.Windows1251), "f:4:3"},
	} {
		_, problems := Decode("f", []byte(c.data))
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), c.place+warning) {
			t.Errorf("%s gives %v, want a warning at %s", name, problems, c.place)
		}
	}
}

func TestAFileThatIsPlainlyNotInWindows1251IsAnError(t *testing.T) {
	for data, want := range map[string]string{
		saved(t, russian, charmap.KOI8R): "f:1:3: the file is not in UTF-8; it seems to be in KOI8-R",
		russian[:len(russian)-3]:         "f:3:61: the file is in UTF-8, but this character is damaged",
	} {
		if _, problems := Decode("f", []byte(data)); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func TestABlobsEncodingIsDetected(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"Windows-1251": {saved(t, russian, charmap.Windows1251), russian},
		"KOI8-R":       {saved(t, russian, charmap.KOI8R), russian},
		"Windows-1252": {saved(t, french, charmap.Windows1252), french},
		"a stray byte": {russian + "\xff", russian + "\uFFFD"},
		"binary":       {"GIF89a\x00\x01", ""},
	} {
		if got := DecodeBlob([]byte(c.data)); string(got) != c.want {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestTheShortCutPassesOnlyWhatNFCLeavesAlone(t *testing.T) {
	for r := rune(0); r <= utf8.MaxRune; r++ {
		if text := string(r); !mayDecompose(text) &&
			(!norm.NFC.IsNormalString(text) || !norm.NFC.PropertiesString(text).BoundaryBefore()) {
			t.Fatalf("%U is passed over", r)
		}
	}
}
