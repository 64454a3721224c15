package typography

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestSet(t *testing.T) {
	// "~" is a no-break space; with no second text, nothing may change.
	for lang, cases := range map[string][][2]string{
		"ru": {
			{`Добавь --dry-run и "жди".`, `Добавь --dry-run и~«жди».`},
			{`"Слово "обычно"" ("так")`, `«Слово „обычно“» («так»)`},
			{`«Слово "обычно" тут», "а "б" там"`, `«Слово „обычно“ тут», «а~„б“ там»`},
			{`"Да?"-"Нет!" "...потом"`, `«Да?»-«Нет!» «…потом»`},
			{"План - это файл -- просто --- так — да", "План~— это файл~— просто~— так~— да"},
			{"Terraform - инструмент", "Terraform~— инструмент"},
			{"В доме и на\nулице, из-за угла", "В~доме и~на~улице, из-за угла"},
			{"Так ли это, всё же жест", "Так~ли это, всё~же жест"},
			{"20 апреля 2026 года, № 5, и т. д. Потом", "20~апреля 2026~года, №~5, и~т.~д. Потом"},
			{"Ждём... д'Артаньян", "Ждём… д’Артаньян"},
			{"git checkout -- file, 5 - 3, go test ./... v1...v2"},
			{`Флаг -var="a=b" или -var 'c=d', -var "e=f", web["a"], f("x"), {"a":"b"}, name = "x", ""`},
			{`Экран 27" там, s3 бакет`},
			{`"https://example.org/a---b...c'd"`, `«https://example.org/a---b...c'd»`},
			{`"Ключ web["a"] нужен"`, `«Ключ web["a"] нужен»`},
			{`"ключ=" тут "да"`, `«ключ=» тут «да»`},
		},
		"en": {
			{`"It's 'safely'," she said --- wait...`, `“It’s ‘safely’,” she said — wait…`},
			{`the users' files in the '90s`, `the users’ files in the ’90s`},
			{`a 5' 6" board, --dry-run, a - b, git checkout -- file, -var='a=b'`},
		},
		"de": {{`"so" - it's`}},
	} {
		for _, c := range cases {
			want := c[1]
			if want == "" {
				want = c[0]
			}
			if got := strings.ReplaceAll(Set(lang, c[0]), noBreakSpace, "~"); got != want {
				t.Errorf("%s:\n got %s\nwant %s", lang, got, want)
			}
		}
	}
}

func TestWordsAndMarkersSurvive(t *testing.T) {
	pieces := []string{" ", "\n", `"`, "'", "-", ".", "«", "»", "=", "[", "://", "в", "же", "5", "a", string(Tag), string(Word)}
	skeleton := func(text string) string {
		return strings.Map(func(r rune) rune {
			if isWord(r) || r == Tag {
				return r
			}
			return -1
		}, text)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		text := ""
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, lang := range []string{"ru", "en"} {
			if got := Set(lang, text); skeleton(got) != skeleton(text) || !utf8.ValidString(got) {
				t.Fatalf("%s: %q became %q", lang, text, got)
			}
		}
	}
}
