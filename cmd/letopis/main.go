// Letopis builds a static site that tells how documentation came to say what
// it says. Run "letopis --help" for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"letopis/internal/diag"
)

// commands holds a kong.DynamicCommand from each command's file.
var commands []kong.Option

// siteFlag is embedded by every command that works on a site.
type siteFlag struct {
	Site string `help:"The site's folder." default:"." placeholder:"DIR"`
}

// A terminal is where a command prints: results to out, all else to err.
type terminal struct{ out, err io.Writer }

// errReported ends a command whose problems are already printed.
var errReported = errors.New("problems were reported")

// report prints the problems, and returns errReported if one is an error.
func (t terminal) report(problems diag.List) error {
	for _, p := range problems.Sorted() {
		fmt.Fprintln(t.err, p.Error())
	}
	if problems.Failed() {
		return errReported
	}
	return nil
}

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	command := kong.Parse(&struct {
		Version kong.VersionFlag `help:"Show the version."`
	}{}, append(commands,
		kong.Vars{"version": version()},
		kong.Name("letopis"),
		kong.Description("A static site generator for the history of documentation."),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(terminal{os.Stdout, os.Stderr}))...)
	err := command.Run()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "letopis:", diag.Printable(err.Error()))
	}
	return 1
}
