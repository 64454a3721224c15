package page

import (
	"bytes"
	"crypto/sha256"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sectionStart is where a Section begins.
type sectionStart struct {
	heading *Heading
	// offset is in the visible text, and source in the file.
	offset, source int
}

// divideText gives each section, code block and directive its part of the visible text,
// and counts the words. The parts all share one string.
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
	for i, c := range p.Code {
		c.Text = text[r.codeStarts[i]:][:len(c.Text)]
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

// countWords counts what stands between spaces and has a letter or a digit. It goes
// by bytes, so that nothing after a word's first letter has to be decoded.
func countWords(text string) int {
	const noBreakSpace = "\u00a0"
	words, counted := 0, false
	for i := range len(text) {
		switch c := text[i]; {
		case c == ' ' || c == '\n' || c == '\t' || c == noBreakSpace[0] && strings.HasPrefix(text[i:], noBreakSpace):
			counted = false
		case !counted:
			r, _ := utf8.DecodeRuneInString(text[i:])
			if counted = r >= 'а' && r <= 'я' || unicode.IsLetter(r) || unicode.IsDigit(r); counted {
				words++
			}
		}
	}
	return words
}
