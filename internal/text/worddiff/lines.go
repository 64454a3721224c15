package worddiff

import "strings"

// A Line is one line of a diff of code.
type Line struct {
	Op Op
	// Offset is where the line starts: in the old text if it is deleted, or else in the new.
	Offset int
	// Parts spell the line, without its line feed. Those that have the line's own Op
	// are the words that changed in it. A line that changed whole is one Keep.
	Parts []Edit
}

// Lines compares two pieces of code line by line. Spaces alone change no line, since
// a new option often realigns all its neighbours. Deleted lines come before those
// that replace them.
func Lines(before, after string) []Line {
	old, now := splitLines(before), splitLines(after)
	m := newPhraseMatcher(old.keys, now.keys)
	m.match(0, len(old.keys), 0, len(now.keys))
	var lines []Line
	i, j := 0, 0
	for _, p := range append(m.shared, sharedPhrase{len(old.keys), len(now.keys), 0}) {
		edits := withinLines(old.text(i, p.old), now.text(j, p.now))
		lines = append(lines, old.lines(Delete, i, p.old, edits)...)
		lines = append(lines, now.lines(Insert, j, p.now, edits)...)
		i, j = p.old+p.length, p.now+p.length
		lines = append(lines, now.lines(Keep, p.now, j, nil)...)
	}
	return lines
}

// withinLines is the word diff of some replaced lines. It is nil where less than half
// of the shorter side is kept, since marking nearly every word would mark nothing.
func withinLines(before, after string) []Edit {
	if before == "" || after == "" {
		return nil
	}
	ink := func(s string) int { return len(strings.Join(strings.Fields(s), "")) }
	edits, kept := Diff(before, after), 0
	for _, e := range edits {
		if e.Op == Keep {
			kept += ink(e.Text)
		}
	}
	if 2*kept < min(ink(before), ink(after)) {
		return nil
	}
	return edits
}

// A listing is a text in lines.
type listing struct {
	source string
	starts []int    // of each line, and then of the end
	keys   []string // equal for lines that differ only in spaces
}

func splitLines(text string) listing {
	l := listing{source: text, starts: []int{0}}
	for line := range strings.Lines(text) {
		l.starts = append(l.starts, l.starts[len(l.keys)]+len(line))
		l.keys = append(l.keys, strings.Join(strings.Fields(line), " "))
	}
	return l
}

func (l listing) text(from, to int) string {
	return strings.TrimSuffix(l.source[l.starts[from]:l.starts[to]], "\n")
}

// lines makes Lines of a range, with op's side of the word diff that covers them, if any.
func (l listing) lines(op Op, from, to int, edits []Edit) []Line {
	if from == to {
		return nil
	}
	if edits == nil {
		edits = []Edit{{Keep, l.text(from, to)}}
	}
	lines := []Line{{Op: op, Offset: l.starts[from]}}
	for _, e := range edits {
		if e.Op != Keep && e.Op != op {
			continue
		}
		for i, part := range strings.Split(e.Text, "\n") {
			if i > 0 {
				lines = append(lines, Line{Op: op, Offset: l.starts[from+len(lines)]})
			}
			lines[len(lines)-1].add(e.Op, part)
		}
	}
	return lines
}

// add appends a part to the line. The spaces around changed words are not marked with them.
func (l *Line) add(op Op, text string) {
	start := len(text) - len(strings.TrimLeft(text, " \t"))
	end := max(start, len(strings.TrimRight(text, " \t")))
	for _, part := range []Edit{{Keep, text[:start]}, {op, text[start:end]}, {Keep, text[end:]}} {
		if n := len(l.Parts); n > 0 && l.Parts[n-1].Op == part.Op {
			l.Parts[n-1].Text += part.Text
		} else if part.Text != "" {
			l.Parts = append(l.Parts, part)
		}
	}
}
