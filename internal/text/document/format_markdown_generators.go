package document

import (
	"bytes"
	"regexp"
	"strings"
)

// Documentation generators add their own syntax to Markdown. This file takes it
// out, so that the parser sees only the prose.

var (
	frontMatter = regexp.MustCompile(`(?s)\A(?:---[ \t]*\n.*?\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
	// wrapperLine is a line that only opens or closes a container: tags,
	// shortcodes, a directive's colons, an admonition's title, an attribute list.
	// MDX's imports are no more prose than these.
	wrapperLine = regexp.MustCompile(`^(?:(?:</?[A-Za-z][\w.-]*(?:\s[^<>]*)?/?>|\{\{[<%][^}]*[>%]\}\}|\{%[^}]*%\}` +
		`|\{/\*[^}]*\*/\})\s*)+$` +
		`|^:::|^(?:!!!|\?\?\?\+?|===) +[\w"]|^\{[:.#][^}]*\}$|^import .* from ['"]\S+$`)
	// shortcodeText is the argument that a shortcode shows in its place.
	shortcodeText = regexp.MustCompile(`\btext="([^"]*)"`)
	// shortcodeTarget is a link's target that CommonMark would reject for its spaces.
	shortcodeTarget = regexp.MustCompile(`\]\(\{[{%][^)\n]*\)`)
)

// withoutWrappers empties the lines of front matter and of containers, and
// takes away the indentation of what a container holds. Lines keep their numbers.
func withoutWrappers(content []byte) []byte {
	source := make([]byte, 0, len(content))
	if front := frontMatter.Find(content); front != nil {
		source = append(source, bytes.Repeat([]byte("\n"), bytes.Count(front, []byte("\n")))...)
		content = content[len(front):]
	}
	wrapped, inset := false, 0
	for line := range bytes.Lines(content) {
		trimmed := bytes.TrimSpace(line)
		if len(trimmed) == 0 {
			source = append(source, line...)
			continue
		}
		indent := len(line) - len(bytes.TrimLeft(line, " \t"))
		if isWrapper(trimmed) {
			source, wrapped = append(source, '\n'), wrapped || indent <= inset
			continue
		}
		if wrapped || indent < inset {
			wrapped, inset = false, indent
		}
		if line = line[inset:]; bytes.Contains(line, []byte("]({")) {
			line = shortcodeTarget.ReplaceAll(line, []byte("]()"))
		}
		source = append(source, line...)
	}
	return source
}

func isWrapper(line []byte) bool {
	if strings.IndexByte("<{:!?=", line[0]) < 0 && !bytes.HasPrefix(line, []byte("import ")) {
		return false // most lines; the patterns are slow
	}
	return wrapperLine.Match(line) && !hiddenHTML.Match(line) && !hiddenEnd.Match(line) && !shortcodeText.Match(line)
}

var hiddenEnd = regexp.MustCompile(`</(?i:pre|script|style)>`)

// shortcodes are the ways in which Hugo, Liquid and MDX call out from a paragraph.
var shortcodes = [...]struct {
	opening, closing *regexp.Regexp
}{
	{regexp.MustCompile(`^\{\{[<%]`), regexp.MustCompile(`[>%]\}\}`)},
	{regexp.MustCompile(`^\{%`), regexp.MustCompile(`%\}`)},
	{regexp.MustCompile(`^\{/\*`), regexp.MustCompile(`\*/\}`)},
}

// withoutShortcodes replaces each shortcode with the text that it shows, if any.
func withoutShortcodes(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var b strings.Builder
	// Once a kind has no closing mark left, it is not searched for again.
	var unclosed [len(shortcodes)]bool
	for {
		brace := strings.IndexByte(text, '{')
		if brace < 0 {
			return b.String() + text
		}
		b.WriteString(text[:brace])
		text = text[brace:]
		shown, size := "{", len("{")
		for i, kind := range shortcodes {
			opening := kind.opening.FindString(text)
			if opening == "" || unclosed[i] {
				continue
			}
			closing := kind.closing.FindStringIndex(text[len(opening):])
			if unclosed[i] = closing == nil; !unclosed[i] {
				shown, size = "", len(opening)+closing[1]
				if m := shortcodeText.FindStringSubmatch(text[:size]); m != nil {
					shown = m[1]
				}
			}
		}
		b.WriteString(shown)
		text = text[size:]
	}
}
