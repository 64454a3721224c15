package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"letopis/internal/diag"
	"letopis/internal/site/preview"
)

// ServeOptions are the flags of the serve command.
type ServeOptions struct {
	Site string
	// Port is on 127.0.0.1; zero takes any that is free.
	Port uint16
	// Report hears of each plan of the site, the first once it can be opened.
	Report func(preview.Update)
}

// Serve previews a site until ctx ends. It returns only what keeps it from
// serving; the site's own problems go to Report and to the browser.
func Serve(ctx context.Context, options ServeOptions) diag.List {
	return withSite(options.Site, func(fsys fs.FS) diag.List {
		var problems diag.List
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", options.Port))
		if err != nil {
			if call, ok := errors.AsType[*os.SyscallError](err); ok {
				err = call.Err
			}
			problems.Fail(diag.Pos{}, fmt.Sprintf("cannot serve on port %d: %v", options.Port, err),
				"if another preview is running, stop it; or choose a port with --port N, where 0 takes any free one")
			return problems
		}
		defer listener.Close()
		if err := servePreview(ctx, listener, fsys, options); err != nil {
			problems.Fail(diag.Pos{}, err.Error(), "")
		}
		return problems
	})
}

func servePreview(ctx context.Context, listener net.Listener, fsys fs.FS, options ServeOptions) error {
	// Watching starts first, so that a save during the first plan is not missed.
	watcher, err := preview.Watch(options.Site)
	if err != nil {
		return err
	}
	defer watcher.Close()
	handler := preview.New(newBuilder(), fsys, "http://"+listener.Addr().String(), options.Report)
	handler.Refresh()

	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer server.Close()
		return watcher.Run(ctx, handler)
	})
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	return group.Wait()
}
