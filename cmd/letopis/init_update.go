package main

import (
	"fmt"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/scaffold"
)

func (c *initCommand) update(t terminal) error {
	site := siteFlag{Site: c.Dir}
	t = site.findSite(t)
	update, problems := app.UpdateStarter(site.Site, ownBuild().commit)
	if err := t.report(problems); err != nil {
		return err
	}
	if len(update.Replaced)+len(update.Added)+len(update.Removed) == 0 {
		fmt.Fprintln(t.out, "Nothing to update.")
	}
	listFiles(t, "updated", scaffold.Paths(update.Replaced))
	listFiles(t, "created", scaffold.Paths(update.Added))
	listFiles(t, "removed", update.Removed)
	s := styleFor(t.out)
	for _, kept := range update.Kept {
		fmt.Fprintf(t.out, "\n%s is left as it is, because you changed it. Here is how the new one differs:\n",
			s.paint(bold, t.place(diag.Pos{File: kept.Path}).File))
		for line := range strings.Lines(kept.Diff) {
			with := map[byte]ink{'-': red, '+': green, '@': faint}[line[0]]
			fmt.Fprintln(t.out, "  "+s.paint(with, strings.TrimSuffix(line, "\n")))
		}
	}
	fmt.Fprintf(t.out, "\nNext, run %s and %s, and commit the changes, %s included.\n",
		site.command("fetch"), site.command("build"), scaffold.LockName)
	return nil
}

// noteCommit ties the site's workflows to this program. A failure does not undo the command's work, so it only warns.
func (f siteFlag) noteCommit(t terminal) {
	commit := ownBuild().commit
	changed, err := app.NoteCommit(f.Site, commit)
	if err != nil {
		problem := diag.From(err)
		problem.Severity = diag.Warning
		_ = t.report(diag.List{problem}) // a warning is no error
	}
	if changed {
		fmt.Fprintf(t.err, "%s now names this Letopis (%.10s). Commit it, and the workflows will use the same one.\n",
			scaffold.LockName, commit)
	}
}
