package lineage

import (
	"fmt"

	"letopis/internal/diag"
)

// The limits of what is read. The length of a history is limited by gitrepo.MaxCommits.
const (
	// maxFileSize is the largest file that is read; anything larger is data.
	maxFileSize = 4 << 20
	// maxPages is how many pages one answer may have. Terraform's manual has 323.
	maxPages = 50_000
	// maxVersions is how many versions those pages may have had between them. All that was
	// ever in Terraform's manual comes to 13,000.
	maxVersions = 500_000
	// maxBlocks is how many blocks all the versions read may have. Each is remembered in about
	// 40 bytes, so this is what bounds memory. Terraform's manual comes to under a million.
	maxBlocks = 50_000_000
)

func tooMuch(limit int, what string) error {
	return diag.Failure(fmt.Sprintf("that is more than %d %s, which is too many to read at once", limit, what),
		"name fewer files or a smaller folder; a changelog or a generated file may have very many versions")
}
