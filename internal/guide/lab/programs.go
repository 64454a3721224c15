package lab

import (
	"cmp"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// The programs that the lab knows. A lesson that needs either of the first two
// runs with either.
const (
	terraform = "terraform"
	tofu      = "tofu"
	aws       = "aws"
	bash      = "bash"
	ttyd      = "ttyd"
)

var installHints = map[string]string{
	terraform: "brew install hashicorp/tap/terraform, or conda install -c conda-forge terraform",
	tofu:      "brew install opentofu, or conda install -c conda-forge opentofu",
	aws:       "brew install awscli, apt install awscli, or conda install -c conda-forge awscli",
	ttyd:      "brew install ttyd, apt install ttyd, or conda install -c conda-forge ttyd",
}

// findPrograms returns the path of each program by the name that the lab calls
// it, or one error that names all that are missing.
func findPrograms(needs []string, tool string) (map[string]string, error) {
	found := map[string]string{}
	var missing, hints []string
	for _, need := range append([]string{bash}, needs...) {
		candidates := []string{need}
		if need == terraform || need == tofu {
			candidates = []string{terraform, tofu}
			if need == tofu {
				slices.Reverse(candidates)
			}
			if tool != "" {
				candidates = []string{tool}
			}
		}
		if name, path := lookUp(candidates...); path != "" {
			found[need], found[name] = path, path
			continue
		}
		missing = append(missing, strings.Join(candidates, " or "))
		for _, name := range candidates {
			hints = append(hints, name+": "+cmp.Or(installHints[name], "install it with your system's package manager"))
		}
	}
	if len(missing) > 0 {
		return nil, diag.Failure("the lab needs what is not on PATH: "+strings.Join(missing, "; "),
			strings.Join(hints, "\n"))
	}
	return found, nil
}

// lookUp finds the first of the programs that is installed.
func lookUp(names ...string) (name, path string) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil && filepath.IsAbs(path) {
			return name, path
		}
	}
	return "", ""
}

// Tool is the path of the Terraform or OpenTofu in use, or empty.
func (l *Lab) Tool() string { return cmp.Or(l.programs[terraform], l.programs[tofu]) }

// TtydHint says how to install ttyd, which puts the terminal in the page.
func TtydHint() string { return installHints[ttyd] }
