package page

import (
	"bytes"
	"crypto/sha256"
	"strings"
	"unicode"
)

// A sectionStart is where a Section begins.
type sectionStart struct {
	heading *Heading
	// offset is in the visible text, and source in the file.
	offset, source int
}

// divideText gives each section and directive its part of the visible text, and
// counts the words. The parts all share one string.
func (r *renderer) divideText() {
	p, text := r.page, string(r.text)
	for i, start := range r.sections {
		stop := sectionStart{offset: len(text), source: len(r.source)}
		if i+1 < len(r.sections) {
			stop = r.sections[i+1]
		}
		source := bytes.TrimSpace(r.bytes[start.source:max(start.source, stop.source)])
		section := Section{start.heading, strings.TrimSpace(text[start.offset:stop.offset]), r.digest(source)}
		if section.Heading != nil {
			p.Words += countWords(section.Heading.Text)
		}
		if section.Heading != nil || len(source) > 0 {
			p.Sections = append(p.Sections, section)
		}
	}
	for d, span := range r.directiveText {
		d.Text = strings.TrimSpace(text[span[0]:span[1]])
	}
	p.Words += countWords(text)
}

// digest hashes the words of some Markdown, without the ">" marks of blockquotes,
// which come and go with wrapping.
func (r *renderer) digest(source []byte) [6]byte {
	words, inWord := r.html[:0], false
	for line := range bytes.Lines(source) {
		for _, c := range bytes.TrimLeft(line, "> \t") {
			if c > ' ' {
				words, inWord = append(words, c), true
			} else if inWord {
				words, inWord = append(words, ' '), false
			}
		}
	}
	r.html = words[:0]
	sum := sha256.Sum256(words)
	return [6]byte(sum[:])
}

// countWords counts what stands between spaces and has a letter or a digit.
func countWords(text string) int {
	words, counted := 0, false
	for _, c := range text {
		switch {
		case c == ' ' || c == '\n' || c == '\t' || c == '\u00a0':
			counted = false
		case !counted && (c >= 'а' && c <= 'я' || unicode.IsLetter(c) || unicode.IsDigit(c)):
			words, counted = words+1, true
		}
	}
	return words
}
