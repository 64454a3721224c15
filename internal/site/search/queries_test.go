package search

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// finds checks that each query gives just these titles, in this order.
func finds(t *testing.T, documents []Document, want map[string][]string) {
	t.Helper()
	queries := slices.Sorted(maps.Keys(want))
	for i, got := range ask(t, documents, queries) {
		if !slices.Equal(got.Titles, want[queries[i]]) {
			t.Errorf("%s: found %q as %q, want %q", queries[i], got.Titles, got.Query, want[queries[i]])
		}
	}
}

func often(words string) string { return strings.Repeat(words+" ", 20) }

// filler is a page with so many made-up words that the alphabet takes dozens of shards.
func filler() Document {
	var text strings.Builder
	for _, alphabet := range []string{"абвгдежзиклмнопрстуфхцчшэя", "abcdefghijklmnopqrstuvwxyz"} {
		for _, a := range alphabet {
			for _, b := range alphabet {
				for _, c := range alphabet {
					fmt.Fprintf(&text, "%c%cщ%cщщ ", a, b, c)
				}
			}
		}
	}
	return article("", text.String())
}

func TestAnExactTitleComesFirst(t *testing.T) {
	finds(t, []Document{
		filler(),
		article("Объекты", often("прочее")),
		article("Объект", often("объекты")),
		article("Копирование объектов", often("объекты")),
		article("Fetch", ""),
		article("Fetch: ход загрузки", "fetch"),
		article("Ещё о Fetch", often("fetch fetch")),
		article("Файл в архиве", ""),
		article("В архиве файл", often("файл в архиве")),
		article("FormData", ""),
		article("Data", ""),
		article("Больше FormData", often("formdata")),
		article("Оператор слияния (??)", ""),
		article("Оператор слияния веток", often("оператор слияния")),
	}, map[string][]string{
		"Объекты":          {"Объекты", "Объект", "Копирование объектов"},
		"объект":           {"Объект", "Объекты", "Копирование объектов"},
		"fetch ":           {"Fetch", "Fetch: ход загрузки", "Ещё о Fetch"},
		"ауеср":            {"Fetch", "Fetch: ход загрузки", "Ещё о Fetch"},
		"файлы в архиве":   {"Файл в архиве", "В архиве файл"},
		"formdata":         {"FormData", "Больше FormData"},
		"data":             {"Data", "Больше FormData", "FormData"},
		"оператор слияния": {"Оператор слияния (??)", "Оператор слияния веток"},
	})
}

func TestATitleIsFoundWhereverAShardEnds(t *testing.T) {
	var documents []Document
	var titles []string
	for n := range 600 {
		title := fmt.Sprint("заголовок", n)
		documents, titles = append(documents, article(title, ""), article(title+" ещё", often(title))), append(titles, title)
	}
	for i, got := range ask(t, documents, titles) {
		if got.Titles[0] != titles[i] {
			t.Errorf("%s: first is %q", titles[i], got.Titles[0])
		}
	}
}

func TestWholeWordsBeatCompletions(t *testing.T) {
	finds(t, []Document{
		article("Цепочки", "Один раз о промисах."),
		article("Промисификация", often("промисификация")),
		article("Ожидание", often("промис")),
		article("Циклы", "Цикл for."),
		article("Format", often("format")),
		article("Forecast", often("forecast")+strings.Repeat("прочее ", 900)+"for"),
	}, map[string][]string{
		"промис": {"Ожидание", "Цепочки", "Промисификация"},
		"проми":  {"Промисификация", "Ожидание", "Цепочки"},
		"for":    {"Циклы", "Forecast", "Format"},
	})
}

func TestFlagsAndSignsCountAsTyped(t *testing.T) {
	finds(t, []Document{
		filler(),
		article("Replace", often("replace out json env home each for")),
		article("Флаги", "plan [-out=FILE] -replace=ADDR -json"),
		article("Длинные флаги", often("--json -output out")),
		article("Си", often("Язык C")),
		article("Плюсы", "Язык C++, он же C++17."),
		article("Шарп", "Язык C#."),
		article("Версии", `version = "~> 1.2"`),
		article("Стрелки", "Пишите (=>) или x=>y."),
		article("Сравнение", "a == b, a?.b, list[*].id"),
		article("Строгое сравнение", often("a === b")),
		article("Имена", `.env, $HOME, for_each и \n`),
	}, map[string][]string{
		"-replace":  {"Флаги", "Replace"},
		"—replace":  {"Флаги", "Replace"},
		"-repl":     {"Флаги", "Replace"},
		"replace":   {"Replace", "Флаги"},
		"-out":      {"Флаги", "Длинные флаги", "Replace"},
		"-json":     {"Флаги", "Длинные флаги", "Replace"},
		"--json":    {"Длинные флаги", "Флаги", "Replace"},
		"plan --":   {"Флаги"},
		"C":         {"Си"},
		"C++":       {"Плюсы"},
		"С++":       {"Плюсы"}, // with a Russian letter
		"язык c#":   {"Шарп"},
		"F#":        nil,
		"~>":        {"Версии"},
		"=>":        {"Стрелки"},
		"<>":        nil,
		"==":        {"Сравнение", "Строгое сравнение"},
		"?.":        {"Сравнение"},
		"[*]":       {"Сравнение"},
		"пишите...": {"Стрелки"},
		".env":      {"Имена", "Replace"},
		"$HOME":     {"Имена", "Replace"},
		"for_each":  {"Имена", "Replace"},
		`\n`:        {"Имена"},
	})
}

// slipsOf gives a word with each kind of slip at each of its letters.
func slipsOf(word, stray string) []string {
	var slips []string
	letters := strings.Split(word, "")
	for i := range letters {
		before, after := strings.Join(letters[:i], ""), strings.Join(letters[i+1:], "")
		slips = append(slips, before+after, before+stray+after, before+stray+letters[i]+after)
		if i+1 < len(letters) {
			slips = append(slips, before+letters[i+1]+letters[i]+strings.Join(letters[i+2:], ""))
		}
	}
	return slips
}

func TestASlipIsCorrectedAnywhereInAWord(t *testing.T) {
	documents, want := []Document{filler()}, map[string][]string{}
	for word, stray := range map[string]string{"объект": "ь", "конструктор": "а", "массивы": "е", "provider": "q"} {
		documents = append(documents, article(word, ""))
		for _, slip := range slipsOf(word, stray) {
			want[slip] = []string{word}
		}
	}
	documents = append(documents, article("Прочее", "Промис, цикл, план, -replace, aws_s3_bucket и кеш."))
	for _, query := range []string{"прмоисы", "цыклы", "лпан", "-erplace", "aws_s3_ubcket", "промис цыклы", "кэша"} {
		want[query] = []string{"Прочее"}
	}
	// Two slips are too many, and so is a wrong letter in a word of four.
	want["канструктар"], want["клан"] = nil, nil
	finds(t, documents, want)
}

func TestALowerTierComesAfterTheSitesOwnPages(t *testing.T) {
	manual := article("Дрейф", often("дрейф -refresh"))
	manual.Tier = 1
	finds(t, []Document{article("Заметка", "О дрейфе."), manual}, map[string][]string{
		"дрейф":          {"Заметка", "Дрейф"},
		"дрейф -refresh": {"Дрейф"},
	})
}
