package fetch

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"sync"

	"letopis/internal/diag"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/source"
)

// Clones opens the repositories of one run, and clones or updates each remote
// one once. Its zero value is ready, and it is safe for concurrent use.
type Clones struct {
	// Dir holds the clones; if empty, letopis/clones in the user's cache does.
	Dir string
	// GitHub says which server has the repositories named as OWNER/NAME. If it is nil,
	// the environment does.
	GitHub *Settings
	// Progress, if set, is told of each slow step.
	Progress func(string)

	mirrors sync.Map // by URL, a func() (string, error) that runs once
}

// Open opens a repository named as OWNER/NAME, as a git URL, or as a folder
// relative to base. The caller closes it.
func (c *Clones) Open(ctx context.Context, base, name string) (*gitrepo.Repo, error) {
	where, err := c.Locate(base, name)
	if err != nil {
		return nil, err
	}
	open := gitrepo.Open
	if where.URL != "" {
		open = gitrepo.OpenMirror
		once := sync.OnceValues(func() (string, error) { return c.mirror(ctx, where.URL) })
		mirror, _ := c.mirrors.LoadOrStore(where.URL, once)
		if where.Dir, err = mirror.(func() (string, error))(); err != nil {
			return nil, err
		}
	}
	repo, err := open(ctx, where.Dir)
	if err != nil {
		return nil, err
	}
	repo.Progress = c.report
	return repo, nil
}

// Locate says where Open would look for a repository.
func (c *Clones) Locate(base, name string) (gitrepo.Location, error) {
	settings := cmp.Or(c.GitHub, new(Environment()))
	api, badSettings := settings.api()
	server := source.DefaultServer
	if badSettings == nil {
		server = cmp.Or(settings.server(api), server)
	}
	where, err := gitrepo.Locate(name, base, server)
	if where.Short {
		err = badSettings
	}
	return where, err
}

func (c *Clones) mirror(ctx context.Context, url string) (string, error) {
	dir := c.Dir
	if dir == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return "", diag.Failure("there is no folder to keep clones in: "+err.Error(),
				"set that variable to a folder that you can write to")
		}
		dir = filepath.Join(cache, "letopis", "clones")
	}
	return gitrepo.Mirror(ctx, dir, url, c.report)
}

func (c *Clones) report(step string) {
	if c.Progress != nil {
		c.Progress(step)
	}
}
