// Letopis builds a static site that tells how documentation came to say what
// it says. Run "letopis --help" for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-colorable"

	"letopis/internal/diag"
)

// commands are in the order in which a writer meets them. Each has a file.
type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Init       initCommand       `cmd:"" help:"Start a site that builds at once, with a sample story."`
	New        newCommand        `cmd:"" help:"Draft a page in each of the site's languages."`
	Show       showCommand       `cmd:"" help:"Print a thread, a commit or a file as quotations to paste."`
	Serve      serveCommand      `cmd:"" help:"Preview the site, reloading the browser on each save."`
	Check      checkCommand      `cmd:"" help:"Report every problem of the site, writing nothing."`
	Translated translatedCommand `cmd:"" help:"Mark translations as current."`
	Build      buildCommand      `cmd:"" help:"Build the site into public/."`
	Theme      themeCommand      `cmd:"" help:"Copy files of the built-in theme into the site, to change them."`
	Fetch      fetchCommand      `cmd:"" help:"Fetch or refresh the sources and manuals that the content refers to."`
	Erase      eraseCommand      `cmd:"" help:"Remove a comment or a quoted text from the archive for good, when its author asks."`
	Trace      traceCommand      `cmd:"" help:"Follow one paragraph through a repository's history."`
	Blame      blameCommand      `cmd:"" help:"Show when each paragraph of a page was last reworded, and by whom."`
	Diff       diffCommand       `cmd:"" help:"Show what changed in wording between two releases, commits or days."`
	Scout      scoutCommand      `cmd:"" help:"Find the paragraphs that have a story to tell, and stale issues."`
	Lab        labCommand        `cmd:"" help:"Do a lesson for real, in a sandbox that checks each step."`
}

const description = `Letopis builds a static site that tells how documentation came to say what it says.

To begin:

  letopis init notes
  cd notes
  letopis new manual OWNER/NAME docs
  letopis serve`

func main() { os.Exit(run()) }

// interruptible is called only for a command that takes a context, and so can
// clean up after Ctrl+C. Any other is simply ended by it.
func interruptible() context.Context {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM) // lasts as long as the process
	return ctx
}

func run() int {
	switch {
	case len(os.Args) == 1:
		os.Args = append(os.Args, "--help")
	case os.Args[1] == "help" || os.Args[1] == "version":
		// People type these as commands, as in "letopis help build".
		os.Args = slices.Concat(os.Args[:1], os.Args[2:], []string{"--" + os.Args[1]})
	}
	command := kong.Parse(&commands{},
		kong.Name("letopis"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": ownBuild().String()},
		kong.BindToProvider(interruptible))
	// The old console of Windows shows colour only when it is asked to.
	defer colorable.EnableColorsStdout(nil)()
	t := terminal{out: os.Stdout, err: os.Stderr}
	if onSite, ok := command.Selected().Target.Addr().Interface().(siteCommand); ok {
		t = onSite.findSite(t)
	}
	err := command.Run(t)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "letopis:", diag.Printable(err.Error()))
	}
	return 1
}
