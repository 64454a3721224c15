package app

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/signal"
	"path"
	"syscall"
	"time"

	"letopis"
	"letopis/internal/diag"
	"letopis/internal/guide/lab"
	"letopis/internal/guide/lesson"
	"letopis/internal/site/labsite"
)

// LabOptions are the arguments of the lab command, and its terminal.
type LabOptions struct {
	// Lesson is a lesson's name or its folder.
	Lesson, Site string
	// Lang is empty for the language of the reader's locale.
	Lang string
	// Tool is "terraform", "tofu", or empty for whichever is installed.
	Tool            string
	Verify, Browser bool
	Idle            time.Duration

	// In and Out are joined to the reader's shell where there is no ttyd to put
	// it in the page. Nothing else is written to Out.
	In     io.Reader
	Out    io.Writer
	Events LabEvents
}

// LabEvents are told what a lab does, as it does it.
type LabEvents struct {
	// Opened comes first, once the workspace exists. The tool may be empty.
	Opened func(title, origin, tool, workspace string)
	// Preparing and Transcript are as in lab.Options. Only they may be nil.
	Preparing, Transcript func(line string)

	// Under Verify, Passed comes for each step and Verified after the last.
	Passed   func(lab.Passed)
	Verified func()

	// Otherwise, Serving gives the page's address, and Ready is as in
	// lab.Classroom. Idled comes if the reader has left, and Ended once nothing
	// of the lab remains.
	Serving      func(page string)
	Ready        func(shellInPage bool)
	Idled, Ended func()
}

// Lab runs a lesson's lab until the reader has finished, or verifies it.
func Lab(ctx context.Context, options LabOptions) (problems diag.List, err error) {
	found, err := lesson.Find(options.Lesson, options.Site, letopis.Labs)
	if err != nil {
		return nil, err
	}
	planned, problems := labsite.Plan(newBuilder(), found, "")
	if problems.Failed() {
		return problems, nil
	}
	entry, err := planned.Page(options.Lang)
	if err != nil {
		return problems, err
	}

	// By default, a closed terminal or a closed pipe would kill the program before
	// it had stopped the lab's processes and removed its files.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	setup := lab.Options{
		Name: found.Name, Steps: entry.Lesson.StepNames(), Needs: entry.Lesson.Needs,
		Tool: options.Tool, Lang: entry.Lang, Environ: os.Environ(),
		Preparing: options.Events.Preparing, Transcript: options.Events.Transcript,
	}
	if setup.Folder, err = fs.Sub(found.Site, entry.Lesson.Dir); err != nil {
		return problems, err
	}
	sandbox, err := lab.Open(setup)
	if err != nil {
		return problems, err
	}
	options.Events.Opened(entry.Title, found.Origin, sandbox.Tool(), sandbox.Workspace())
	if options.Verify {
		err = verifyLab(ctx, sandbox, options)
	} else {
		err = serveLab(ctx, sandbox, found, entry.Lang, options)
	}
	if closeErr := sandbox.Close(); closeErr != nil {
		return problems, errors.Join(err, closeErr)
	}
	if err == nil && !options.Verify {
		options.Events.Ended()
	}
	if problem, ok := errors.AsType[diag.Problem](err); ok && problem.File != "" {
		problem.File = path.Join(found.Shown, problem.File)
		return append(problems, problem), nil
	}
	return problems, err
}

func verifyLab(ctx context.Context, sandbox *lab.Lab, options LabOptions) error {
	sandbox.Adopt()
	err := sandbox.Verify(ctx, options.Events.Passed)
	if ctx.Err() != nil {
		return errors.New("interrupted before the lab was verified")
	}
	if err == nil {
		options.Events.Verified()
	}
	return err
}

func serveLab(ctx context.Context, sandbox *lab.Lab, found *lesson.Found, lang string, options LabOptions) error {
	err := sandbox.Serve(ctx, lab.Classroom{
		Site: func(base string) (http.Handler, string, error) {
			// The same files were planned without an error a moment ago.
			planned, _ := labsite.Plan(newBuilder(), found, base)
			entry, err := planned.Page(lang)
			if err != nil {
				return nil, "", err
			}
			return planned.Handler(entry), planned.Address(entry), nil
		},
		Opened: func(page, ticket string) {
			options.Events.Serving(page)
			if options.Browser {
				lab.OpenBrowser(ticket)
			}
			sandbox.Adopt()
		},
		Idle: options.Idle, In: options.In, Out: options.Out, Ready: options.Events.Ready,
	})
	if errors.Is(err, lab.ErrIdle) {
		options.Events.Idled()
		return nil
	}
	return err
}
