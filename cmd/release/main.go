// Release makes the archives of a release: for each platform, the letopis
// binary with its manual and licences. Run it from the repository's root.
package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

const program = "./cmd/letopis"

type release struct {
	Version   string   `arg:"" help:"The version, such as v1.0.0."`
	Out       string   `default:"dist" placeholder:"DIR" help:"Where to put the archives."`
	Platforms []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64" help:"What to build for."`
}

func main() {
	command := kong.Parse(&release{}, kong.Description("Make the archives of a release."))
	command.FatalIfErrorf(command.Run())
}

func (r *release) Run() error {
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range r.Platforms {
		name, data, err := r.archive(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(r.Out, name), data, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(r.Out, name))
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

func (r *release) archive(platform string) (name string, data []byte, err error) {
	system, arch, _ := strings.Cut(platform, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	binary, err := r.compile(env)
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(env)
	if err != nil {
		return "", nil, err
	}
	members, err := manual()
	if err != nil {
		return "", nil, err
	}
	members = append(members, member{"THIRD-PARTY-LICENSES.txt", 0o644, notices})

	folder := fmt.Sprintf("letopis_%s_%s_%s", r.Version, system, arch)
	if system == "windows" {
		data, err = zipped(folder, append(members, member{"letopis.exe", 0o755, binary}))
		return folder + ".zip", data, err
	}
	data, err = tarred(folder, append(members, member{"letopis", 0o755, binary}))
	return folder + ".tar.gz", data, err
}

func (r *release) compile(env []string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "letopis-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "letopis")
	linking := "-ldflags=-s -w -X main.release=" + r.Version
	// A release names its commit even where GOFLAGS has switched that off.
	if _, err := goTool(env, "build", "-trimpath", "-buildvcs=true", linking, "-o", binary, program); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func manual() ([]member, error) {
	var members []member
	for _, top := range []string{"LICENSE", "README.md", "README.ru.md", "docs"} {
		if err := fs.WalkDir(os.DirFS("."), top, func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			data, err := os.ReadFile(name)
			members = append(members, member{name, 0o644, data})
			return err
		}); err != nil {
			return nil, err
		}
	}
	return members, nil
}

func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
