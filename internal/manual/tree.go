package manual

import (
	"path"
	"slices"
	"strings"
)

// A Branch is a row of the tree of pages: a page, a folder, or a run of a long folder's pages.
type Branch struct {
	// Page is nil for a row that holds Branches.
	Page     *Page
	Branches []*Branch
	// Name is a page's title, a folder's name with its slash, or the first and last names of a run.
	Name string
	// Open says that its Branches are in sight when the front page opens.
	Open bool
	// Pages counts those in it.
	Pages    int
	Activity Activity

	// key is its name in its folder. A run has none.
	key string
}

const (
	// A folder of more than longestFolder rows is cut into runs of about runLength.
	longestFolder, runLength = 40, 25
	// The largest folders are open, as long as no more than mostInSight rows show.
	mostInSight = 45
)

// File is a page's name in its folder, or empty if that says no more than its title.
func (b *Branch) File() string {
	if b.Page == nil || b.Page.Title == "" || strings.EqualFold(b.key, b.Name) {
		return ""
	}
	return b.key
}

// makeTrees makes the two trees, and counts the activity of each branch and of the whole manual.
func (o *Overview) makeTrees(m *Manual, spots []Spot) {
	standing, removed := m.standingAndRemoved()
	o.Standing, o.Removed, o.Activity = treeOf(standing), treeOf(removed), o.Calendar.activityOf(spots)
	byPage := map[*Page][]Spot{}
	for _, s := range spots {
		byPage[s.Page] = append(byPage[s.Page], s)
	}
	var count func(*Branch) []Spot
	count = func(b *Branch) []Spot {
		under := byPage[b.Page]
		for _, child := range b.Branches {
			under = append(under, count(child)...)
		}
		b.Activity = o.Calendar.activityOf(under)
		return under
	}
	for _, b := range slices.Concat(o.Standing.Branches, o.Removed.Branches) {
		count(b)
	}
}

// treeOf takes pages in the order of reading. The folders that all of them are in have no rows.
func treeOf(pages []*Page) *Branch {
	root := &Branch{}
	for _, p := range pages {
		b := root
		for folder := range strings.SplitSeq(path.Dir(p.Path), "/") {
			if folder != "." {
				b = b.folder(folder)
			}
		}
		b.Branches = append(b.Branches, &Branch{Page: p, Name: p.ShortName, key: path.Base(place(p.Path)), Pages: 1})
	}
	root.prune()
	inSight := len(root.Branches)
	for shown := slices.Clone(root.Branches); len(shown) > 0; {
		slices.SortStableFunc(shown, func(a, b *Branch) int { return b.Pages - a.Pages })
		b := shown[0]
		// A run stays closed: one that was open beside the others would look like a mistake.
		if shown = shown[1:]; b.Page != nil || b.key == "" {
			continue
		}
		if inSight += len(b.Branches); inSight > mostInSight {
			break
		}
		b.Open, shown = true, append(shown, b.Branches...)
	}
	return root
}

// folder finds or adds the branch of a folder.
func (b *Branch) folder(name string) *Branch {
	for _, child := range slices.Backward(b.Branches) {
		if child.Page == nil && child.key == name {
			return child
		}
	}
	b.Branches = append(b.Branches, &Branch{Name: name + "/", key: name})
	return b.Branches[len(b.Branches)-1]
}

// prune takes out the folders that hold only one thing, cuts the long ones, and counts the pages.
func (b *Branch) prune() {
	for len(b.Branches) == 1 && b.Branches[0].Page == nil {
		b.Name, b.Branches = b.Name+b.Branches[0].Name, b.Branches[0].Branches
	}
	for i, child := range b.Branches {
		if child.Page == nil {
			child.prune()
		}
		if len(child.Branches) == 1 {
			only := child.Branches[0]
			if b.Branches[i] = only; only.key != child.key {
				only.key = child.Name + only.key
			}
		}
		b.Pages += child.Pages
	}
	if n := len(b.Branches); n > longestFolder {
		rows, runs := b.Branches, (n+runLength-1)/runLength
		b.Branches = nil
		for i := range runs {
			b.Branches = append(b.Branches, runOf(rows[i*n/runs:(i+1)*n/runs]))
		}
	}
}

func runOf(rows []*Branch) *Branch {
	run := &Branch{Name: rows[0].key + " … " + rows[len(rows)-1].key, Branches: rows}
	for _, row := range rows {
		run.Pages += row.Pages
	}
	return run
}
