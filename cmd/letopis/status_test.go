package main

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func work(status *statusLine) {
	status.show("Fetching\n" + strings.Repeat("水", 50))
	status.show("Cloning")
	status.notice("Waiting")
	status.show("Tracing")
	status.clear()
}

func TestAPipeGetsOnlyNotices(t *testing.T) {
	var pipe strings.Builder
	work(newStatusLine(&pipe))
	if got := pipe.String(); got != "Waiting\n" {
		t.Errorf("got %q", got)
	}
}

func TestTheStatusStaysOnOneLineAndIsErased(t *testing.T) {
	screen, tty, err := pty.Open()
	if err != nil {
		t.Skip("this system has no pseudo-terminal:", err)
	}
	defer screen.Close()
	go func() {
		work(newStatusLine(tty))
		tty.Close()
	}()
	got, _ := io.ReadAll(screen) // the closed terminal ends the reading with an error
	line := func(text string) string { return "\r" + text + strings.Repeat(" ", narrowest-1-len(text)) }
	want := "\rFetching " + strings.Repeat("水", 15) + line("Cloning") + line("") + "\rWaiting\r\n" +
		line("Tracing") + line("") + "\r"
	if string(got) != want {
		t.Errorf(" got %q\nwant %q", got, want)
	}
}
