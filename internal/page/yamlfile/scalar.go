package yamlfile

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"letopis/internal/diag"
)

// Scalar writes any text as a YAML value on one line, quoted only if need be.
func Scalar(s string) string {
	s = diag.OneLine(s)
	out, err := yaml.Marshal(s)
	if scalar := strings.TrimSuffix(string(out), "\n"); err == nil && !strings.Contains(scalar, "\n") {
		return scalar
	}
	return strconv.Quote(s)
}
