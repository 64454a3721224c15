//go:build !unix

package lab

import (
	"os"
	"os/exec"

	"letopis/internal/diag"
)

// supported makes Open fail, so nothing else in this file is ever reached.
func supported() error {
	return diag.Failure("the lab needs bash and Unix terminals, which on Windows means WSL",
		"run \"wsl --install\", put the Linux builds of letopis and the lesson's tools there, "+
			"and start the lab in WSL;\nthe address it prints opens in your Windows browser")
}

var resized os.Signal

func ownSession(*exec.Cmd) {}

func stopFamily(int) {}

func isOurs(os.FileInfo) bool { return false }
