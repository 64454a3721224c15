package main

import (
	"errors"
	"fmt"

	"letopis/internal/app"
)

type translatedCommand struct {
	siteFlag
	Files []string `arg:"" optional:"" name:"file" help:"The translations."`
	All   bool     `help:"Mark every translation on the site."`
	From  string   `help:"The language that they are translated from (default: as last marked, or else the site's first)." placeholder:"LANG"`
}

func (*translatedCommand) Help() string {
	return `Records in content/translations.lock what the original says now. When the original changes, "letopis check" names the sections, and the translation's readers are told.

Examples:

  letopis translated content/articles/drift.en.md
  letopis translated --from en content/articles/drift.ru.md
  letopis translated --all`
}

func (c *translatedCommand) Validate() error {
	if c.All == (len(c.Files) > 0) {
		return errors.New("name the translations' files, or give --all")
	}
	return nil
}

func (c *translatedCommand) Run(t terminal) error {
	done, problems := app.MarkTranslated(app.TranslatedOptions{Site: c.Site, Files: c.Files, All: c.All, From: c.From})
	if err := t.report(problems); err != nil {
		fmt.Fprintln(t.err, "Nothing was marked.")
		return err
	}
	for _, pair := range done.Marked {
		fmt.Fprintf(t.out, "%s is current with %s.\n", pair.Translation.Path, pair.Original.Path)
	}
	for _, name := range done.Forgotten {
		fmt.Fprintf(t.out, "Forgot the mark of %s, which is gone.\n", name)
	}
	if len(done.Marked) == 0 {
		fmt.Fprintln(t.out, "There are no translations to mark.")
	}
	return nil
}
