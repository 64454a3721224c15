package app

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"strings"

	"letopis/fetch"
	"letopis/internal/history/gitrepo"
)

// RepoOptions name the repository of a command that needs no site.
type RepoOptions struct {
	// Repo is a folder, a git URL or OWNER/NAME.
	Repo string
	// Progress, if set, is told of each slow step.
	Progress func(string)
}

func (o RepoOptions) open(ctx context.Context) (*gitrepo.Repo, error) {
	clones := fetch.Clones{Progress: o.Progress}
	return clones.Open(ctx, ".", o.Repo)
}

// fromRoot reads a path as git does: from the folder that was named, unless it starts with a slash.
// The full path of a file in the clone, as an editor or a shell gives it, means that file.
func fromRoot(repo *gitrepo.Repo, name string) string {
	if _, err := os.Stat(name); err == nil && filepath.IsAbs(name) {
		root := filepath.Join(realPath(repo.Dir()), strings.Repeat("../", strings.Count(repo.Prefix(), "/")))
		if rel, err := filepath.Rel(root, realPath(name)); err == nil && filepath.IsLocal(rel) {
			return "/" + filepath.ToSlash(rel)
		}
	}
	if name = filepath.ToSlash(name); name == "" || path.IsAbs(name) {
		return name
	}
	return repo.Prefix() + name
}
