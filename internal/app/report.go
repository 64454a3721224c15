package app

import (
	"bufio"
	"fmt"
	"os"

	"letopis/internal/diag"
	"letopis/internal/refresh"
)

// CheckReportFile refuses a file that a fetch's report must not be written to: one
// among the site's sources, or one that holds anything but an earlier report.
func CheckReportFile(siteDir, file string) diag.List {
	const hint = "give --report a new file outside the site's content, templates and static"
	switch {
	case amongSources(realPath(siteDir), realPath(file)):
		return diag.List{diag.Failure(fmt.Sprintf("the report %q would mix with the site's own files", file), hint)}
	case holdsOtherText(file):
		return diag.List{diag.Failure(fmt.Sprintf("%q is not an earlier report, so it is left as it is", file), hint)}
	}
	return nil
}

// holdsOtherText is false for an empty file, such as the one that Actions make for a
// step's summary, and for a terminal or a pipe.
func holdsOtherText(file string) bool {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	text, err := os.Open(file)
	if err != nil {
		return true
	}
	defer text.Close()
	return !refresh.IsReport(bufio.NewReader(text))
}

// WriteReport writes a report as Markdown to a file that CheckReportFile has let pass.
func WriteReport(file string, report *refresh.Report) diag.List {
	if err := os.WriteFile(file, []byte(report.Markdown()), 0o666); err != nil {
		return diag.List{diag.Failure(fmt.Sprintf("cannot write the report: %v", err),
			"give --report a file in a folder that exists")}
	}
	return nil
}
