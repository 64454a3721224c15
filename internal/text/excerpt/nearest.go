package excerpt

import (
	"fmt"
	"sort"
	"strings"
	"unicode"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

const (
	// nearEnough is the share of a phrase's three-letter runs that a passage must
	// have to be worth showing. Unrelated sentences share about a fifth.
	nearEnough = 0.35
	// quotedHandicap is taken off the score of a quoted passage, so that the comment
	// where the words were first written is shown rather than a reply that quotes it.
	quotedHandicap = 0.15
	// passageRunes is about three lines of a terminal.
	passageRunes = 280
	// partingWords are shown on each side of the place where a long phrase goes wrong.
	partingWords = 5
	// contextTokens is the most of its sentence shown on each side of a passage.
	contextTokens = 12
)

// explainMiss says which part of q is to blame for there being no match.
func explainMiss(q Query, comments []*Source) *NotFound {
	if q.readings == nil {
		return &NotFound{Reason: "the source has no text"}
	}
	// The reading that gets furthest is the one that the writer meant.
	var miss *NotFound
	furthest := -1
	for _, pieces := range q.readings {
		if m, progress := explainReading(pieces, comments); progress > furthest {
			miss, furthest = m, progress
		}
	}
	return miss
}

// explainReading blames the first piece that fails. Its progress counts the ends of
// pieces that were found before that.
func explainReading(pieces []piece, comments []*Source) (miss *NotFound, progress int) {
	locate := func(pieces ...piece) []*Excerpt { return LocateAll(Query{[][]piece{pieces}}, comments) }
	for i, p := range pieces {
		starts := locate(piece{from: p.from})
		if starts == nil {
			if miss := partingOf(p.from, comments); miss != nil {
				return miss, progress
			}
			reason := fmt.Sprintf("the source does not say “%s”", abridge(p.from.text))
			return &NotFound{reason, nearest(p.from, comments)}, progress
		}
		progress++
		start := starts[0]
		here := &Near{Passage{start.Comment, start.doc.passage(start.extent()), start.Quoting}, start.extent()}
		if locate(p) == nil {
			if near := start.doc.nearest(p.to, start.extent().Start); near.share >= nearEnough {
				here.Text, here.Range.End = start.doc.passage(near.Range), max(here.Range.End, near.End)
			}
			reason := fmt.Sprintf("the source does not say “%s” after “%s”", abridge(p.to.text), abridge(p.from.text))
			return &NotFound{reason, here}, progress
		}
		progress++
		if i > 0 && locate(pieces[:i+1]...) == nil {
			return &NotFound{fmt.Sprintf("“%s” does not follow “%s” in the same text",
				abridge(p.from.text), abridge(pieces[i-1].from.text)), here}, progress
		}
	}
	return &NotFound{Reason: "the source does not say this"}, progress
}

// partingOf shows where a phrase too long to print whole stops agreeing with the
// source. It is nil for a short phrase, and for one that never starts to agree.
func partingOf(p *phrase, comments []*Source) *NotFound {
	if abridge(p.text) == p.text {
		return nil
	}
	words := strings.Fields(p.text)
	opening := func(n int) []*Excerpt {
		start := newPhrase(strings.Join(words[:n], " "), true)
		if start == nil {
			return nil
		}
		return LocateAll(Query{[][]piece{{{from: start}}}}, comments)
	}
	agreed := sort.Search(len(words), func(n int) bool { return opening(n+1) == nil })
	if agreed < partingWords || agreed == len(words) {
		return nil
	}
	e := opening(agreed)[0]
	reason := fmt.Sprintf("the source does not say “%s” after “%s”",
		strings.Join(words[agreed:min(len(words), agreed+partingWords)], " "),
		strings.Join(words[agreed-partingWords:agreed], " "))
	// The passage takes in the source's next token, which is where they part.
	l := e.doc.written
	next := l.at(e.extent().End)
	parting := l.bytes(tokenRange{max(0, next-1), min(next+1, len(l.tokens))})
	return &NotFound{reason, &Near{Passage{e.Comment, e.doc.passage(parting), e.Quoting}, between(e.extent().Start, parting.End)}}
}

// nearest returns the passage most like p, or nil.
func nearest(p *phrase, comments []*Source) *Near {
	var found *Near
	best := 0.0
	for i, c := range comments {
		d := c.index()
		l := d.nearest(p, 0)
		score := l.share
		if l.quoted {
			score -= quotedHandicap
		}
		if l.share >= nearEnough && score > best {
			found, best = &Near{Passage{i, d.passage(l.Range), l.quoted}, l.Range}, score
		}
	}
	return found
}

// A likeness is a stretch of a document and the share of a phrase that it has.
type likeness struct {
	document.Range
	share  float64
	quoted bool
}

// A trigram is a hash of three characters in lower case, and where they end.
type trigram struct {
	hash uint16
	end  int
}

const trigramHashes = 1 << 12

func trigrams(text string, offset int) []trigram {
	grams := make([]trigram, 0, len(text))
	a, b := ' ', ' '
	for i, c := range text {
		if c = unicode.ToLower(c); !unicode.IsLetter(c) && !unicode.IsNumber(c) {
			c = ' '
		}
		if c != ' ' || b != ' ' {
			grams = append(grams, trigram{uint16((a*961 + b*31 + c) * 40503 >> 4 & (trigramHashes - 1)), offset + i})
			a, b = b, c
		}
	}
	return grams
}

// nearest slides a window of the phrase's length over the text from offset on.
func (d *index) nearest(p *phrase, offset int) (best likeness) {
	wanted := trigrams(p.text, 0)
	var lacking [trigramHashes]int32
	for _, g := range wanted {
		lacking[g.hash]++
	}
	grams, shared, most := trigrams(d.Text[offset:], offset), 0, 0
	for i, g := range grams {
		if lacking[g.hash]--; lacking[g.hash] >= 0 {
			shared++
		}
		first := i - len(wanted)
		if first >= 0 {
			if lacking[grams[first].hash]++; lacking[grams[first].hash] > 0 {
				shared--
			}
		}
		if shared > most {
			most, best.Range = shared, between(grams[max(0, min(first+1, i))].end, g.end+1)
		}
	}
	if most > 0 {
		best.share = float64(most) / float64(len(wanted))
		best.quoted = d.Blocks[d.BlockAt((best.Start+best.End-1)/2)].Quoted
	}
	return best
}

// passage returns s with enough of its sentence for a writer to recognise it.
func (d *index) passage(s document.Range) string {
	l := d.written
	first, end := l.at(s.Start), l.at(s.End)
	if len(l.tokens) == 0 {
		return abridge(oneLine(d.Text))
	}
	first = min(first, len(l.tokens)-1)
	end = max(end, first+1)
	for n := 0; n < contextTokens && !d.sentenceBreak(first); n++ {
		first--
	}
	for n := 0; n < contextTokens && !d.sentenceBreak(end); n++ {
		end++
	}
	text := oneLine(d.Plain(l.bytes(tokenRange{first, end})))
	if !d.sentenceBreak(first) {
		text = "…" + text
	}
	if !d.sentenceBreak(end) {
		text += "…"
	}
	return abridge(text)
}

func abridge(line string) string { return word.AbridgeMiddle(line, passageRunes) }
