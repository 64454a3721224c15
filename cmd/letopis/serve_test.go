package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeNamesABusyPort(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	command := serveCommand{siteFlag{Site: t.TempDir()}, uint16(taken.Addr().(*net.TCPAddr).Port)}
	if err := os.Mkdir(filepath.Join(command.Site, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = command.Run(t.Context(), terminal{out: &out, err: &out})
	if got := out.String(); err == nil || !strings.HasPrefix(got, "cannot serve on port ") || !strings.Contains(got, "--port") {
		t.Errorf("got %v: %s", err, got)
	}
}
