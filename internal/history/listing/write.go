package listing

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const (
	// lockFile in a listing is held by the run that fills it. The one in the root is held
	// for each short write, so that an erasure need not wait for a whole run.
	lockFile = "lock"
	// stagedFile is where a file is written before it takes its place.
	stagedFile = "staged"
)

// Edit changes the threads with these numbers. One that the listing lacks starts empty.
// Whatever was erased is taken out of them before they are written.
func (l *Listing) Edit(numbers []int, edit func(*Thread)) error {
	return writing(l.root, func() error {
		erased, err := readErasures(l.root)
		if err != nil {
			return err
		}
		for _, number := range numbers {
			t, err := l.load(number)
			if err != nil {
				return err
			}
			edit(t)
			t.settle()
			t.erase(erased)
			if err := replace(l.root, l.file(number), t); err != nil {
				return err
			}
		}
		return nil
	})
}

// Mark saves a bookmark. Call it only after the threads that it has passed are written.
func (l *Listing) Mark(b *Bookmark) error {
	return writing(l.root, func() error { return replace(l.root, filepath.Join(l.dir, bookmarkFile), b) })
}

// Remove takes a thread out of the listing.
func (l *Listing) Remove(number int) error {
	return writing(l.root, func() error { return removeFiles(l.file(number)) })
}

// Discard empties the listing, so that the next one starts afresh.
func (l *Listing) Discard() error {
	numbers, err := l.numbers()
	if err != nil {
		return err
	}
	files := []string{filepath.Join(l.dir, bookmarkFile)}
	for _, number := range numbers {
		files = append(files, l.file(number))
	}
	return writing(l.root, func() error { return removeFiles(files...) })
}

// removeFiles removes those of the files that exist.
func removeFiles(files ...string) error {
	for _, file := range files {
		if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return problem(err)
		}
	}
	return nil
}

// writing runs write while no other process writes to any listing.
func writing(root string, write func() error) error {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return problem(err)
	}
	lock := flock.New(filepath.Join(root, lockFile))
	if err := lock.Lock(); err != nil {
		return problem(err)
	}
	defer lock.Close()
	return write()
}

// replace writes a file whole or not at all. Unlike textfile.Replace, it does not wait for
// the disk: that would take minutes for a large repository, and load copes with a power cut.
func replace[T any](root, file string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	staged := filepath.Join(root, stagedFile)
	if err := os.WriteFile(staged, data, 0o600); err != nil {
		return problem(err)
	}
	return problem(os.Rename(staged, file))
}
