package lineage

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// maxFileSize is the largest file that is read; anything larger is data.
const maxFileSize = 4 << 20

// A format is a way to split a file into blocks.
type format int

const (
	notDocumentation format = iota
	markdownFormat
	asciiDocFormat
	plainFormat
)

var (
	markdownExtensions = []string{".md", ".mdx", ".markdown", ".mdown", ".mkd", ".mdoc", ".qmd", ".rmd"}
	asciiDocExtensions = []string{".adoc", ".asciidoc", ".asc"}
	plainExtensions    = []string{".rst", ".rest", ".txt", ".text", ".org", ".textile", ".pod", ".rdoc"}
	extensionsRead     = slices.Concat(markdownExtensions, asciiDocExtensions, plainExtensions)
	// templateExtensions may follow the real one, as in index.html.md.erb.
	templateExtensions = []string{".erb", ".tmpl", ".j2", ".in"}
	// plainNames are documentation though they have no extension.
	plainNames = []string{"readme", "install", "news", "faq", "changelog", "changes", "contributing"}
)

func formatOf(file string) format {
	name := strings.ToLower(path.Base(file))
	if ext := path.Ext(name); slices.Contains(templateExtensions, ext) {
		name = strings.TrimSuffix(name, ext)
	}
	switch ext := path.Ext(name); {
	case slices.Contains(markdownExtensions, ext):
		return markdownFormat
	case slices.Contains(asciiDocExtensions, ext):
		return asciiDocFormat
	case slices.Contains(plainExtensions, ext) && name != "cmakelists.txt", slices.Contains(plainNames, name):
		return plainFormat
	}
	return notDocumentation
}

type blockKind int

// Only paragraphs are traced. The other blocks are landmarks that tell where a
// paragraph stands.
const (
	paragraph blockKind = iota
	heading
	code
)

// A block is a paragraph, a list item, a table row, a heading or a piece of code.
type block struct {
	kind        blockKind
	first, last int    // lines, from 1
	text        string // the wording
	key         string // equal for equal wordings
	section     *block // the nearest heading above, or nil
	terms       *terms // filled on first use
}

func (b *block) words() *terms {
	if b.terms == nil {
		b.terms = newTerms(b.text)
	}
	return b.terms
}

// A document is one version of a file, as blocks.
type document struct {
	blocks    []*block
	frequency map[term]int // filled on first use
}

// parse splits decoded content.
func parse(f format, content []byte) *document {
	d := &document{}
	if f == markdownFormat {
		d.readMarkdown(content)
	} else {
		d.readPlain(f, content)
	}
	return d
}

func (d *document) add(kind blockKind, first, last int, text string) {
	b := &block{kind: kind, first: first, last: last, text: collapse(withoutHyphenation(text))}
	if !strings.ContainsFunc(b.text, isWordRune) {
		return
	}
	b.key = wordingKey(b.text)
	if kind != paragraph {
		b.key = "\n" + b.key // no wording holds a line feed
	}
	if n := len(d.blocks); n > 0 {
		if b.section = d.blocks[n-1].section; d.blocks[n-1].kind == heading {
			b.section = d.blocks[n-1]
		}
	}
	d.blocks = append(d.blocks, b)
}

// decode gives a file as composed UTF-8 with line feeds, so that a change of
// encoding or of line endings is no change of wording. A binary file is empty.
func decode(content []byte) []byte { return norm.NFC.Bytes(toUTF8(content)) }

func toUTF8(content []byte) []byte {
	if bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff")) {
		content, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), content) // bad bytes become U+FFFD
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return nil
	}
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	if !utf8.Valid(content) {
		content = decodeLegacy(content)
	}
	if bytes.IndexByte(content, '\r') >= 0 {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	}
	return content
}

// decodeLegacy guesses an encoding: UTF-8 with a few stray bytes; Windows-1251,
// where the bytes above ASCII make whole words; or Windows-1252, where they
// stand alone among Latin letters.
func decodeLegacy(content []byte) []byte {
	high, adjacent := 0, 0
	for i, c := range content {
		if c >= utf8.RuneSelf {
			if high++; i > 0 && content[i-1] >= utf8.RuneSelf {
				adjacent++
			}
		}
	}
	valid := bytes.ToValidUTF8(content, nil)
	if stray := len(content) - len(valid); stray*10 < high {
		return valid
	}
	encoding := charmap.Windows1252
	if adjacent*2 > high {
		encoding = charmap.Windows1251
	}
	decoded, _ := encoding.NewDecoder().Bytes(content) // every byte has a character
	return decoded
}

// documentationSpecs are pathspecs that match the documentation files.
func documentationSpecs() []string {
	var specs []string
	for _, ext := range extensionsRead {
		specs = append(specs, ":(top,icase)*"+ext, ":(top,icase)*"+ext+".*")
	}
	for _, name := range plainNames {
		specs = append(specs, ":(top,icase,glob)**/"+name)
	}
	return specs
}

// IsDocumentation reports whether a file of this name is one that is read.
func IsDocumentation(file string) bool { return formatOf(file) != notDocumentation }
