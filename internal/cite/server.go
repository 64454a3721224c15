package cite

import (
	"cmp"
	"fmt"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// checkServers keeps a page from citing, or linking to, a namesake on another server.
// It runs once the page's sources are looked up.
func (c *checker) checkServers() {
	if len(c.result.Threads) == 0 && len(c.result.Paragraphs) == 0 {
		return
	}
	own, err := c.archive.Server()
	if err != nil {
		c.report(diag.Pos{File: c.page.Path}, err)
	}
	uses := Sources(c.page)
	// These servers are known to be GitHubs, because threads have come from them.
	githubs := []source.Server{source.DefaultServer, own}
	servers := map[source.Thread]source.Server{}
	for _, t := range c.result.Threads {
		servers[t.Ref] = c.serverOf(t, uses, own)
		if t.Fetched() {
			githubs = append(githubs, servers[t.Ref])
		} else {
			t.URL = t.Ref.On(servers[t.Ref]).URL()
		}
	}
	for _, citation := range c.result.Citations {
		if q := citation.Quote; q != nil && q.Thread != nil {
			q.Ref.Server = servers[q.Ref.Thread]
		} else if e := citation.Event; e != nil {
			e.Ref.Server = servers[e.Ref.Thread]
		}
	}
	for _, p := range c.result.Paragraphs {
		p.placeOn(own, githubs)
	}
}

// serverOf says where a thread is, and reports each address that says otherwise.
func (c *checker) serverOf(t *Thread, uses []Use, own source.Server) source.Server {
	var server source.Server
	if t.Fetched() {
		server = source.ServerOf(t.URL)
	}
	for _, use := range uses {
		if use.Source.Whole() != t.Ref.Ref() {
			continue
		}
		if server = cmp.Or(server, use.Source.Server); server.Differs(use.Source.Server) {
			c.problems.Fail(use.Pos,
				fmt.Sprintf("this address is on %s, but the site's %s is on %s",
					use.Source.Server.Name(), t.Ref, server.Name()),
				fmt.Sprintf("if that is the thread you mean, begin the address with %s;\n"+
					"if not, make it a plain link, since a site holds one thread of each name", server))
		}
	}
	return cmp.Or(server, own)
}

// placeOn gives a paragraph the links that its servers have. A home that is named as
// OWNER/NAME is on the site's own server, and only a GitHub has pull requests.
func (p *Paragraph) placeOn(own source.Server, githubs []source.Server) {
	if own != "" && !p.Fetched() {
		p.Homes = slices.Clone(p.Homes) // the page's own are shared
		for i, home := range p.Homes {
			p.Homes[i].Repo = cmp.Or(string(own.Repo(home.Repo)), home.Repo)
		}
	}
	for _, step := range p.Steps {
		for ; step != nil; step = step.Left {
			step.onGitHub = slices.Contains(githubs, step.repoURL.Server())
		}
	}
}
