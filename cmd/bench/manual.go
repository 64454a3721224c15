//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A realManual is fetched through a stand-in for GitHub, which is a program that runs a command.
type realManual struct {
	name, standIn string
	arguments     []string
}

// manual builds each real manual beside Hugo's corpus, and then previews the corpus with both in it.
func (b *bench) manual(corpus string) error {
	withManuals := filepath.Join(b.dir, "with-manuals")
	if err := os.CopyFS(withManuals, os.DirFS(corpus)); err != nil {
		return err
	}
	for _, m := range []realManual{
		{"bips", b.WithBips, []string{"bitcoin/bips"}},
		{"terraform", b.WithUpstream, []string{"hashicorp/terraform", "website/docs"}},
	} {
		site, err := b.fetched(m)
		if err != nil {
			return err
		}
		title := fmt.Sprintf("Cold build of the %s manual, beside %d pages in Hugo", m.name, b.Pages)
		if err := b.compare(title, b.letopisBuild("letopis", site, "--drafts"), b.hugoBuild(corpus)); err != nil {
			return err
		}
		for _, folder := range []string{"content/manuals", "content/archive/manuals"} {
			if err := os.CopyFS(filepath.Join(withManuals, folder), os.DirFS(filepath.Join(site, folder))); err != nil {
				return err
			}
		}
	}
	title := fmt.Sprintf("Preview of %d pages, with both manuals on Letopis's side", b.Pages)
	return b.compareSaves(title, withManuals, corpus)
}

// fetched returns the folder of a site that has the manual, and makes it unless an earlier run has.
func (b *bench) fetched(m realManual) (string, error) {
	site := filepath.Join(b.dir, m.name)
	if b.Manuals != "" {
		site = filepath.Join(b.Manuals, m.name)
	}
	if _, err := os.Stat(filepath.Join(site, "content", "archive", "manuals")); !errors.Is(err, os.ErrNotExist) {
		return site, err
	}
	if err := run(b.letopis, "init", site); err != nil {
		return "", err
	}
	command := append([]string{b.letopis, "new", "manual", "--site", site}, m.arguments...)
	return site, run(m.standIn, command...)
}
