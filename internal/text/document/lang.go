package document

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// scripts names the language that each script other than Latin most often is.
// Japanese comes before Chinese, whose characters it shares.
var scripts = []struct {
	lang    string
	letters []*unicode.RangeTable
	// weight is how many Latin letters one of these says as much as.
	weight int
}{
	{"ru", []*unicode.RangeTable{unicode.Cyrillic}, 1},
	{"ja", []*unicode.RangeTable{unicode.Hiragana, unicode.Katakana}, 4},
	{"zh", []*unicode.RangeTable{unicode.Han}, 3},
	{"ko", []*unicode.RangeTable{unicode.Hangul}, 2},
	{"el", []*unicode.RangeTable{unicode.Greek}, 1},
	{"he", []*unicode.RangeTable{unicode.Hebrew}, 1},
	{"ar", []*unicode.RangeTable{unicode.Arabic}, 1},
	{"hi", []*unicode.RangeTable{unicode.Devanagari}, 1},
	{"th", []*unicode.RangeTable{unicode.Thai}, 1},
}

// commonWords tells the languages in Latin letters apart. A tie goes to the first.
var commonWords = []struct {
	lang  string
	words []string
}{
	{"en", strings.Fields("the and is are of to that this it for with not be you i in on have we but as if should would")},
	{"de", strings.Fields("der die das und ist nicht ich ein eine mit für auf wird auch wenn sie zu")},
	{"fr", strings.Fields("le les est et une pas des je que pour dans avec il ce du sur")},
	{"es", strings.Fields("el los las es y una que para con por pero del se está como muy")},
	{"pt", strings.Fields("não nao uma que para com por mas isso eu é em você mais sobre")},
	{"it", strings.Fields("il gli è che non per con una di della sono questo anche")},
}

// GuessLang returns the language that text is most likely in, as a tag such as
// "ru" or "en", or "" when text has no letters. Latin letters that give no sign
// of another language count as English, as on GitHub they nearly always are.
func GuessLang(text string) string {
	latin, others := 0, make([]int, len(scripts))
	votes := make([]int, len(commonWords))
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		for i, common := range commonWords {
			if slices.Contains(common.words, word) {
				votes[i]++
			}
		}
		for _, r := range word {
			if unicode.Is(unicode.Latin, r) {
				latin++
				continue
			}
			for i, script := range scripts {
				if unicode.In(r, script.letters...) {
					others[i] += script.weight
				}
			}
		}
	}
	// Every language borrows terms in Latin letters; without its own small words
	// among them, they must outnumber the rest well to decide.
	const borrowed, enoughVotes = 4, 2
	most, mostVotes := slices.Max(others), slices.Max(votes)
	switch {
	case most > 0 && (most >= latin || mostVotes < enoughVotes && most*borrowed >= latin):
		return refineLang(scripts[slices.Index(others, most)].lang, text)
	case latin == 0:
		return ""
	case mostVotes < enoughVotes:
		return "en"
	}
	return commonWords[slices.Index(votes, mostVotes)].lang
}

// refineLang tells apart the languages that share a script.
func refineLang(lang, text string) string {
	switch {
	case lang == "ru" && strings.ContainsAny(text, "іїєґ") && !strings.ContainsAny(text, "ыэъё"):
		return "uk"
	case lang == "zh" && strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hiragana, r) }):
		return "ja"
	}
	return lang
}

// Lang guesses the language of the whole document, as LangOf does.
func (d *Document) Lang() string { return d.LangOf([]Range{d.Whole()}) }

// LangOf guesses the language of some pieces as GuessLang does. It goes by the
// author's own prose, then by the prose they quote, then by code and addresses.
func (d *Document) LangOf(pieces []Range) string {
	var own, quoted, rest strings.Builder
	for _, p := range pieces {
		for _, sp := range d.SpansIn(p) {
			b, text := d.Blocks[d.BlockAt(sp.Start)], d.Plain(sp.Within(p))+" "
			switch {
			case sp.Style&Monospaced != 0 || b.Kind.Preformatted() || strings.HasPrefix(text, "http") && sp.Href != "":
				rest.WriteString(text)
			case b.Quoted:
				quoted.WriteString(text)
			default:
				own.WriteString(text)
			}
		}
	}
	return cmp.Or(GuessLang(own.String()), GuessLang(quoted.String()), GuessLang(rest.String()))
}
