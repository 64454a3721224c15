package archive

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"strings"

	"letopis/internal/history/source"
)

// This file names the files in which sources are stored.

const threadsDir = "threads"

func threadFile(r source.Thread) string {
	return strings.ToLower(fmt.Sprintf("%s/%s/%s/%d.json", threadsDir, r.Owner, r.Repo, r.Number))
}

// threadOfFile is the reverse of threadFile.
func threadOfFile(file string) (source.Thread, bool) {
	repo, number := path.Split(strings.TrimSuffix(strings.TrimPrefix(file, threadsDir+"/"), ".json"))
	ref, err := source.ParseThread(strings.TrimSuffix(repo, "/") + "#" + number)
	return ref.Thread, err == nil && threadFile(ref.Thread) == file
}

func lineageFile(h source.Home) string {
	repo := strings.ToLower(h.Repo)
	label := path.Base(strings.TrimSuffix(repo, ".git")) + " " + path.Base(h.Path)
	identity := []string{repo, h.Path, strings.Join(strings.Fields(h.Find), " ")}
	// A corrected history has a file of its own. In the old one, the revisions that the
	// correction drops would be kept as if a force-push had taken them.
	if h.Corrected() {
		identity = append(identity, h.Begins, h.Descends.String())
	}
	return "paragraphs/" + fileName(label, identity...)
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// The longest labels leave room under Windows' limit on the length of a path.
const (
	longestSourceLabel = 60
	longestManualLabel = 24
	longestPageLabel   = 48
)

// labelled makes a name from a label for people, cut to a length, and a hash that tells it from its neighbours.
func labelled(label string, longest int, identity ...string) string {
	label = notInName.ReplaceAllString(strings.ToLower(label), "-")
	label = strings.Trim(label[:min(len(label), longest)], "-")
	return strings.TrimPrefix(label+"-"+digest(identity...), "-")
}

// fileName names the file of a lineage or a work.
func fileName(label string, identity ...string) string {
	return labelled(label, longestSourceLabel, identity...) + ".json"
}

// digest hashes a list of strings to 64 bits, which tell a site's few
// thousand quotations apart and still fit on a line.
func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
