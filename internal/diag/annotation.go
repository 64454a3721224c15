package diag

import (
	"fmt"
	"path"
	"strings"
)

var (
	annotationText  = strings.NewReplacer("%", "%25", "\n", "%0A")
	annotationValue = strings.NewReplacer("%", "%25", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotation gives the problem as a workflow command of GitHub Actions, for a
// site in the given folder of the repository. It is one line, so no text that
// it quotes can be taken for another command.
func (p Problem) Annotation(siteDir string) string {
	place := ""
	if p.File != "" {
		place = " file=" + annotationValue.Replace(Printable(path.Join(siteDir, p.File)))
	}
	if p.File != "" && p.Line > 0 {
		if place += fmt.Sprint(",line=", p.Line); p.Column > 0 {
			place += fmt.Sprint(",col=", p.Column)
		}
	}
	// The log shows the text alone, so the text names the place too.
	return fmt.Sprintf("::%s%s::%s", p.Severity, place, annotationText.Replace(p.Error()))
}
