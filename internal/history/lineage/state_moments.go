package lineage

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
	"letopis/internal/text/textfile"
)

// A Moment is a commit, given by its full hash, under the name by which readers know it.
type Moment struct{ Name, Commit string }

// Calendar lists the moments of a manual that ends at the tip: the releases that have any of its pages and
// then the tip, or each day of the tip's line if there are no such releases. Where the default branch
// goes on past the tip, the releases that were made later are left out.
func (h *History) Calendar(pages []string) (moments []Moment, releases []archive.Release, err error) {
	tagged, err := h.repo.Releases()
	if err != nil {
		return nil, nil, err
	}
	line, err := h.repo.Line(h.tip)
	if err != nil {
		return nil, nil, err
	}
	head, err := h.repo.Resolve("HEAD")
	if err != nil {
		return nil, nil, err
	}
	tagged = slices.DeleteFunc(tagged, func(r gitrepo.Release) bool { return h.tip != head && r.Time.After(line[0].Time) })
	var commits []string
	for _, r := range tagged {
		commits = append(commits, r.Commit)
	}
	if err := h.Include(commits...); err != nil {
		return nil, nil, err
	}
	names := h.allNames(pages, false)
	for _, r := range tagged {
		if slices.ContainsFunc(names, func(path string) bool { return h.log.Blob(r.Commit, path) != "" }) {
			moments = append(moments, Moment{r.Name, r.Commit})
			releases = append(releases, archive.Release{Name: r.Name, Date: r.Time})
		}
	}
	if len(releases) > 0 {
		return append(moments, Moment{archive.Now, h.tip}), releases, h.err()
	}
	for _, d := range line.Days() {
		moments = append(moments, Moment{d.Time.Format(time.DateOnly), d.Commit})
	}
	return moments, nil, h.err()
}

// Moments returns the states of each of some pages at some moments. Two states of a page give, by
// moment.Pair, the edits that Diff gives for its path and those commits. All text goes through mask.
func (h *History) Moments(pages []string, moments []Moment, mask func(string) string) ([]archive.Moments, error) {
	commits := make([]string, len(moments))
	for i, m := range moments {
		commits[i] = m.Commit
	}
	ends, err := h.endsAt(commits)
	if err != nil {
		return nil, err
	}
	known := memo[string, bool]{}
	counts := func(commit string) bool {
		return known.get(commit, func() bool {
			return slices.ContainsFunc(ends, func(at *end) bool { return at.contains(commit) })
		})
	}
	all := make([]archive.Moments, len(pages))
	h.inStage("reading pages at each moment", len(pages), func(i int) {
		r := h.newReach(pages[i:i+1], ends)
		r.gather(counts, func(_ string, n int, work func(int)) { h.inParallel(n, work) })
		all[i] = r.moments(moments, mask)
	})
	return all, h.err()
}

// moments stores the state at each end that differs from the one before.
func (r *reach) moments(moments []Moment, mask func(string) string) archive.Moments {
	table := blockTable{
		store: r.store, mask: mask,
		indexes: map[blockSource]int{}, stored: map[string]int{}, lines: map[string]fileLines{},
	}
	homes := slices.Sorted(maps.Keys(r.homes))
	var states []archive.PageState
	var last []archive.StatePart
	var lastVersions []*version
	for i, at := range r.ends {
		versions := make([]*version, len(homes))
		for j, path := range homes {
			versions[j] = r.versionIn(at.commit, path)
		}
		// Most days change none of the files. Only a backport depends on more than they.
		if i > 0 && slices.Equal(versions, lastVersions) && at.beside == r.ends[i-1].beside {
			continue
		}
		parts := table.partsOf(r.stateAt(at), r.filesAt(at))
		if !slices.EqualFunc(parts, last, sameParts) {
			states = append(states, archive.PageState{Since: moments[i].Name, Parts: parts})
		}
		last, lastVersions = parts, versions
	}
	return archive.Moments{Blocks: table.blocks, States: states}
}

func sameParts(a, b archive.StatePart) bool {
	return a.Place == b.Place && a.Path == b.Path && slices.Equal(a.Blocks, b.Blocks)
}

// A blockTable numbers the distinct blocks of one page's states.
type blockTable struct {
	*store
	mask    func(string) string
	blocks  []archive.MomentBlock
	indexes map[blockSource]int
	stored  map[string]int // by all that is stored of a block, since much markup makes no difference to that
	// lines holds the version of each file that was last read.
	lines map[string]fileLines
}

type fileLines struct {
	blob  string
	lines []string
}

// A blockSource is all that a stored block is made from.
type blockSource struct {
	id, lines string
	wording   *wording
}

// partsOf groups a state by file and place. A page that is there without any text has an empty part.
func (t *blockTable) partsOf(state []entry, own []string) (parts []archive.StatePart) {
	if len(own) > 0 && (len(state) == 0 || state[0].place != archive.Here) {
		parts = append(parts, archive.StatePart{Place: archive.Here, Path: own[0]})
	}
	for _, e := range state {
		if n := len(parts); n == 0 || parts[n-1].Place != e.place || parts[n-1].Path != e.path {
			parts = append(parts, archive.StatePart{Place: e.place, Path: e.path})
		}
		part := &parts[len(parts)-1]
		part.Blocks = append(part.Blocks, t.indexOf(e))
	}
	return parts
}

func (t *blockTable) indexOf(e entry) int {
	source := blockSource{id: e.id}
	if e.place != archive.Lost {
		source.wording, source.lines = e.block().wording, t.linesOf(e.blockRef)
	}
	index, ok := t.indexes[source]
	if !ok {
		b := t.describe(e)
		key, _ := b.MarshalText() // which never fails
		if index, ok = t.stored[string(key)]; !ok {
			index, t.blocks = len(t.blocks), append(t.blocks, b)
			t.stored[string(key)] = index
		}
		t.indexes[source] = index
	}
	return index
}

func (t *blockTable) describe(e entry) archive.MomentBlock {
	b := archive.MomentBlock{ID: e.id, Kind: archive.KindParagraph}
	if e.place == archive.Lost {
		return b
	}
	w := e.block()
	b.Wholes, b.Kind, b.Text, b.Language = e.latest.wholes(), archive.BlockKind(w.kind), t.mask(w.text), w.language
	if w.kind != Code {
		shape := cmp.Or(document.FormatOf(e.path), document.AnyText).ShapeOf(t.linesOf(e.blockRef), b.Text, w.kind == Heading)
		b.Level, b.Marker = shape.Level, shape.Marker
		for _, piece := range shape.Code {
			b.Code = append(b.Code, piece.Start, piece.End)
		}
	}
	return b
}

// linesOf returns a block as its file has it.
func (t *blockTable) linesOf(p blockRef) string {
	f := t.lines[p.path]
	if f.blob != p.blob {
		f = fileLines{p.blob, strings.Split(string(textfile.DecodeBlob(t.read([]file{p.file})[0])), "\n")}
		t.lines[p.path] = f
	}
	last := min(int(p.block().last), len(f.lines))
	return strings.Join(f.lines[min(max(int(p.block().first)-1, 0), last):last], "\n")
}
