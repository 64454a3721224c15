package archive

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"letopis/internal/history/source"
)

func openStore(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := OpenStore(t.Context(), dir, func() {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func plant(t *testing.T, file, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func TestStoreWritesOnlyChanges(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	file := filepath.Join(dir, Dir, threadFile(kettle))
	for i, want := range []bool{true, false, false} {
		if changed, err := s.PutThread(kettle, *fullThread()); changed != want || err != nil {
			t.Fatalf("write %d: changed = %v, %v", i+1, changed, err)
		}
		if data, _ := os.ReadFile(file); i == 1 {
			plant(t, file, strings.ReplaceAll(string(data), "\n", "\r\n"))
		}
	}
	s.Close()
	if entries, _ := os.ReadDir(filepath.Join(dir, Dir)); len(entries) != 1 {
		t.Errorf("the archive holds %v, want only threads", entries)
	}
}

func TestStoreNeverOverwritesWhatItCannotRead(t *testing.T) {
	for _, text := range []string{`{"format": 1, "na`, `{"format": 99}`, "format 99"} {
		dir := t.TempDir()
		s := openStore(t, dir)
		for name, write := range map[string]func() error{
			Dir + "/" + threadFile(kettle):   func() error { _, err := s.PutThread(kettle, *fullThread()); return err },
			Dir + "/" + lineageFile(retries): func() error { _, err := s.PutLineage(retries, *fullLineage()); return err },
			Dir + "/" + checkedFile:          func() error { return s.CheckedThread(kettle, may(1)) },
			LockFile:                         func() error { return s.PutLock(fullLock()) },
		} {
			file := filepath.Join(dir, name)
			plant(t, file, text)
			err := write()
			if after, _ := os.ReadFile(file); err == nil || string(after) != text {
				t.Errorf("%s holding %q: error %v, and now it holds %.30q", name, text, err, after)
			}
		}
	}
}

func TestStoreKeepsCredentialsOut(t *testing.T) {
	dir, home := t.TempDir(), retries
	home.Repo = "https://robot:s3cret@forge.example/example/kettle"
	if _, err := openStore(t, dir).PutLineage(home, *fullLineage()); err != nil {
		t.Fatal(err)
	}
	if data, err := os.ReadFile(filepath.Join(dir, Dir, lineageFile(home))); err != nil || strings.Contains(string(data)+lineageFile(home), "s3cret") {
		t.Errorf("%s holds %s, %v", lineageFile(home), data, err)
	}
}

func TestStoreStaysInTheSite(t *testing.T) {
	for _, link := range []string{Dir, Dir + "/threads", busyFile} {
		dir, outside := t.TempDir(), t.TempDir()
		target := outside
		if link == busyFile {
			target = filepath.Join(outside, "file")
		}
		plant(t, filepath.Join(dir, link+"-neighbour"), "")
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("needs symbolic links:", err)
		}
		s, err := OpenStore(t.Context(), dir, func() {})
		if err == nil {
			_, err = s.PutThread(kettle, *fullThread())
			s.Close()
		}
		if entries, _ := os.ReadDir(outside); err == nil || len(entries) > 0 {
			t.Errorf("with %s leading outside: error %v, and outside holds %v", link, err, entries)
		}
	}
}

func TestWritersTakeTurns(t *testing.T) {
	const writers = 4
	dir := t.TempDir()
	first := openStore(t, dir)
	ctx, giveUp := context.WithCancel(t.Context())
	if _, err := OpenStore(ctx, dir, giveUp); !errors.Is(err, context.Canceled) {
		t.Fatalf("a second writer got %v", err)
	}
	first.Close()

	var group sync.WaitGroup
	for i := range writers {
		group.Go(func() {
			s, err := OpenStore(t.Context(), dir, func() {})
			if err == nil {
				err = errors.Join(s.CheckedThread(source.Thread{Owner: "example", Repo: fmt.Sprint(i), Number: 1}, may(1)), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if days, err := read(os.DirFS(dir), Dir+"/"+checkedFile, decodeChecked); err != nil || len(days.Days) != writers {
		t.Errorf("a writer's work was lost: %v, %v", days, err)
	}
}

// An older release must be able to read every lock that says it has format 1.
func TestOnlyCommentsArePinnedInFormat1(t *testing.T) {
	for _, ref := range []source.Ref{retries.Ref(), {Kind: source.KindWeb, Address: "https://example.org/"}} {
		if _, err := decodeLock(Lock{NewKey(ref, "x"): NewPin(source.Opening, "words")}.encode()); err == nil {
			t.Errorf("a pin of %s was accepted", ref)
		}
	}
}
