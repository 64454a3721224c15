package cite

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

func steps(p *Paragraph) string {
	var all []string
	for _, s := range p.Steps {
		all = append(all, fmt.Sprintf("%s %d:%s", s.Change, s.Wording.Number, s.Wording.Text))
	}
	return strings.Join(all, ", ")
}

func TestJoiningHomes(t *testing.T) {
	for name, c := range map[string]struct {
		old, next []string
		steps     string
		on, words string
	}{
		"removed, then copied": {
			[]string{"2020-01-01 born A", "2022-01-01 removed A"}, []string{"2022-03-01 born A", "2023-01-01 reworded B"},
			"born 1:A, moved 1:A, reworded 2:B", "2022-02-01", "A"},
		"copied, reworded, and only then removed": {
			[]string{"2020-01-01 born A", "2024-01-01 removed A"}, []string{"2022-01-01 born A", "2023-01-01 reworded B"},
			"born 1:A, moved 1:A, reworded 2:B", "2024-06-01", "B"},
		"both homes take an edit": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A", "2022-06-02 reworded B", "2024-01-01 reworded C"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:C", "2022-03-01", "A"},
		"the next home moves its file, then takes the edits": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2022-07-01 reworded C"},
			[]string{"2022-01-01 born A", "2022-02-01 moved A", "2022-06-02 reworded B", "2022-07-02 reworded C"},
			"born 1:A, reworded 2:B, reworded 3:C, moved 3:C", "2022-06-15", "B"},
		"the next home never takes the last edit": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:A", "2024-01-01", "A"},
		"that edit holds while its home does": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A", "2024-01-01 reworded C"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:A, reworded 4:C", "2022-12-31", "B"},
		"the next home starts afresh": {
			[]string{"2020-01-01 born A", "2022-01-01 removed A"}, []string{"2022-03-01 born B"},
			"born 1:A, removed 1:A, born 2:B", "2022-03-01", "B"},
		"a wording comes back": {
			[]string{"2020-01-01 born A", "2021-01-01 reworded B", "2021-06-01 reworded A"}, []string{"2022-01-01 born A"},
			"born 1:A, reworded 2:B, reworded 3:A, moved 3:A", "2021-03-01", "B"},
	} {
		site := st.New(t).Home(st.OldHome, c.old...).Home(st.NewHome, c.next...)
		revision := check(site, st.TwoHomes, st.Cards("revision p on="+c.on)).Citations[0].Revision
		st.Equal(t, name, steps(revision.Paragraph), c.steps)
		st.Equal(t, name+": in force", revision.Wording.Text, c.words)
	}
}

// exampleRow matches a row of the example in the comment on join.
var exampleRow = regexp.MustCompile(`(?m)^//\t(old|new|joined) +(\S+) +(\w+) +(\w)`)

func TestTheExampleOfJoiningIsTrue(t *testing.T) {
	code, err := os.ReadFile("join.go")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{}
	for _, m := range exampleRow.FindAllStringSubmatch(string(code), -1) {
		rows[m[1]] = append(rows[m[1]], strings.Join(m[2:], " "))
	}
	site := st.New(t).Home(st.OldHome, rows["old"]...).Home(st.NewHome, rows["new"]...)
	p := check(site, st.TwoHomes, "").Paragraphs[0]
	var joined []string
	for _, s := range p.Steps {
		joined = append(joined, fmt.Sprintf("%s %s %s", diag.Day(s.Day), s.Change, s.Wording.Text))
	}
	st.Equal(t, "steps", strings.Join(joined, "\n"), strings.Join(rows["joined"], "\n"))
	st.Equal(t, "the other half of the move", p.Steps[3].Left.Change, archive.Removed)
}
