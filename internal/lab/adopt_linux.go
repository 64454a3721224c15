package lab

import "golang.org/x/sys/unix"

// adoptOrphans makes this process the parent of any descendant whose own
// parent exits, and reports whether it could.
func adoptOrphans() bool { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil }
