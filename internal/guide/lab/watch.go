package lab

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"time"
)

// lookEvery is how often the lab looks for a change. The checks run only when a
// further look finds nothing new, so that they seldom see a half-written file.
const lookEvery = 400 * time.Millisecond

// watch runs the checks whenever the workspace or the emulator has changed, or
// the reader asks, until ctx ends.
func (s *server) watch(ctx context.Context) {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	seen := s.lab.fingerprint()
	checked := seen
	s.checkSteps(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.asked:
			s.checkSteps(ctx)
		case <-ticker.C:
			if now := s.lab.fingerprint(); now != seen {
				seen = now
			} else if now != checked {
				checked = now
				s.checkSteps(ctx)
			}
		}
	}
}

// checkSteps checks every step that is not done, since a reader may skip one. A
// step that is done is not checked again, because a later step may undo what its
// check looks for.
func (s *server) checkSteps(ctx context.Context) {
	for _, step := range s.lab.options.Steps {
		before := s.board.read().Steps[step]
		if before.Done || ctx.Err() != nil {
			continue
		}
		before.Checking = true
		s.board.change(func(status *Status) { status.Steps[step] = before })
		done, found, err := s.lab.check(ctx, step)
		if err != nil {
			found = append(found, Line{Text: err.Error()})
		}
		after := StepStatus{Done: done, Broken: err != nil, Found: found}
		s.board.change(func(status *Status) { status.Steps[step] = after })
	}
}

// fingerprint changes when a file of the workspace or anything in the emulator
// does. Dot files are left out: they are Terraform's lock and plugins, and the
// swap files of editors.
func (l *Lab) fingerprint() uint64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, l.s3.writes.Load())
	_ = filepath.WalkDir(l.Workspace(), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			fmt.Fprintln(hash, err)
		case path == l.Workspace():
		case entry.Name()[0] == '.' && entry.IsDir():
			return fs.SkipDir
		case entry.Name()[0] == '.':
		case entry.IsDir():
			fmt.Fprintln(hash, path)
		default:
			if info, _ := entry.Info(); info != nil {
				fmt.Fprintln(hash, path, info.Size(), info.Mode(), info.ModTime().UnixNano())
			}
		}
		return nil
	})
	return hash.Sum64()
}
