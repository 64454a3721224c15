package search

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"Готовые ОТЧЁТЫ, мой":              "готовые отчеты мой",
		"demo_log_bucket.main":             "demo log bucket demo_log_bucket main",
		"--dry-run a- b__c -":              "dry run dry-run --dry-run a b __ c -",
		"C++, C#. a#b i++":                 "c++ ++ c# a b i++ ++",
		"[-out=x] a--b ---c $HOME x.y":     "[- out -out x a -- b --- c home $home x y",
		"(=>) ~> 1, a?.b и =>. +-----+":    "=> ~> 1 a ?. b .b и =>",
		"NoSuchKey s3":                     "nosuchkey no such key s3",
		"за\u0301мок мои\u0306 е\u0308ж":   "замок мой еж",
		"Café пере\u00adнос «в\u00a0нём»":  "cafe перенос в нем",
		strings.Repeat("x", 200) + " \xff": "",
	} {
		if got := strings.Join(Words(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheBrowserSplitsWordsAsTheIndexDoes(t *testing.T) {
	texts := []string{
		"Ёлка, ЙОД, и\u0306од, за\u0301мок, пере\u00adнос, \u0301 \u00ad-x", "aws_s3_bucket.main[\"k\"] --a--b- _c_ x-\u0301-y",
		"NoSuchKey getURL aB1cD caféAuLait тестTestCase", "İstanbul STRAẞE ΟΔΟΣ Їжак ǅ ﬁn ½ ٣ 日本語 한국어 𝐀𝐁 🙂x don't 1.5.7",
	}
	code := rapid.StringOfN(rapid.RuneFrom([]rune("aaabbC1яé𝐀   ,(--++#.."+signs)), 1, 16, -1)
	for seed := range 5000 {
		texts = append(texts, code.Example(seed))
	}
	const split = `async (text) => (await import("./search-words.js")).wordsOf(text).map((w) => w.word)`
	for i, got := range inNode[[]string](t, nil, split, texts) {
		if want := Words(texts[i]); !slices.Equal(got, want) {
			t.Errorf("%q: the browser has %q, the index %q", texts[i], got, want)
		}
	}
}

// Each line is the forms of one word, which must all lead to one another and to
// no word of another line.
const wordForms = `план плана планы планов планами
канал канала каналом каналов
система систем системой
модуль модуля модулей
версия версии версий версиями
состояние состояния состояний
статья статьи статей
ошибка ошибок ошибкой
настройка настроек
письмо писем
образец образца образцов
уровень уровня
имя имени имена
день дня дней
новый новая новых
доступен доступный доступна
читать читает читаемый
создать создан создание
удалить удаляет удален удаление
добавить добавление добавьте
загрузить загружен
указать укажите
вернуть вернется
требовать требуется
плата платы
кеш кэш кэша кешем
мера меры
мэр
plan plans planned planning
plane planes
configure configured configuring configuration
policy policies
state states
statement statements
station
not
note noted
apply applied
app apps
safe safely
write wrote`

func TestWordForms(t *testing.T) {
	words, lineOf := strings.Fields(wordForms), map[string]int{}
	for n, line := range strings.Split(wordForms, "\n") {
		for word := range strings.FieldsSeq(line) {
			lineOf[word] = n
		}
	}
	const spell = `async (word) => [...(await import("./search-forms.js")).formsOf(word)]`
	for i, forms := range inNode[[]string](t, nil, spell, words) {
		for _, other := range words {
			if got, want := slices.Contains(forms, other), lineOf[words[i]] == lineOf[other]; got != want {
				t.Errorf("%s finds %s: %t, want %t", words[i], other, got, want)
			}
		}
	}
}

// Words returns the words that a text is found by, in order.
func Words(text string) []string {
	var words []string
	new(splitter).split(text, func(word []byte, _ kind) { words = append(words, string(word)) })
	return words
}
