// Package testkit finds what some tests need from outside the repository, and
// skips those tests, saying why, where it is absent. It also reads back a
// folder that a test has had written, and compares output with golden files.
package testkit

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if filepath.Dir(dir) == dir {
			t.Fatal("no go.mod above the test's folder")
		}
		dir = filepath.Dir(dir)
	}
}

// Shared returns the path of a file in ../shared, the recorded threads and
// histories that are other people's words and so not part of this repository.
// Where the file is absent, the test is skipped or failed as by Missing.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		Missing(t, "../shared/"+name+", which is absent")
	}
	return path
}

// Program returns the path of the first of the named programs on PATH. With
// none, the test is skipped or failed as by Missing.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0]+" on PATH")
	return ""
}

// Missing skips a test for want of something. It fails the test instead when
// LETOPIS_TEST_TOOLS=required, which .ci/run sets, so that CI cannot pass by
// skipping.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("LETOPIS_TEST_TOOLS") == "required" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// ReadTree returns the text of every file under a folder, by its path there
// with forward slashes.
func ReadTree(t testing.TB, dir string) map[string]string {
	t.Helper()
	files, fsys := map[string]string{}, os.DirFS(dir)
	if err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files[name] = string(data)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}
