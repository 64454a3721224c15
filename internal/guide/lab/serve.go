package lab

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// ErrIdle ends a lab that its reader has left.
var ErrIdle = errors.New("the lab was idle")

// errShellExited ends a lab whose shell was in the reader's own terminal.
var errShellExited = errors.New("the shell exited")

// A Classroom is what Serve needs from its caller.
type Classroom struct {
	// Site returns the handler of the lesson's site, given its address, and the
	// lesson's address. The handler sees paths without the address's own.
	Site func(base string) (site http.Handler, page string, err error)
	// Opened is told where the page is, and an address that leads there once,
	// which is safe to put on a browser's command line.
	Opened func(page, ticket string)
	// Idle is how long the lab waits for its reader before it ends.
	Idle time.Duration
	// In and Out are the reader's terminal, where the shell opens if there is no ttyd.
	In  io.Reader
	Out io.Writer
	// Ready is told when the reader may begin, and whether the shell is in the page.
	Ready func(shellInPage bool)
}

// A server holds what a Lab needs only while Serve runs.
type server struct {
	lab *Lab
	// host is the only Host header that the server accepts. token is the secret
	// with which every path begins. It is not kept in a cookie, since a browser
	// would send that to every other port of the host too.
	host, token string
	// ticket is a path that leads to the page once. It is nil after that.
	ticket   atomic.Pointer[string]
	page     string
	board    board
	asked    chan struct{}
	activity chan struct{}
}

// Serve shows the lesson, prepares the lab and checks the reader's steps. It
// returns nil when ctx ends or the reader leaves the shell in their own
// terminal, and ErrIdle when they have done nothing for too long.
func (l *Lab) Serve(ctx context.Context, room Classroom) error {
	listener, err := listen()
	if err != nil {
		return fmt.Errorf("cannot listen on %s: %w", loopback, err)
	}
	defer listener.Close()
	_, ttydPath := lookUp(ttyd)
	s := &server{
		lab: l, host: listener.Addr().String(), token: rand.Text(),
		board: board{status: Status{Terminal: ttydPath != "", Steps: map[string]StepStatus{}}},
		asked: make(chan struct{}, 1), activity: make(chan struct{}, 1),
	}
	site, page, err := room.Site("http://" + s.host + "/" + s.token + "/")
	if err != nil {
		return err
	}
	ticket := rand.Text()
	s.page = page
	s.ticket.Store(&ticket)
	web := &http.Server{Handler: s.routes(site), ReadHeaderTimeout: headerTimeout}
	go func() { _ = web.Serve(listener) }()
	defer web.Close()
	room.Opened(page, "http://"+s.host+"/"+ticket+"/")

	err = l.prepare(ctx, func(line Line) {
		l.announce(line)
		s.board.change(func(status *Status) { status.Preparation = append(status.Preparation, line) })
	})
	if err == nil {
		err = s.teach(ctx, room, ttydPath)
	}
	if ctx.Err() != nil || errors.Is(err, errShellExited) {
		return nil
	}
	return err
}

// teach runs the shell, the checks and the idle timer until one has a reason to stop.
func (s *server) teach(ctx context.Context, room Classroom, ttydPath string) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	running.Go(func() { s.watch(ctx) })
	running.Go(func() { stop(s.awaitIdle(ctx, room.Idle)) })
	ready := func() {
		s.board.change(func(status *Status) { status.Ready = true })
		room.Ready(ttydPath != "")
	}
	if ttydPath != "" {
		stop(s.runTtyd(ctx, ttydPath, ready))
	} else {
		ready()
		stop(s.runShellHere(ctx, room.In, room.Out))
	}
	running.Wait()
	return context.Cause(ctx)
}

// touch notes that the reader is there. An open page alone does not count.
func (s *server) touch() { nudge(s.activity) }

// nudge wakes whoever waits on c, unless that is already pending.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *server) awaitIdle(ctx context.Context, limit time.Duration) error {
	for {
		select {
		case <-s.activity:
		case <-time.After(limit):
			return ErrIdle
		case <-ctx.Done():
			return nil
		}
	}
}
