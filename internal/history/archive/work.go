package archive

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"letopis/internal/history/source"
)

// A Work is what the archive keeps of a file, a commit's message or a web page: never the
// work itself, only what fetch found there for each quote. All its text is untrusted.
type Work struct {
	Format int `json:"format"`
	source.Work
	// Erased says that its words were removed on request. No fetch brings them back.
	Erased bool `json:"erased,omitempty"`
	// Lookups are by the Selector of each quote's Key.
	Lookups map[string]Lookup `json:"lookups,omitempty"`
}

// A Lookup is what fetch found when it last looked for one quote in the whole work.
type Lookup struct {
	// Now has the quote's words. After a Miss it has the nearest passage, if there is one.
	Now  *Clipping `json:"now,omitempty"`
	Miss *Miss     `json:"miss,omitempty"`
	// Earlier has the words as they were pinned, if the work reads otherwise by now.
	// Changed is when fetch first saw that.
	Earlier *Clipping `json:"earlier,omitempty"`
	Changed time.Time `json:"changed,omitzero"`
	// Gone is when fetch first found that the work is no longer there.
	Gone time.Time `json:"gone,omitzero"`
}

// A Miss says why a quote has no single match.
type Miss struct {
	// Reason is empty where the words have several matches.
	Reason string `json:"reason,omitempty"`
	// Passages are the first few of those Matches, or else the nearest passage.
	Passages []string `json:"passages,omitempty"`
	Matches  int      `json:"matches,omitempty"`
}

// A Clipping is a passage of a work with its surroundings.
type Clipping struct {
	Origin
	// HTML is the passage, as document.Clip writes it.
	HTML string `json:"html"`
	// MoreBefore and MoreAfter say that the work goes on beyond the clipping.
	MoreBefore bool `json:"more_before,omitempty"`
	MoreAfter  bool `json:"more_after,omitempty"`
	// Seen is the last day on which the work had the passage. It is zero if that is the day
	// on which the work was last checked.
	Seen time.Time `json:"seen,omitzero"`

	// Words are those of the lines that a quote names, if it gives none of its own.
	Words string `json:"words,omitempty"`
	// Match says which of the quote's matches in the clipping is meant, counting from 0.
	Match int `json:"match,omitempty"`
	// Lines are where the words stand in a file, and Fragment makes a browser go to them on a page.
	Lines    source.Lines `json:"lines,omitzero"`
	Fragment string       `json:"fragment,omitempty"`
}

// An Origin is what is known of a work besides its words.
type Origin struct {
	// Title is a page's own.
	Title string `json:"title,omitempty"`
	// Repo is the repository's web address, or empty when it has none.
	Repo source.RepoURL `json:"repo,omitempty"`
	// Commit is the one that is named. For a file on a day, it is the last that had changed the file.
	Commit Commit `json:"commit,omitzero"`
}

// A Commit is who made a commit, and when.
type Commit struct {
	Hash   string `json:"hash"`
	Author string `json:"author"`
	// Date and Landed are as in a Revision. Landed is zero if the default branch lacks the commit.
	Date   time.Time `json:"date"`
	Landed time.Time `json:"landed,omitzero"`
}

// Day is the author's day, in the commit's own offset.
func (c Commit) Day() time.Time { return DayOf(c.Date) }

// LandedDay is as for a Revision.
func (c Commit) LandedDay() time.Time { return Revision{Date: c.Date, Landed: c.Landed}.LandedDay() }

// TwoDays reports whether the commit was written on one day and landed on another.
func (c Commit) TwoDays() bool { return !c.LandedDay().Equal(c.Day()) }

const worksDir = "quoted"

func workFile(w source.Work) string {
	label := w.String()
	if _, address, isPage := strings.Cut(label, "://"); isPage {
		label = address
	}
	return worksDir + "/" + fileName(label, strings.ToLower(w.Repo), w.Path, w.Commit, w.Day, w.Address)
}

func decodeWork(data []byte) (*Work, error) {
	work, err := decodeJSON[Work](data)
	if err != nil {
		return nil, err
	}
	if work.Address == "" && (work.Repo == "" || work.Path == "" && work.Commit == "") {
		return nil, errors.New("it does not say what it is of")
	}
	for _, lookup := range work.Lookups {
		if lookup.Now == nil && lookup.Miss == nil {
			return nil, errors.New("a lookup has neither a passage nor a miss")
		}
	}
	return work, nil
}

// Work returns what is stored of a work, or nil when it has not been fetched.
func (a *Archive) Work(ref source.Work) (*Work, error) {
	file := workFile(ref)
	return a.works.get(file, func() (*Work, error) { return find(a.fsys, file, decodeWork) })
}

// WorkChecked is ThreadChecked for a work.
func (a *Archive) WorkChecked(ref source.Work) (time.Time, error) { return a.checked(workFile(ref)) }

// Work returns what is stored of a work, or nil.
func (s *Store) Work(ref source.Work) (*Work, error) {
	return read(s.root.FS(), path.Join(Dir, workFile(ref)), decodeWork)
}

// Works returns every stored work. If some files cannot be read, it returns the rest
// together with the first one's problem.
func (a *Archive) Works() (works []*Work, first error) {
	names, _ := fs.Glob(a.fsys, path.Join(Dir, worksDir, "*.json")) // the pattern is sound
	for _, name := range names {
		if work, err := read(a.fsys, name, decodeWork); err == nil {
			works = append(works, work)
		} else if first == nil {
			first = err
		}
	}
	return works, first
}

// PutWork is PutThread for a work.
func (s *Store) PutWork(work Work) (bool, error) {
	work.Format = Format
	return putJSON(s, workFile(work.Work), &work, decodeWork)
}

// CheckedWork is CheckedThread for a work.
func (s *Store) CheckedWork(ref source.Work, day time.Time) error { return s.check(workFile(ref), day) }
