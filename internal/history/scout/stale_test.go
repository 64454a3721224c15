package scout

import (
	"strings"
	"testing"

	"letopis/internal/history/archive"
)

func TestStale(t *testing.T) {
	const words = "request is usually retried up to"
	open := issue(1, archive.StateOpen)
	asked := func() *Paragraph { return born("a", usually).quoted(20, open, "ann", words) }
	joined := func(whole string) []*Paragraph {
		part := asked()
		part.Gone, part.Into = true, "b"
		return []*Paragraph{part, born("b", "Networks lose packets.").reworded(30, "Networks lose packets. "+whole)}
	}
	recalled := born("a", usually).quoted(40, open, "ann", words).reworded(30, never)
	for name, c := range map[string]struct {
		manual []*Paragraph
		want   string
	}{
		"reworded": {[]*Paragraph{asked().then(25, archive.Moved, usually).reworded(30, never).reworded(40,
			never+" Ever.")}, "a2 reworded"},
		"removed": {[]*Paragraph{asked().then(30, archive.Removed, usually)}, "a1 removed"},
		"a word put between": {[]*Paragraph{asked().reworded(30,
			strings.Replace(usually, "usually", "usually not", 1))}, "a1 reworded"},
		"quoted with a slip": {[]*Paragraph{born("a", usually).quoted(20, open, "ann", words+" thr limit").reworded(30,
			usually+" Or less.")}, ""},
		"changed elsewhere": {[]*Paragraph{asked().reworded(30, strings.Replace(usually, "you set", "of three", 1))}, ""},
		"brought back":      {[]*Paragraph{asked().reworded(30, never).reworded(40, usually)}, ""},
		"quoted anew":       {[]*Paragraph{asked().reworded(30, never).quoted(35, open, "bob", never)}, ""},
		"recalled":          {[]*Paragraph{recalled}, ""},
		"closed": {[]*Paragraph{born("a", usually).quoted(20, issue(2, archive.StateClosed), "ann",
			words).reworded(30, never)}, ""},
		"a pull request": {[]*Paragraph{born("a", usually).quoted(20, pull(2, archive.StateOpen, 20), "ann",
			words).reworded(30, never)}, ""},
		"joined whole":       {joined(usually), ""},
		"joined and changed": {joined(never), "b1 reworded"},
	} {
		var got []string
		for _, s := range Stale(c.manual) {
			got = append(got, s.By.Commit, string(s.By.Change))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
