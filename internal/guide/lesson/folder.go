package lesson

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// The parts of a lesson's folder, beside its Markdown.
const (
	// FilesDir holds what the reader starts with.
	FilesDir = "files"
	// LabDir holds the scripts. A lesson without it has no lab.
	LabDir = "lab"
	// Preparation runs once, before the first step. It is optional.
	Preparation = LabDir + "/prepare.sh"

	checkSuffix    = ".check.sh"
	solutionSuffix = ".solve.sh"
)

// Check names the script that says whether a step is done.
func Check(step string) string { return LabDir + "/" + step + checkSuffix }

// Solution names the script that does a step as the reader would.
func Solution(step string) string { return LabDir + "/" + step + solutionSuffix }

// leftovers are what trying a lesson out in its own folder leaves there. They
// may hold secrets, and would spoil the lab's fresh start.
var leftovers = []string{"*.tfstate", "*.tfstate.*", "*.tfplan"}

// hiddenButWanted are the dot files that belong to a configuration.
var hiddenButWanted = []string{".terraform.lock.hcl", ".terraform-version", ".gitignore"}

// isPrivate reports whether a file or folder of this name stays with the writer.
func isPrivate(name string) bool {
	if strings.HasPrefix(name, ".") {
		return !slices.Contains(hiddenButWanted, name)
	}
	return strings.HasSuffix(name, "~") || isLeftover(name)
}

func isLeftover(name string) bool {
	return slices.ContainsFunc(leftovers, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// List returns the files under dir that a reader gets, sorted and relative to
// dir. A folder that does not exist has none.
func List(fsys fs.FS, dir string) ([]string, error) {
	var names []string
	err := fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == dir && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil || name == dir:
			return err
		case isPrivate(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isPrivate(entry.Name()) || entry.IsDir():
			return nil
		case !entry.Type().IsRegular():
			return fmt.Errorf("%s is a link or a special file", name)
		}
		names = append(names, strings.TrimPrefix(name, dir+"/"))
		return nil
	})
	return names, err
}

// Mode gives a file's permissions. They come from its text because run bits
// survive neither embedding nor a checkout on Windows.
func Mode(data []byte) fs.FileMode {
	if bytes.HasPrefix(data, []byte("#!")) {
		return 0o755
	}
	return 0o644
}

// zipEpoch is the earliest time that a zip file can hold.
var zipEpoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

// Zip packs the files under dir into a folder called top. A file listed in renamed
// gets the name given there, or is left out if that name is empty. Files are
// stored uncompressed so that the same files always give the same bytes;
// compressors differ between releases.
func Zip(fsys fs.FS, dir, top string, renamed map[string]string) ([]byte, error) {
	names, err := List(fsys, dir)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		data, err := fs.ReadFile(fsys, path.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if other, listed := renamed[name]; listed {
			if name = other; name == "" {
				continue
			}
		}
		header := &zip.FileHeader{Name: path.Join(top, name), Method: zip.Store, Modified: zipEpoch}
		header.SetMode(Mode(data))
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
