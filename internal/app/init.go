package app

import (
	"fmt"
	"os"

	"letopis/internal/diag"
	"letopis/internal/scaffold"
	"letopis/internal/text/textfile"
)

// Started says what Init did, by paths within the site.
type Started struct {
	Created []string
	// Kept are the files that were there already, in place of the starter's.
	Kept []string
}

// Init adds to a folder, which it makes if need be, whatever it lacks of the
// starter site.
func Init(dir string) (Started, diag.List) {
	var problems diag.List
	err := os.MkdirAll(dir, 0o777)
	var root *os.Root
	if err == nil {
		root, err = os.OpenRoot(dir)
	}
	if err != nil {
		problems.Fail(diag.Pos{}, fmt.Sprintf("cannot start a site in %q: %s", dir, textfile.Cause(err)),
			"name a folder that you may write to")
		return Started{}, problems
	}
	defer root.Close()
	files, kept, err := scaffold.Starter(root.FS())
	if err == nil {
		err = scaffold.Create(root, files)
	}
	if err != nil {
		return Started{}, diag.List{diag.From(err)}
	}
	return Started{pathsOf(files), kept}, nil
}

func pathsOf(files []scaffold.File) []string {
	var paths []string
	for _, f := range files {
		paths = append(paths, f.Path)
	}
	return paths
}
