package manual

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/moment"
	"letopis/internal/page"
	"letopis/internal/text/harmless"
)

// ChangesDirective shows what changed in a page of a manual between two moments.
const ChangesDirective = "changes"

const changesUsage = "write it as ::: changes docs/retries.md from=v1.0 to=v2.0"

// ReadChanges checks a directive against the manuals that a site publishes, and makes its card.
// The card is nil if there is an error.
func ReadChanges(d *page.Directive, manuals []*Manual) (*Changes, diag.List) {
	problems := d.Allow("from", "to", "manual", "section")
	p, found := findPage(d, manuals)
	if problems.Add(found); p == nil {
		return nil, problems
	}
	for _, key := range []string{"from", "to"} {
		problems.Add(p.Manual.checkMoment(d, key))
	}
	if problems.Failed() {
		return nil, problems
	}
	c := &Changes{Span: Span{d.Args.Value("from"), d.Args.Value("to")}, Page: p}
	states, err := p.states()
	switch {
	case err != nil:
		return nil, append(problems, diag.From(err))
	case len(states.States) == 0 && p.Paragraphs > 0:
		problems.Fail(d.Pos, "the archive has no earlier states of "+p.Path, "run letopis fetch")
	case c.From == c.To:
		problems.Fail(d.Pos, "from= and to= are both "+c.To, "name two different moments")
	case p.Manual.rank(c.From) > p.Manual.rank(c.To):
		problems.Fail(d.Pos, fmt.Sprintf("%s comes after %s", c.From, c.To),
			fmt.Sprintf("write from=%s to=%s", c.To, c.From))
	}
	if problems.Failed() {
		return nil, problems
	}
	edits := states.Compare(c.From, c.To)
	if arg, ok := d.Args.Get("section"); ok {
		var headings []string
		if edits, headings = section(edits, arg.Value); edits == nil {
			problems.Fail(arg.Pos, fmt.Sprintf("%s has no heading %q at either moment", p.Path, arg.Value),
				suggest(arg.Value, headings, "remove section= to show the whole page"))
			return nil, problems
		}
		c.Section = harmless.Text(arg.Value)
	}
	if c.show(edits); len(c.Edits) == 0 {
		problems.Warn(d.Pos, fmt.Sprintf("no wording changed here between %s and %s", c.From, c.To),
			lastSteps(states.Steps()))
	}
	return c, problems
}

// suggest is diag.Suggest for names that may be too many to list.
func suggest(word string, known []string, otherwise string) string {
	const mostListed = 12
	if diag.Nearest(word, known) == "" && (len(known) == 0 || len(known) > mostListed) {
		return otherwise
	}
	return diag.Suggest(word, known)
}

func lastSteps(steps []moment.Step) string {
	const mostListed = 6
	var names []string
	for _, s := range steps[max(0, len(steps)-mostListed):] {
		names = append(names, s.To)
	}
	return "choose other moments; the page last changed at: " + cmp.Or(strings.Join(names, ", "), "none of them")
}

// findPage looks for the directive's page, under any path that it ever had, in the manual that it names or else in all.
func findPage(d *page.Directive, manuals []*Manual) (*Page, diag.List) {
	var problems diag.List
	fail := func(pos diag.Pos, message, hint string) (*Page, diag.List) {
		problems.Fail(pos, message, hint)
		return nil, problems
	}
	bare := d.Args.All("")
	if len(bare) != 1 {
		return fail(d.Pos, "changes takes the path of one page of a manual", changesUsage)
	}
	if len(manuals) == 0 {
		return fail(d.Pos, "changes needs a manual, and the site publishes none that is fetched",
			"make one with letopis new manual; if there is one, run letopis fetch, "+
				"and remove its “draft: true” or build with --drafts")
	}
	asked, narrowed := d.Args.Get("manual")
	var pages []*Page
	var names, paths, holders []string
	for _, m := range manuals {
		if names = append(names, path.Base(m.Key)); narrowed && asked.Value != m.Key && asked.Value != path.Base(m.Key) {
			continue
		}
		if p := m.targets().findOnSite(strings.TrimPrefix(path.Clean(bare[0].Value), "/")); p != nil {
			pages, holders = append(pages, p), append(holders, "manual="+m.Key)
		}
		for _, p := range m.Pages {
			paths = append(paths, p.Path)
		}
	}
	switch {
	case len(pages) == 1:
		return pages[0], nil
	case len(pages) > 1:
		return fail(bare[0].Pos, "several manuals have "+bare[0].Value, "add "+strings.Join(holders, " or "))
	case narrowed && paths == nil:
		return fail(asked.Pos, fmt.Sprintf("the site publishes no fetched manual %q", asked.Value),
			diag.Suggest(asked.Value, names))
	}
	hint := suggest(bare[0].Value, paths, "give the path that stands at the top of the page in the manual")
	endsSo := func(p string) bool { return strings.HasSuffix(stem(p), "/"+stem(bare[0].Value)) }
	if i := slices.IndexFunc(paths, endsSo); i >= 0 {
		hint = diag.Suggest(paths[i], paths[i:i+1])
	}
	return fail(bare[0].Pos, "no manual has a page "+bare[0].Value, hint)
}

func (m *Manual) checkMoment(d *page.Directive, key string) diag.List {
	var problems diag.List
	arg, given := d.Args.Get(key)
	_, known := moment.Rank(m.Manual, arg.Value)
	switch {
	case !given:
		problems.Fail(d.Pos, "changes needs "+key+"=", changesUsage)
	case !known && len(m.Releases) == 0:
		problems.Fail(arg.Pos, fmt.Sprintf("%q is not a day", arg.Value),
			m.RepoName()+" has no releases, so write a day such as "+diag.Day(m.Date)+", or now")
	case !known:
		names := m.releaseNames()
		hint := fmt.Sprintf("write a release from %s to %s, or now; a newer one needs letopis fetch",
			names[0], names[len(names)-1])
		// The v and the last zero are what people leave out. Any other near name is another release.
		isMeant := func(name string) bool { return bareVersion(name) == bareVersion(arg.Value) }
		if i := slices.IndexFunc(names, isMeant); i >= 0 {
			hint = diag.Suggest(names[i], names[i:i+1])
		}
		problems.Fail(arg.Pos, fmt.Sprintf("the manual of %s has no release %q", m.RepoName(), arg.Value), hint)
	case len(m.Releases) == 0 && m.Ended == nil && m.DateOf(arg.Value).After(m.Date):
		problems.Fail(arg.Pos, fmt.Sprintf("the manual's history ends on %s, before %s", diag.Day(m.Date), arg.Value),
			"write that day or now; newer commits need letopis fetch")
	}
	return problems
}

func bareVersion(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "v")
	for strings.HasSuffix(name, ".0") {
		name = strings.TrimSuffix(name, ".0")
	}
	return name
}
