package lab

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const (
	rootPrefix = "letopis-lab-"
	// inUseName is the file that a lab keeps locked for as long as it lives.
	inUseName = "in-use"
)

// longestTempDir leaves room, in the 104 bytes that macOS allows a socket's
// path, for the sockets that ttyd and Terraform's providers make in the lab.
const longestTempDir = 56

// makeRoot makes a lab's temporary folder, and returns the lock that keeps
// other labs from sweeping it up.
func makeRoot() (string, *flock.Flock, error) {
	parent := os.TempDir()
	if len(parent) > longestTempDir || !filepath.IsAbs(parent) {
		parent = "/tmp"
	}
	sweep(parent)
	root, err := os.MkdirTemp(parent, rootPrefix)
	if err != nil {
		return "", nil, err
	}
	// The file is locked first and renamed afterwards, so that another lab's sweep
	// never finds it unlocked.
	inUse := flock.New(filepath.Join(root, inUseName+".new"))
	if err := errors.Join(inUse.Lock(), os.Rename(inUse.Path(), filepath.Join(root, inUseName))); err != nil {
		return "", nil, errors.Join(err, inUse.Close(), removeRoot(root))
	}
	return root, inUse, nil
}

// sweep removes the folders left by this user's labs that were killed. It ignores
// errors, since an old folder is no reason to refuse a new lab.
func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), rootPrefix) {
			continue
		}
		if info, err := entry.Info(); err != nil || !isOurs(info) {
			continue
		}
		root := filepath.Join(parent, entry.Name())
		inUse := flock.New(filepath.Join(root, inUseName), flock.SetFlag(os.O_RDWR))
		if abandoned, _ := inUse.TryLock(); abandoned {
			_ = removeRoot(root)
			_ = inUse.Close()
		}
	}
}

func removeRoot(root string) error {
	if os.RemoveAll(root) == nil {
		return nil
	}
	// A read-only folder keeps its files until it is made writable.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	if err := os.RemoveAll(root); err != nil {
		return fmt.Errorf("cannot remove the lab's folder: %w", err)
	}
	return nil
}
