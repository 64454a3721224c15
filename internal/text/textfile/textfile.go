// Package textfile is the one place where bytes become text. It reads a file
// that a person saved, in whatever editor, as the text that they saw: Decode is
// for the site's own files, and DecodeBlob for those in a repository's history.
// Replace writes a file back.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"letopis/internal/diag"
)

// MaxSize is the largest file read: some 150,000 Russian words, more than a
// reader's browser wants on one page.
const MaxSize = 2 << 20

// Read returns a file's text as Decode does, or the error that says why not.
func Read(fsys fs.FS, name string) (string, diag.List) {
	var problems diag.List
	data, err := readUpTo(fsys, name, MaxSize+1)
	switch {
	case err != nil:
		problems.Fail(diag.Pos{File: name}, "cannot read the file: "+Cause(err),
			"check that it exists and that you may read it")
	case len(data) > MaxSize:
		problems.Fail(diag.Pos{File: name}, fmt.Sprintf("the file is larger than the limit of %d MiB", MaxSize>>20),
			"split it, and keep pictures in files of their own")
	default:
		return Decode(name, data)
	}
	return "", problems
}

func readUpTo(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(f, limit))
	return data.Bytes(), err
}

// Cause words a file system's error without the path, which a problem has.
func Cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}
