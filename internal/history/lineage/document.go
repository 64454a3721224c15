package lineage

import (
	"path"
	"slices"
	"strings"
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
