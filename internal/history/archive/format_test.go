package archive

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

var (
	kettle  = source.Thread{Owner: "example", Repo: "kettle", Number: 51}
	retries = source.Home{Repo: "example/kettle", Path: "docs/retries.md", Find: "usually retried"}
	format1 = os.DirFS("testdata/format1")
)

func may(day int) time.Time { return time.Date(2024, time.May, day, 0, 0, 0, 0, time.UTC) }

// The next three use every field that format 1 has.

func fullThread() *Thread {
	const page = "https://forge.example/example/teapot/pull/51"
	return &Thread{
		Format: 1, Name: "example/teapot#51", URL: page, Title: "Say <when>", State: StateMerged,
		Pull: &Pull{1, 2, 3}, Gone: may(20), Names: map[string]string{"writer": "Автор"},
		Comments: []Comment{
			{ID: source.Opening, URL: page, Author: "writer", Association: "member", Created: may(1), Body: "Now.", Earlier: []EarlierText{{Body: "Then.", Replaced: may(9)}}},
			{ID: "issuecomment-7", URL: page + "#issuecomment-7", Created: may(2), Body: "Gone.", Deleted: may(9), Hidden: "outdated"},
			{ID: "discussion_r8", URL: page + "#discussion_r8", Created: may(3), Body: "Here.", Diff: &Diff{"docs/retries.md", "-old\n+new", 1}},
			{ID: "pullrequestreview-9", URL: page + "#pullrequestreview-9", Created: may(4), Verdict: "approved"},
			{ID: "issuecomment-10", URL: page + "#issuecomment-10", Created: may(5), Erased: true},
		},
		Events: []Event{
			{Kind: EventRenamed, At: may(2), Actor: "writer", From: "Say", To: "Say <when>"},
			{Kind: EventReferenced, At: may(3), Source: "example/manual#1"},
			{Kind: EventClosed, At: may(6), Reason: "completed"},
		},
	}
}

func fullLineage() *Lineage {
	return &Lineage{Format: 1, Home: retries, URL: "https://forge.example/example/kettle", Revisions: []Revision{
		{Commit: "aa", Path: "docs/retries.md", Line: 3, Change: Born, Author: "Writer", Subject: "Begin (#1)", Text: "It is usually retried.",
			Date: time.Date(2024, 5, 1, 23, 0, 0, 0, time.FixedZone("", -7*3600)), Pull: 1, Release: "v1.0.0", Formerly: []string{"a0"}},
		{Commit: "bb", Change: Reworded, Date: may(3), Text: "It is never retried.", Dropped: may(9)},
		{Commit: "aa", Change: Reworded, Date: may(9), Text: "It is usually retried.", Restored: true},
	}}
}

func fullLock() Lock {
	return Lock{
		NewKey(kettle.Ref(), "from", "to"): NewPin(source.Opening, "Then."),
		NewKey(kettle.Ref(), "pasted"):     NewPin("issuecomment-7", "Gone").In("Gone."),
	}
}

// The files in testdata/format1 are never to change: sites have committed their
// like, under these names and with these hashes.
func TestFormat1IsRead(t *testing.T) {
	a := Open(format1)
	thread, err1 := a.Thread(kettle)
	lineage, err2 := a.Lineage(retries)
	lock, err3 := a.Lock()
	threadDay, err4 := a.ThreadChecked(kettle)
	lineageDay, err5 := a.LineageChecked(retries)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(fullThread(), thread) + cmp.Diff(fullLineage(), lineage) + cmp.Diff(fullLock(), lock); diff != "" {
		t.Fatal(diff)
	}
	if !threadDay.Equal(may(9)) || !lineageDay.Equal(may(10)) {
		t.Errorf("checked on %v and %v", threadDay, lineageDay)
	}
	if day := lineage.Revisions[0].Date.Day(); day != 1 {
		t.Errorf("a revision lost its own offset: its day is %d", day)
	}
}

func TestSampleFillsInForTheSite(t *testing.T) {
	own := fullThread()
	own.Title = "The site's own"
	ownFile, _ := encode(own)
	sampleFile, _ := encode(fullThread())
	other := source.Thread{Owner: "example", Repo: "kettle", Number: 52}
	a := Open(fstest.MapFS{
		path.Join(Dir, threadFile(kettle)):       {Data: ownFile},
		path.Join(SampleDir, threadFile(kettle)): {Data: sampleFile},
		path.Join(SampleDir, threadFile(other)):  {Data: sampleFile},
		SampleDir + "/quotes.lock":               {Data: fullLock().encode()},
	})
	if thread, _ := a.Thread(kettle); thread.Title != own.Title {
		t.Errorf("the sample hid the site's own thread")
	}
	if thread, err := a.Thread(other); thread == nil {
		t.Errorf("the sample's thread was not found: %v", err)
	}
	if lock, _ := a.Lock(); len(lock) != len(fullLock()) {
		t.Errorf("the sample's pins are %v", lock)
	}
	if lineage, err := a.Lineage(retries); lineage != nil || err != nil {
		t.Errorf("an unfetched home gave %v, %v", lineage, err)
	}
}

func TestBadFilesAreNamed(t *testing.T) {
	sound, _ := encode(fullThread())
	edit := func(old, now string) string { return strings.Replace(string(sound), old, now, 1) }
	thread, pin := path.Join(Dir, threadFile(kettle)), string(fullLock().encode())
	for _, c := range []struct{ file, text, want string }{
		{thread, "", "is damaged"},
		{thread, "null", "does not state its format"},
		{thread, edit(`  "url"`, "<<<<<<< HEAD\n"), "51.json:4: this file is damaged"},
		{thread, string(sound) + "{}", "is damaged"},
		{thread, edit(`"title"`, `"tittle"`), `unknown field "tittle"`},
		{thread, edit(`"opening"`, `"issuecomment-1"`), "lacks the opening post"},
		{thread, edit(`"issuecomment-10"`, `"issuecomment-7"`), "an id of its own"},
		{thread, `{"format": 99, "comments": 5}`, "upgrade Letopis"},
		{path.Join(Dir, lineageFile(retries)), `{"format": 1}`, "no revisions"},
		{path.Join(Dir, checkedFile), `{"format": 1, "checked": {"x": "soon"}}`, `"soon" is not a day`},
		{thread, "{", "cannot bring back"},
		{path.Join(Dir, checkedFile), "{", "writes it anew"},
		{LockFile, "<<<<<<< HEAD\n", "pins each quote to its source's latest text"},
		{LockFile, "", "does not state its format"},
		{LockFile, "format 99\nanything", "upgrade Letopis"},
		{LockFile, pin + "=======\n", "quotes.lock:6: this file is damaged"},
		{LockFile, pin + strings.Replace(strings.TrimPrefix(pin, lockHeader+"format 2\n"), source.Opening, "issuecomment-7", 1), "to other words"},
	} {
		a := Open(fstest.MapFS{c.file: {Data: []byte(c.text)}})
		_, err1 := a.Thread(kettle)
		_, err2 := a.Lineage(retries)
		_, err3 := a.ThreadChecked(kettle)
		_, err4 := a.Lock()
		problem, _ := errors.AsType[diag.Problem](errors.Join(err1, err2, err3, err4))
		if problem.File != c.file || problem.Hint == "" || !strings.Contains(problem.Error(), c.want) {
			t.Errorf("%.40q gives %q, want %q", c.text, problem, c.want)
		}
	}
}

// Whatever a decoder accepts must be written back stably, and be safe to merge.
func FuzzFiles(f *testing.F) {
	_ = fs.WalkDir(format1, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(format1, name); err == nil {
			f.Add(data)
		}
		return nil
	})
	f.Fuzz(func(t *testing.T, data []byte) {
		if thread := rewrite(t, data, decodeThread, encode); thread != nil {
			MergeThread(thread, fullThread(), may(30)).Erase(source.Opening)
		}
		if lineage := rewrite(t, data, decodeLineage, encode); lineage != nil {
			MergeLineage(lineage, fullLineage(), may(30))
		}
		rewrite(t, data, decodeChecked, encode)
		rewrite(t, data, decodeLock, func(l Lock) ([]byte, error) { return l.encode(), nil })
	})
}

func rewrite[T any](t *testing.T, data []byte, decode func([]byte) (T, error), encode func(T) ([]byte, error)) (none T) {
	value, err := decode(data)
	if err != nil {
		if decodeProblem("file", data, err).Hint == "" {
			t.Error("a problem has no hint")
		}
		return none
	}
	first, err := encode(value)
	if err != nil {
		return none // a time that Go reads but will not write; the Store reports it
	}
	again, err := decode(first)
	if second, _ := encode(again); err != nil || !bytes.Equal(first, second) {
		t.Errorf("written as\n%s\nand then as\n%s\n%v", first, second, err)
	}
	return value
}
