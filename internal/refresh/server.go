package refresh

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Two servers may each have a repository of one name. This file sees to it that a
// source never comes from another server than the one that the site means.

// A claim is one reason to expect a source on a server.
type claim struct {
	server source.Server
	// basis begins a sentence that the server's name ends.
	basis string
	// remedy is what to do if the claim itself is mistaken.
	remedy string
}

const movedRemedy = "if the server has moved, replace its address throughout " + archive.Dir

func storedOn(address string) claim {
	return claim{source.ServerOf(address), "the archive has it from",
		movedRemedy + "; to take the namesake instead, delete the source's file there"}
}

// Server is the one that this run asks.
func (r *Run) Server() source.Server { return cmp.Or(r.github.Server(), source.DefaultServer) }

// shortNames is the claim about a source that a page names without a server.
func (r *Run) shortNames() (claim, error) {
	server, err := r.store.Archive().Server()
	return claim{server, "this site's short names mean",
		"for a source on another server, write its whole address; " + movedRemedy}, err
}

// contradiction returns the first claim that the source is not on this server, as a problem.
func contradiction(claims []claim, server source.Server) error {
	for _, c := range claims {
		if !c.server.Differs(server) {
			continue
		}
		setting := fmt.Sprintf("set GITHUB_API_URL to that server's API, such as %s/api/v3", c.server)
		if c.server == source.DefaultServer {
			setting = "unset GITHUB_API_URL"
		}
		return diag.Failure(fmt.Sprintf("%s %s, but this run asks %s", c.basis, c.server.Name(), server.Name()),
			setting+"\nor, "+c.remedy)
	}
	return nil
}

// threadFromItsServer fetches a thread, and returns it merged with stored.
func (r *Run) threadFromItsServer(ctx context.Context, s *target, stored *archive.Thread) (*archive.Thread, error) {
	var claims []claim
	for _, server := range s.servers {
		claims = append(claims, claim{server, "its address is on",
			"if the address is mistaken, correct it; if that server is no GitHub, a quote of it needs by= and on="})
	}
	onlyShort := !slices.ContainsFunc(s.servers, func(server source.Server) bool { return server != "" })
	if stored != nil {
		claims = append(claims, storedOn(stored.URL))
	} else if onlyShort {
		short, err := r.shortNames()
		if err != nil {
			return nil, err
		}
		claims = append(claims, short)
	}

	// An Enterprise Server may go by several names, so its answer decides which it is.
	// That of github.com is known, and it need not learn the name of a private repository.
	asked := r.github.Server()
	mistake := contradiction(claims, asked)
	if mistake != nil && asked == source.DefaultServer {
		return nil, mistake
	}
	thread, err := r.github.Thread(ctx, s.Thread, stored, r.day)
	if err != nil {
		// What another server says of a namesake, such as that it is deleted, means nothing.
		return nil, cmp.Or(mistake, err)
	}
	server := source.ServerOf(thread.URL)
	if err := contradiction(claims, server); err != nil {
		return nil, err
	}
	if asked != "" && onlyShort {
		err = r.noteServer(server)
	}
	return thread, err
}

// paragraphFromItsServer traces a paragraph afresh.
func (r *Run) paragraphFromItsServer(ctx context.Context, s *target, stored *archive.Lineage) (*archive.Lineage, error) {
	var storedURL source.RepoURL
	if stored != nil {
		storedURL = stored.URL
	}
	server, err := r.serverOfRepo(s.Home.Repo, storedURL)
	if err != nil {
		return nil, err
	}
	fresh, err := r.clones.Paragraph(ctx, r.site, s.Home)
	if err != nil || server == "" {
		return fresh, err
	}
	return fresh, r.noteServer(server)
}

// serverOfRepo returns the server on which this run would find a repository that is named as
// OWNER/NAME, or "" for any other name. stored is the address that the archive has for it, if any.
func (r *Run) serverOfRepo(name string, stored source.RepoURL) (source.Server, error) {
	where, err := r.clones.Locate(r.site, name)
	if err != nil || !where.Short {
		return "", err
	}
	expected, err := r.shortNames()
	if stored != "" {
		expected = storedOn(string(stored))
		expected.remedy = fmt.Sprintf("to go on with that repository, write repo: %s; %s", stored, expected.remedy)
	}
	server := source.ServerOf(where.URL)
	return server, cmp.Or(err, contradiction([]claim{expected}, server))
}

// noteServer writes down where a short name was found, so that a build, which reads
// no environment, and a later fetch both know what the site's short names mean.
func (r *Run) noteServer(server source.Server) error {
	if noted, err := r.store.Archive().Server(); err != nil || noted != "" || server == source.DefaultServer {
		return err
	}
	return r.store.PutServer(server)
}
