// Package lab runs a lesson for real on the reader's machine.
//
// A Lab is one temporary folder, an S3 emulator on loopback, and the processes
// started in that folder: the lesson's scripts and the reader's shell. Verify
// plays the lesson with nobody at the keyboard; Serve puts the lesson's page
// and a terminal in a browser and checks the steps as the reader works. Close
// leaves nothing behind.
//
// The lab hides the reader's cloud settings, so that a mistyped command cannot
// reach a real account. It is not a security boundary: everything in it runs as
// the reader.
package lab

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"letopis/internal/guide/lesson"
)

// Options describe a lab.
type Options struct {
	// Name is the lesson's, and names the folder that the reader works in.
	Name string
	// Folder is the lesson's folder.
	Folder fs.FS
	// Steps are the names of the steps, in order.
	Steps []string
	// Needs lists the programs that the lesson uses.
	Needs []string
	// Tool is "terraform", "tofu", or empty for whichever is installed.
	Tool string
	// Lang chooses among the languages that the scripts speak.
	Lang string
	// Environ is the reader's environment, of which the lab keeps little.
	Environ []string
	// Preparing hears each line that the preparation says to readers of Lang, and
	// Transcript each line of any script that is not marked with a language.
	// Either may be nil.
	Preparing, Transcript func(line string)
}

// A Lab is a lesson's sandbox. Close it when done.
type Lab struct {
	options  Options
	programs map[string]string
	root     string
	inUse    *flock.Flock
	env      []string
	s3       *emulator
	adopts   bool
}

// Open finds the programs, makes the workspace and starts the emulator. It
// runs nothing of the lesson's.
func Open(options Options) (*Lab, error) {
	if err := supported(); err != nil {
		return nil, err
	}
	programs, err := findPrograms(options.Needs, options.Tool)
	if err != nil {
		return nil, err
	}
	root, inUse, err := makeRoot()
	if err != nil {
		return nil, fmt.Errorf("cannot make the lab's folder: %w", err)
	}
	l := &Lab{options: options, programs: programs, root: root, inUse: inUse}
	if err := l.furnish(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot set the lab up: %w", err), l.Close())
	}
	return l, nil
}

func (l *Lab) furnish() (err error) {
	for _, dir := range []string{l.path("bin"), l.path("home"), l.path("tmp"), l.Workspace()} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
	}
	if err := copyFolder(l.Workspace(), l.options.Folder, lesson.FilesDir); err != nil {
		return err
	}
	if err := copyFolder(l.path(lesson.LabDir), l.options.Folder, lesson.LabDir); err != nil {
		return err
	}
	if l.s3, err = startEmulator(); err != nil {
		return err
	}
	l.env = l.environment()
	return l.writeLaunchers()
}

// copyFolder copies what the lesson's download would hold of one folder.
func copyFolder(to string, folder fs.FS, dir string) error {
	names, err := lesson.List(folder, dir)
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := fs.ReadFile(folder, dir+"/"+name)
		if err != nil {
			return err
		}
		// Files saved on Windows end their lines in CR LF, and bash would take the CR
		// for a part of the command.
		if dir == lesson.LabDir && filepath.Ext(name) == ".sh" {
			data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		}
		target := filepath.Join(to, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(target, data, lesson.Mode(data)); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) path(name string) string { return filepath.Join(l.root, filepath.FromSlash(name)) }

// Workspace is the folder that the reader works in.
func (l *Lab) Workspace() string { return l.path("work/" + l.options.Name) }

// Adopt makes Close stop even the processes that detach themselves from the
// lab, where the system allows that. From then on every child of this process
// counts as the lab's, so it is for a program that runs nothing else.
func (l *Lab) Adopt() { l.adopts = adoptOrphans() }

// Close stops what is still running and removes the lab's files.
func (l *Lab) Close() error {
	if l.adopts {
		stopFamily(os.Getpid())
	}
	if l.s3 != nil {
		l.s3.close()
	}
	return errors.Join(removeRoot(l.root), l.inUse.Close())
}
