package textfile

import (
	"cmp"
	"os"
	"path"
)

// Replace gives the named file in root new contents, whole or not at all, even if
// the power is cut. It writes them to the file staged first, a name that no other
// process may be using.
func Replace(root *os.Root, name, staged string, data []byte) (err error) {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = root.Remove(staged) // it may never have been made
		}
	}()
	file, err := root.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	// Without Sync, a power cut could leave the new name on an empty file.
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return root.Rename(staged, name)
}
