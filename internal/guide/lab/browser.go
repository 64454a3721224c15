package lab

import (
	"os"
	"os/exec"
	"runtime"
)

// OpenBrowser shows an address in the reader's browser, if it can find one. The
// browser is detached, since it is the reader's and must outlive the lab; so
// call this before Adopt.
//
// github.com/pkg/browser cannot do this: it ignores BROWSER, and starts the browser
// in the lab's process group, where the Ctrl+C that ends the lab would close it.
func OpenBrowser(address string) {
	openers := []string{os.Getenv("BROWSER"), "wslview"}
	switch {
	case runtime.GOOS == "darwin":
		openers = append(openers, "open")
	// With no display, xdg-open would start a text browser with no terminal.
	case os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != "":
		openers = append(openers, "xdg-open")
	}
	if _, opener := lookUp(openers...); opener != "" {
		cmd := exec.Command("/bin/sh", "-c", `"$0" "$1" &`, opener, address)
		ownSession(cmd)
		// The address is printed as well, so a failure costs one click.
		_ = cmd.Run()
	}
}
