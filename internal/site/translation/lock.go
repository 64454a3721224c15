package translation

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/text/textfile"
)

// LockFile records what each translation was made from. It holds digests and
// the ids of headings, and belongs in version control.
const LockFile = page.Dir + "/translations.lock"

const format = 1

// A Lock holds the marks, by the translation's file name under content/.
type Lock map[string]Mark

// A Mark is the original as it was when its translation was called current.
type Mark struct {
	// From is the original's language.
	From string `json:"from"`
	// Title is the digest of the title and the description.
	Title    string          `json:"title"`
	Sections []MarkedSection `json:"sections"`
}

// A MarkedSection has an empty ID for the text before the first heading.
type MarkedSection struct {
	ID     string `json:"id"`
	Digest string `json:"digest"`
}

type lockFile struct {
	Format       int  `json:"format"`
	Translations Lock `json:"translations"`
}

// name is a page's key in the lock.
func name(p *page.Page) string { return page.UnderContent(p.Path) }

// ReadLock reads the site's lock, which is empty when there is no file.
func ReadLock(fsys fs.FS) (Lock, diag.List) {
	var problems diag.List
	pos := diag.Pos{File: LockFile}
	data, err := fs.ReadFile(fsys, LockFile)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			problems.Fail(pos, "cannot read the file: "+textfile.Cause(err), "check that you may read it")
		}
		return Lock{}, problems
	}
	text, problems := textfile.Decode(LockFile, data)
	if problems.Failed() {
		return Lock{}, problems
	}
	var file lockFile
	err = json.Unmarshal([]byte(text), &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		pos = textfile.NewLines(LockFile, text).Pos(int(syntax.Offset) - 1)
	}
	switch {
	case file.Format > format:
		problems.Fail(pos, fmt.Sprintf("this file is in format %d, and this Letopis reads %d", file.Format, format),
			"install a newer Letopis")
	case err != nil || file.Format != format:
		problems.Fail(pos, "the record of translations is damaged",
			`finish the merge or restore the file; or delete it, `+
				`and run "letopis translated" on the translations that are current`)
	case file.Translations != nil:
		return file.Translations, nil
	}
	return Lock{}, problems
}

// Write replaces the site's lock, whole or not at all.
func (l Lock) Write(site *os.Root) error {
	data, err := json.MarshalIndent(lockFile{format, l}, "", "  ")
	if err != nil {
		return err
	}
	staged := fmt.Sprintf("%s/.translations-%d.tmp", page.Dir, os.Getpid())
	return textfile.Replace(site, LockFile, staged, append(data, '\n'))
}
