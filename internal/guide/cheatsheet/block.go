package cheatsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/highlight"
)

// A Block is a code block that changes with the reader's choices.
type Block struct {
	*page.Code
	// Only is the one tool that the block is for, or nil.
	Only *Tool
	// Slots are in the order of the text.
	Slots []Slot
	// Typed is set for a transcript: what its copy button copies, cut at the slots.
	Typed []string
}

// A Slot is a word of a block that is replaced: a placeholder or a tool's command.
type Slot struct {
	// Start is the offset of Name in the block's text, in bytes.
	Start int
	Name  string
	Place Place
}

// A Place says how a value is to be quoted. quoting.js has a rule for each.
type Place string

// Command is the place of a tool's command, and Verbatim needs no quoting.
const (
	Command      Place = "command"
	Verbatim     Place = "verbatim"
	Word         Place = "word"
	SingleQuotes Place = "single"
	DoubleQuotes Place = "double"
	DollarQuotes Place = "dollar"
	HereDocument Place = "heredoc"
	HCLString    Place = "hcl-string"
	HCLHeredoc   Place = "hcl-heredoc"
	// HCLAddress is where a block wants the address of a resource, and
	// HCLKeylessAddress is where that address may not name an instance.
	HCLAddress        Place = "hcl-address"
	HCLKeylessAddress Place = "hcl-keyless-address"
	// unquotable is a place where no single way of quoting suits every value and
	// shell.
	unquotable Place = "unquotable"
)

func (b *builder) readBlock(code *page.Code) {
	block := &Block{Code: code}
	if only, ok := code.Args.Get("only"); ok {
		block.Only = b.knownTool(only.Pos, only.Value)
	}
	switch kind := highlight.SyntaxOf(code.Lang, code.Text); kind {
	case highlight.Console, highlight.HCLConsole:
		b.readTranscript(block, kind)
	default:
		block.Slots = b.slots(block, kind, code.Text)
	}
	for _, slot := range block.Slots {
		if slot.Place == unquotable {
			b.Fail(block.position(slot.Start), fmt.Sprintf("the value of %s cannot be quoted here", slot.Name),
				"move it out of the backquotes, arithmetic or ${…}: use $(…), or assign it to a variable first")
		}
	}
	if block.Only != nil || len(block.Slots) > 0 {
		b.Blocks = append(b.Blocks, block)
	}
}

// slots finds the slots in text, which is a block or one input of a transcript.
func (b *builder) slots(block *Block, kind highlight.Syntax, text string) []Slot {
	mentioned := b.placeholdersIn(text, 0, len(text), Verbatim)
	if kind != highlight.Shell && kind != highlight.HCL {
		return mentioned
	}
	if len(text) > highlight.MaxBytes {
		b.Fail(block.Pos, fmt.Sprintf("a block on a cheatsheet may be up to %d KiB", highlight.MaxBytes>>10),
			"link to a file instead")
		return nil
	}
	if kind == highlight.HCL {
		return b.hclSlots(text)
	}
	// A shell would read <address> as two redirections, so such a word is masked
	// before parsing, unless masking would hide a slot.
	masked := highlight.MaskPlaceholders(text)
	if slices.Equal(b.placeholdersIn(masked, 0, len(masked), Verbatim), mentioned) {
		text = masked
	}
	found, err := b.shellSlots(text, block.Only == nil && len(b.Tools) > 1)
	if err != nil && len(mentioned) > 0 {
		b.Fail(block.Pos,
			fmt.Sprintf("cannot tell how to quote %s, because the block does not parse: %v", mentioned[0].Name, err),
			"make it a whole shell command")
	}
	return found
}

// readTranscript finds slots in what is typed, and none in prompts or output.
func (b *builder) readTranscript(block *Block, kind highlight.Syntax) {
	starts := []int{0}
	for line := range strings.Lines(block.Text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	pending := ""
	for i, input := range highlight.Inputs(kind, block.Text) {
		if i > 0 {
			pending += "\n"
		}
		done := 0
		for _, slot := range b.slots(block, input.Syntax, input.Text) {
			before := input.Text[:slot.Start]
			block.Typed = append(block.Typed, pending+before[done:])
			pending, done = "", slot.Start+len(slot.Name)
			line, column := strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n")-1
			slot.Start = starts[input.Line-1+line] + input.Prompts[line] + column
			block.Slots = append(block.Slots, slot)
		}
		pending += input.Text[done:]
	}
	block.Typed = append(block.Typed, pending)
}

// wordForm includes a leading $ in the word, so that the variable $ADDR is never
// taken for the placeholder ADDR.
var wordForm = regexp.MustCompile(`\$?[\pL\pN_]+`)

// placeholdersIn returns a slot for each placeholder in text[start:end].
func (s *Sheet) placeholdersIn(text string, start, end int, place Place) []Slot {
	var found []Slot
	for _, at := range wordForm.FindAllStringIndex(text[start:end], -1) {
		from, to := start+at[0], start+at[1]
		// After an odd number of backslashes, the last would escape the value's first character.
		escaped := place != Verbatim && place != SingleQuotes && (from-len(strings.TrimRight(text[:from], `\`)))%2 == 1
		if !escaped && s.isPlaceholder(text[from:to]) {
			found = append(found, Slot{from, text[from:to], place})
		}
	}
	return found
}

func inOrder(slots []Slot) []Slot {
	slices.SortFunc(slots, func(a, b Slot) int { return a.Start - b.Start })
	return slots
}

func (b *Block) position(offset int) diag.Pos {
	before, pos := b.Text[:offset], b.Pos
	pos.Line += strings.Count(before, "\n")
	pos.Column = max(pos.Column, 1) + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
	return pos
}

// Around cuts the block's coloured HTML at its slots, leaving the slots' own
// text out: the result has one piece more than there are slots.
func (b *Block) Around(coloured string) []string {
	var pieces []string
	var piece strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(coloured))
	// Both count bytes of the block's text. offset is where the next token starts, and
	// done is how much has been written or left out.
	slots, offset, done := b.Slots, 0, 0
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		if strings.HasPrefix(raw, "<") {
			piece.WriteString(raw)
			continue
		}
		offset += len(html.UnescapeString(raw))
		for ; len(slots) > 0 && slots[0].Start < offset; slots = slots[1:] {
			piece.WriteString(html.EscapeString(b.Text[done:slots[0].Start]))
			pieces = append(pieces, piece.String())
			piece.Reset()
			done = slots[0].Start + len(slots[0].Name)
		}
		if done < offset {
			piece.WriteString(html.EscapeString(b.Text[done:offset]))
			done = offset
		}
	}
	return append(pieces, piece.String())
}
