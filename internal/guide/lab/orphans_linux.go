package lab

import (
	"os/exec"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of any descendant whose own
// parent exits, and reports whether it could.
func adoptOrphans() bool { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil }

// dieWithUs has the system kill a command, which has its own session, should
// this process be killed before it can clean up.
func dieWithUs(cmd *exec.Cmd) { cmd.SysProcAttr.Pdeathsig = unix.SIGKILL }
