package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/signal"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	"letopis/internal/diag"
	"letopis/internal/guide/lab"
	"letopis/internal/site"
)

// LabOptions are the arguments of the lab command, and its terminal.
type LabOptions struct {
	// Lesson is a lesson's name or its folder.
	Lesson, Site string
	// Lang is empty for the language of the reader's locale.
	Lang string
	// Tool is "terraform", "tofu", or empty for whichever is installed.
	Tool                     string
	Verify, Verbose, Browser bool
	Idle                     time.Duration

	In            io.Reader
	Out, Progress io.Writer
}

// Lab runs a lesson's lab until the reader has finished, or verifies it.
// Unlike the other commands it talks as it goes, to the options' writers.
func Lab(ctx context.Context, options LabOptions) (problems diag.List, err error) {
	found, err := findLesson(options.Site, options.Lesson)
	if err != nil {
		return nil, err
	}
	planned, problems := found.plan("")
	if problems.Failed() {
		return problems, nil
	}
	entry, err := found.page(planned, options.Lang)
	if err != nil {
		return problems, err
	}

	// Neither a closed window nor a closed pipe may skip the cleaning up.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	setup := lab.Options{
		Name: found.name, Steps: entry.Lesson.StepNames(), Needs: entry.Lesson.Needs,
		Tool: options.Tool, Lang: entry.Lang, Environ: os.Environ(),
	}
	if setup.Folder, err = fs.Sub(found.site, entry.Lesson.Dir); err != nil {
		return problems, err
	}
	if options.Verbose {
		setup.Transcript = options.Progress
	}
	sandbox, err := lab.Open(setup)
	if err != nil {
		return problems, err
	}
	fmt.Fprintf(options.Progress, "Lesson:    %s (%s)\n", diag.Printable(entry.Title), found.origin)
	if tool := sandbox.Tool(); tool != "" {
		fmt.Fprintln(options.Progress, "Tool:     ", tool)
	}
	fmt.Fprintln(options.Progress, "Workspace:", sandbox.Workspace())
	if options.Verify {
		err = verifyLab(ctx, sandbox, options)
	} else {
		err = serveLab(ctx, sandbox, found, entry.Lang, options)
	}
	if closeErr := sandbox.Close(); closeErr != nil {
		return problems, errors.Join(err, closeErr)
	}
	if err == nil && !options.Verify {
		fmt.Fprintln(options.Progress, "\nThe lab has ended. Its processes and files are gone.")
	}
	if problem, ok := errors.AsType[diag.Problem](err); ok && problem.File != "" {
		problem.File = path.Join(found.shown, problem.File)
		return append(problems, problem), nil
	}
	return problems, err
}

func verifyLab(ctx context.Context, sandbox *lab.Lab, options LabOptions) error {
	sandbox.Adopt()
	err := sandbox.Verify(ctx, options.Out, options.Progress)
	if ctx.Err() != nil {
		return errors.New("interrupted before the lab was verified")
	}
	if err == nil {
		fmt.Fprintln(options.Out, "Verified: every check fails before its step's solution and passes after it.")
	}
	return err
}

func serveLab(ctx context.Context, sandbox *lab.Lab, found *foundLesson, lang string, options LabOptions) error {
	err := sandbox.Serve(ctx, lab.Classroom{
		Site: func(base string) (http.Handler, string, error) {
			// The same files were planned without an error a moment ago.
			planned, _ := found.plan(base)
			entry, err := found.page(planned, lang)
			if err != nil {
				return nil, "", err
			}
			return labPages(planned, entry), planned.Origin + entry.URL, nil
		},
		Opened: func(page, ticket string) {
			fmt.Fprintln(options.Out, "Page:     ", page)
			if options.Browser {
				lab.OpenBrowser(ticket)
			}
			sandbox.Adopt()
		},
		Idle: options.Idle, In: options.In, Out: options.Out, Progress: options.Progress,
	})
	if errors.Is(err, lab.ErrIdle) {
		fmt.Fprintf(options.Progress, "\nNobody has used the lab for %v.", options.Idle)
		return nil
	}
	return err
}

// labPages serves the lesson and what it loads. The site's other pages, such
// as its home, have nothing to show, and lead back to the lesson.
func labPages(planned *site.Site, lesson *site.Entry) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			if !slices.ContainsFunc(planned.Entries, func(e *site.Entry) bool { return e.URL == planned.URL(name) }) {
				http.Redirect(w, r, lesson.URL, http.StatusSeeOther)
				return
			}
			name += "index.html"
		}
		switch data, err := planned.ReadFile(name); {
		case errors.Is(err, fs.ErrNotExist):
			http.NotFound(w, r)
		case err != nil:
			http.Error(w, err.Error(), http.StatusInternalServerError)
		default:
			http.ServeContent(w, r, name, time.Time{}, strings.NewReader(string(data)))
		}
	})
}
