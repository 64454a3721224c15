package markdown

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// bareLinkParser links addresses typed without brackets, in any alphabet. It is
// triggered by the ":", "." or "@" inside an address, and looks back for its start.
//
// goldmark's Linkify cannot take its place, whatever patterns it is given. It
// looks for an address only after a space, a parenthesis or an emphasis mark, so
// it misses one inside «quotation marks» or after a dash. And because it is tried
// at every space, it makes parsing about 40% slower.
type bareLinkParser struct{}

var mailDomain = regexp.MustCompile(`^@[a-zA-Z\d-]+(\.[a-zA-Z\d-]+)*\.[a-zA-Z]{2,}`)

func (bareLinkParser) Trigger() []byte { return []byte{':', '.', '@'} }

func (bareLinkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, segment := block.PeekLine()
	behind := block.Source()[max(0, segment.Start-maxSpan):segment.Start]
	// The address has head bytes before the trigger, and tail bytes from it on.
	var head, tail int
	switch {
	case line[0] == '.' && bytes.HasSuffix(behind, []byte("www")):
		head = len("www")
	case line[0] == '@':
		head = len(behind) - len(bytes.TrimRightFunc(behind, inMailbox))
		head = len(bytes.TrimLeft(behind[len(behind)-head:], "_.-+"))
	case bytes.HasPrefix(line, []byte("://")):
		for _, scheme := range []string{"http", "https", "ftp"} {
			if bytes.HasSuffix(behind, []byte(scheme)) {
				head = len(scheme)
			}
		}
	}
	before, _ := utf8.DecodeLastRune(behind[:len(behind)-head])
	if head == 0 || pc.IsInLinkLabel() || isAlphanumeric(before) || before == '/' {
		return nil
	}
	if line[0] == '@' {
		tail = domainLength(ahead(block))
	} else {
		tail = addressLength(line)
	}
	start := segment.Start - head
	if tail <= len("://") || !takeBack(parent, start, segment.Start, pc) {
		return nil
	}
	block.Advance(tail)
	link := &Span{Role: BareLink, Value: string(block.Source()[start : segment.Start+tail])}
	link.SetPos(start)
	return link
}

func inMailbox(r rune) bool {
	return r <= unicode.MaxASCII && isAlphanumeric(r) || strings.ContainsRune("._+-", r)
}

// domainLength measures the "@example.org" of an e-mail address. It gives zero
// for a git remote, such as git@example.org:owner/name.
func domainLength(line []byte) int {
	n := len(mailDomain.Find(line))
	if path, colon := bytes.CutPrefix(line[n:], []byte(":")); colon && len(path) > 0 && !util.IsSpace(path[0]) {
		return 0
	}
	return n
}

// addressLength measures an address without the sentence's punctuation after it.
func addressLength(line []byte) int {
	endsAddress := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("<>\"`«»“”„…—", r) }
	if end := bytes.IndexFunc(line, endsAddress); end >= 0 {
		line = line[:end]
	}
	unopened := map[byte]int{
		')': bytes.Count(line, []byte(")")) - bytes.Count(line, []byte("(")),
		']': bytes.Count(line, []byte("]")) - bytes.Count(line, []byte("[")),
	}
	if note := bytes.Index(line, []byte("[^")); note >= 0 {
		line = line[:note]
	}
	for len(line) > 0 {
		last := line[len(line)-1]
		switch {
		case bytes.HasSuffix(line, []byte("==")) && !bytes.ContainsRune(line, '?'):
			line = line[:len(line)-1]
		case unopened[last] > 0:
			unopened[last]--
		case strings.IndexByte("?!.,:;*_~'", last) < 0:
			return len(line)
		}
		line = line[:len(line)-1]
	}
	return 0
}

// takeBack removes the start of an address, which goldmark has already added to
// parent as text. It reports false, and changes nothing, if any of the source
// from start to stop became something other than text.
func takeBack(parent ast.Node, start, stop int, pc parser.Context) bool {
	for node := parent.LastChild(); stop > start; node = node.PreviousSibling() {
		var segment text.Segment
		switch n := node.(type) {
		case *ast.Text:
			segment = n.Segment
		case *parser.Delimiter:
			segment = n.Segment
		}
		if segment.Stop != stop {
			return false
		}
		stop = segment.Start
	}
	for {
		switch n := parent.LastChild().(type) {
		case *parser.Delimiter:
			pc.RemoveDelimiter(n) // leaves its characters as text
		case *ast.Text:
			if n.Segment.Start <= start {
				n.Segment = n.Segment.WithStop(start)
				return true
			}
			parent.RemoveChild(parent, n)
		default:
			return true
		}
	}
}
