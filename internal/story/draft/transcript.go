package draft

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/story"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// A Conversation is one comment, or all the review comments on one line.
type Conversation struct {
	// Diff is the place of review comments, and nil for any other.
	Diff    *archive.Diff
	Entries []Entry
}

// An Entry is a comment with its quotation.
type Entry struct {
	*archive.Comment
	Quotable
}

// A Quotable is something that a source says, as a quotation to paste.
type Quotable struct {
	Quote *Quote
	// Text is what it says, if its words would not build when pasted. The quote then has none.
	Text string
}

// Transcribe makes a quotation of each comment that a thread still has, and puts the review
// comments on one line together, where the first of them stands.
//
// With some words to look for, it keeps the comments that have them all, in their text, their
// author's login or the reviewed lines. A quotation then has only the paragraphs with such a word.
func Transcribe(ref source.Thread, stored *archive.Thread, words string) []Conversation {
	t, sought := readThread(ref, stored), word.FoldedParts(words)
	var conversations []Conversation
	onLine := map[archive.Diff]int{}
	for _, p := range t.posts {
		searched := p.Author + " " + p.text.Document().PlainText()
		if p.Diff != nil {
			searched += " " + p.Diff.Path + " " + strings.Join(story.ReviewedLines(p.Diff), " ")
		}
		if countFound(sought, searched) < len(sought) {
			continue
		}
		entry := Entry{Comment: p.Comment, Quotable: Quotable{Quote: t.wholeQuote(p)}}
		blocks := p.text.Document().Paragraphs()
		if !entry.Quote.paste(p, pastedBlocks(blocks, sought)) && !entry.Quote.paste(p, pastedBlocks(blocks, nil)) {
			entry.Text = p.text.Document().PlainText()
		}
		i, begun := onLine[p.line()]
		if !begun || p.Diff == nil {
			i, onLine[p.line()] = len(conversations), len(conversations)
			conversations = append(conversations, Conversation{Diff: p.Diff})
		}
		conversations[i].Entries = append(conversations[i].Entries, entry)
	}
	return conversations
}

// countFound says how many of the sought words begin a word of the text.
func countFound(sought []string, text string) (found int) {
	parts := word.FoldedParts(text)
	for _, s := range sought {
		if slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(part, s) }) {
			found++
		}
	}
	return found
}

// pastedBlocks writes in Markdown the blocks that have a sought word, or all if none has. A
// quotation of someone else comes with the answer to it.
func pastedBlocks(blocks []document.Block, sought []string) []string {
	has := func(b document.Block) bool { return countFound(sought, b.Text) > 0 }
	all := !slices.ContainsFunc(blocks, has)
	var lines []string
	kept, cut := false, false
	for i, b := range blocks {
		if kept = all || has(b) || kept && blocks[i-1].Quoted; !kept {
			cut = lines != nil
			continue
		}
		if cut {
			lines = append(lines, "", "[…]")
		}
		inList := !cut && i > 0 && b.Kind == document.Item && blocks[i-1].Kind == b.Kind && blocks[i-1].Quoted == b.Quoted
		if cut = false; lines != nil && !inList {
			lines = append(lines, "")
		}
		lines = append(lines, blockLines(b)...)
	}
	return lines
}

func blockLines(b document.Block) []string {
	lines := []string{markdownText(b.Text)}
	switch {
	case b.Kind == document.Item && b.Number > 0:
		lines[0] = fmt.Sprintf("%d. %s", b.Number, lines[0])
	case b.Kind == document.Item:
		lines[0] = "- " + lines[0]
	case b.Kind.Preformatted():
		fence := "```"
		for strings.Contains(b.Text, fence) {
			fence += "`"
		}
		language := ""
		if b.Kind == document.Suggestion {
			language = "suggestion"
		}
		lines = slices.Concat([]string{fence + language}, strings.Split(b.Text, "\n"), []string{fence})
	}
	for i := range lines {
		if b.Quoted {
			lines[i] = "> " + lines[i]
		}
	}
	return lines
}
