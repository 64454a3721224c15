package fetch

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/google/go-github/v60/github"

	"letopis/internal/history/archive"
	"letopis/internal/text/redact"
)

// personLogin leaves out bots ("name[bot]"), and whatever could not be a path.
var personLogin = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,99}$`)

// AddNames brings the display names of the given people up to date in a thread
// that Thread returned. An account that is gone keeps the name it had.
func (g *GitHub) AddNames(ctx context.Context, thread *archive.Thread, logins []string) error {
	for _, login := range logins {
		if !personLogin.MatchString(login) {
			continue
		}
		name, err := g.name(ctx, strings.ToLower(login))
		switch {
		case errors.Is(err, errNotFound):
		case err != nil:
			return g.explain(ctx, err)
		case name == "":
			delete(thread.Names, login)
		case thread.Names == nil:
			thread.Names = map[string]string{login: name}
		default:
			thread.Names[login] = name
		}
	}
	return nil
}

func (g *GitHub) name(ctx context.Context, login string) (string, error) {
	if name, ok := g.names[login]; ok {
		return name, nil
	}
	g.settings.Progress("the name of " + login)
	v := &visit{GitHub: g, cache: openCache(g.settings.CacheDir, personCacheFile(login), nil)}
	defer v.cache.save()
	name, _, err := get(ctx, v, "users/"+login, func(user github.User) (string, error) {
		if user.GetLogin() == "" {
			return "", errors.New("a person has no login")
		}
		return strings.TrimSpace(redact.Comment(user.GetName())), nil
	})
	if err == nil {
		g.names[login] = name
	}
	return name, err
}
