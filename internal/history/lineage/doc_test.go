package lineage

import (
	"fmt"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

// exampleCommit is the commit of the package comment. A sign says that only one side has
// the paragraph, and a label names it.
var exampleCommit = []struct{ path, sign, label, text string }{
	{"retries.md", " ", " ", "Kettle talks to servers over an unreliable network."},
	{"retries.md", "-", "A", "A failed request is usually retried three times."},
	{"retries.md", "+", "X", "A failed request is never retried more than three times."},
	{"retries.md", "+", "Y", "A failed upload is retried only if you ask."},
	{"retries.md", " ", " ", "Report anything surprising on the tracker."},
	{"retries.md", "-", "B",
		"Each attempt has its own deadline, which starts when the connection opens and cannot be extended later."},
	{"limits.md", "+", "Z", "Each attempt has its own deadline."},
	{"limits.md", " ", " ", "These limits protect the server."},
}

// TestWorkedExample makes the commit of the package comment, works out the
// comment's tables from it, and checks that the comment has them.
func TestWorkedExample(t *testing.T) {
	pages := [2]files{{}, {}}
	var listing []string
	for _, p := range exampleCommit {
		if !slices.Contains(listing, p.path) {
			listing = append(listing, p.path)
		}
		listing = append(listing, fmt.Sprintf("  %s %s  %s", p.sign, p.label, p.text))
		if p.sign != "+" {
			pages[before][p.path] += p.text + "\n\n"
		}
		if p.sign != "-" {
			pages[after][p.path] += p.text + "\n\n"
		}
	}
	h := openHistory(t, open(t, linear(t, pages[before], pages[after])))
	cp := h.compare(h.parents(h.tip)[0], h.tip)

	labels := map[string]string{}
	for _, p := range exampleCommit {
		labels[p.text] = p.label
	}
	label := func(p blockRef) string { return labels[p.block().text] }
	var unmatched [2][]blockRef
	for _, s := range []side{before, after} {
		for _, c := range cp.changes {
			unmatched[s] = append(unmatched[s], cp.unmatched(s, fileOn(s, c))...)
		}
		slices.SortFunc(unmatched[s], func(p, q blockRef) int { return strings.Compare(label(p), label(q)) })
	}

	table := []string{"pair  place  threshold  similarity  containment  score  rule"}
	var answers []string
	for _, current := range unmatched[after] {
		for _, old := range unmatched[before] {
			if shareStems(old.block(), current.block()) {
				table = append(table, label(old)+" "+label(current)+exampleRow(cp.measure(old, current)))
			}
		}
		if old, ok := cp.predecessor(current); ok {
			answers = append(answers, label(current)+" descends from "+label(old)+".")
		} else {
			answers = append(answers, label(current)+" is born.")
		}
	}

	source, err := parser.ParseFile(token.NewFileSet(), "doc.go", nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	for _, lines := range [][]string{listing, table, answers} {
		if want := "\n\n\t" + strings.Join(lines, "\n\t") + "\n\n"; !strings.Contains(source.Doc.Text(), want) {
			t.Errorf("the package comment should have this block:%s", want)
		}
	}
}

func exampleRow(ev evidence) string {
	rule := "partOfWhole"
	switch {
	case !ev.plausible():
		rule = "none"
	case ev.similarEnough():
		rule = "similarEnough"
	}
	return fmt.Sprintf("%8.2f%11.2f%12.2f%13.2f%7.2f  %s",
		ev.place, ev.threshold(), ev.similarity, ev.containment, ev.score(), rule)
}
