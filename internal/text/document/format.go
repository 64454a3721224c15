package document

import (
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/text/word"
)

// A Format is a markup language in which documentation is written.
type Format struct {
	extensions []string
	// names are those of files that are in this format although they have no extension.
	names []string
	// read adds the blocks of a file to out, in order.
	read func(out *builder, content []byte)
	// tree is set for a format whose structure is known beyond its blocks.
	tree func(content []byte) fileTree
	// passages, if it is set, lets a PassageCache read only the parts of a file that are new.
	passages *passageFormat
}

// formats lists every format that is read. To add one, write its read function
// in a file of its own, and give it a row here.
var formats = []*Format{
	{read: readMarkdown, tree: markdownTree, passages: markdownPassages,
		extensions: strings.Fields(".md .markdown .mdown .mkd .qmd .rmd")},
	{read: readMDX, tree: mdxTree, passages: mdxPassages, extensions: strings.Fields(".mdx .mdoc")},
	{read: readWiki, tree: wikiTree, passages: wikiPassages, extensions: strings.Fields(".mediawiki .wiki .wikitext")},
	{read: readASCIIDoc, extensions: strings.Fields(".adoc .asciidoc .asc")},
	{read: readPlain, passages: plainPassages, extensions: strings.Fields(".rst .rest .txt .text .org .textile .pod .rdoc"),
		names: strings.Fields("readme install news faq changelog changes contributing")},
}

// AnyText reads a text file that is in none of the formats, for a user who names
// one. It knows no markup, and splits the file at blank lines.
var AnyText = &Format{read: readAnyText}

// templateExtensions may follow the real one, as in index.html.md.erb.
var templateExtensions = []string{".erb", ".tmpl", ".j2", ".in"}

// FormatOf returns the format of the file at a path, or nil if the file is not
// documentation.
func FormatOf(file string) *Format {
	name := strings.ToLower(path.Base(file))
	if ext := path.Ext(name); slices.Contains(templateExtensions, ext) {
		name = strings.TrimSuffix(name, ext)
	}
	if name == "cmakelists.txt" {
		return nil
	}
	for _, f := range formats {
		if slices.Contains(f.extensions, path.Ext(name)) || slices.Contains(f.names, name) {
			return f
		}
	}
	return nil
}

// IsDocumentation reports whether the file at a path is in one of the formats.
func IsDocumentation(file string) bool { return FormatOf(file) != nil }

// FileNames returns the extensions of documentation files, and the names of those
// that have none, all in lower case.
func FileNames() (extensions, names []string) {
	for _, f := range formats {
		extensions, names = append(extensions, f.extensions...), append(names, f.names...)
	}
	return extensions, names
}

// Parse reads a file, which must be in UTF-8 with line feeds. A block of prose
// becomes its wording: one line, with no markup and no styles. Code keeps its
// lines. A block with no word in it is left out.
//
// Blocks are in the order of the file. Two may share lines: a MediaWiki footnote is
// written inside a paragraph, and is a block of its own after that paragraph.
func (f *Format) Parse(content []byte) *Document {
	var out builder
	f.read(&out, content)
	return out.document()
}

// ParseFile reads any text file: documentation in its Format, and anything else as one
// listing. The file must be in UTF-8 with line feeds.
func ParseFile(path, content string) *Document {
	if format := FormatOf(path); format != nil {
		return format.Parse([]byte(content))
	}
	code := strings.TrimLeft(content, "\n")
	first := 1 + len(content) - len(code)
	code = strings.TrimRight(code, htmlSpace)
	var out builder
	out.add(Block{Kind: Code, Text: code, FirstLine: first, LastLine: first + strings.Count(code, "\n")})
	return out.document()
}

// A builder collects the blocks of a documentation file.
type builder struct {
	blocks []Block
	// nodes, unless it is nil, is told which node of a tree each block was read from.
	nodes map[ast.Node]int
}

// addFor is add for the block that a node of a tree makes.
func (b *builder) addFor(n ast.Node, block Block) {
	index := len(b.blocks)
	if b.add(block); b.nodes != nil && len(b.blocks) > index {
		b.nodes[n] = index
	}
}

// add appends a block whose Text is as it was read, and whose Range is not yet set.
func (b *builder) add(block Block) {
	if block.Kind.Preformatted() {
		block.Text = strings.TrimRight(strings.TrimLeft(block.Text, "\n"), htmlSpace)
	} else {
		block.Text = word.Unwrap(block.Text)
	}
	if word.In(block.Text) {
		b.blocks = append(b.blocks, block)
	}
}

// document lays the blocks out as one text, of which each block's own is a part.
func (b *builder) document() *Document {
	texts := make([]string, len(b.blocks))
	for i, block := range b.blocks {
		texts[i] = block.Text
	}
	d := &Document{Text: strings.Join(texts, blockGap), Blocks: b.blocks, Spans: make([]Span, len(b.blocks))}
	start := 0
	for i, text := range texts {
		r := Range{start, start + len(text)}
		d.Blocks[i].Range, d.Blocks[i].Text, d.Spans[i].Range = r, d.Text[r.Start:r.End], r
		start = r.End + len(blockGap)
	}
	return d
}
