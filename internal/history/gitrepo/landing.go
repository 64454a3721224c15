package gitrepo

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"letopis/internal/history/source"
)

// A Landing is a commit, with how and when it reached the readers.
type Landing struct {
	Commit
	// By is the commit that landed it: the first on the default branch's first-parent line
	// that contains it. That is a merge, or else the commit itself.
	By Commit
	// Release is the oldest release tag that contains the commit, or "".
	Release string
}

// catchUp is a merge of the default branch into another. The group is the address that it was pulled from.
var catchUp = regexp.MustCompile(`^Merge (?:branch '(?:main|master|trunk)' (?:of (\S+)|into )|` +
	`remote-tracking branch '(?:origin|upstream)/(?:main|master|trunk)')`)

// catchesUp reports whether a merge brought this repository's default branch into another
// branch. If that branch is then pushed as the default, months of history lie on the
// merge's second parent, although readers had them all along.
func (r *Repo) catchesUp(merge Commit) bool {
	m := catchUp.FindStringSubmatch(merge.Subject)
	if m == nil {
		return false
	}
	pulledFrom, home := m[1], string(r.WebURL())
	return pulledFrom == "" || home != "" && strings.EqualFold(string(source.RemoteRepo(pulledFrom)), home)
}

// maxMerges is how many of a commit's merges are looked at. Branches within
// branches seldom go three deep, but a history of mutual merges can go any depth.
const maxMerges = 8

// Landings describes commits, given by their full hashes, with the same few runs of
// git however many they are. One that the default branch lacks, such as a backport to
// a release, lands on the first-parent line of tip.
func (r *Repo) Landings(tip string, ids []string) (map[string]Landing, error) {
	git, err := r.withMailmap()
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	var (
		commits map[string]Commit
		tags    []tag
		heads   []string
		group   errgroup.Group
	)
	group.Go(func() (err error) { commits, err = git.commits(ids); return err })
	group.Go(func() (err error) { tags, err = r.releaseTags(); return err })
	group.Go(func() (err error) { heads, err = r.defaultHeads(); return err })
	if err := group.Wait(); err != nil {
		return nil, err
	}
	heads = append(heads, tip)
	ends := slices.Clone(heads)
	for _, t := range tags {
		ends = append(ends, t.commit)
	}
	parents, err := r.graphAbove(commits, ends)
	if err != nil {
		return nil, err
	}
	carriers, releases := carriersOf(parents, heads), firstReleases(parents, tags)
	wanted := map[string]bool{}
	for id := range commits {
		for _, merge := range carriers[id] {
			wanted[merge] = true
		}
	}
	merges, err := git.commits(slices.Collect(maps.Keys(wanted)))
	landings := make(map[string]Landing, len(commits))
	for id, c := range commits {
		landing := Landing{Commit: c, By: c, Release: releases[id]}
		for i, merge := range carriers[id] {
			if !r.catchesUp(merges[merge]) || i == maxMerges-1 {
				landing.By = merges[merge]
				break
			}
		}
		landings[id] = landing
	}
	return landings, err
}

// defaultHeads returns the ends of the default branch: the remote's, where a working
// clone knows it, and then HEAD, which may be ahead of it or on a branch of its own.
func (r *Repo) defaultHeads() ([]string, error) {
	out, err := r.git.run(nil, "rev-list", "--no-walk=unsorted", "--ignore-missing",
		"refs/remotes/origin/HEAD", "HEAD", "--")
	return strings.Fields(out), err
}

// graphAbove returns the part of the history of ends that lies above some commits, as a map from each
// commit to its parents. To save time it stops at the oldest of them. If a wrong date makes that cut
// off one of the others, it reads the whole history instead.
func (r *Repo) graphAbove(commits map[string]Commit, ends []string) (map[string][]string, error) {
	oldest := slices.MinFunc(slices.Collect(maps.Values(commits)), func(a, b Commit) int {
		return a.Committed.Compare(b.Committed)
	})
	revisions := slices.Clone(ends)
	for _, parent := range oldest.Parents {
		revisions = append(revisions, "^"+parent)
	}
	parents, err := r.graph(revisions)
	for id := range commits {
		if _, ok := parents[id]; !ok && err == nil {
			return r.graph(ends)
		}
	}
	return parents, err
}

// carriersOf maps each commit of a graph to the merges that brought it to the
// first-parent line of the first of heads that contains it, outermost first.
//
// It goes along a first-parent line from the oldest commit. At a merge, the commits behind the other
// parents that have not been seen yet came in with that merge. Each such branch is then read the same way.
func carriersOf(parents map[string][]string, heads []string) map[string][]string {
	carriers := make(map[string][]string, len(parents))
	var climb func(end string, merges []string)
	climb = func(end string, merges []string) {
		var line []string
		for at := []string{end}; len(at) > 0; at = parents[at[0]] {
			if _, seen := carriers[at[0]]; seen {
				break
			}
			line, carriers[at[0]] = append(line, at[0]), merges
		}
		for _, commit := range slices.Backward(line) {
			for i := 1; i < len(parents[commit]); i++ {
				inner := append(slices.Clip(merges), commit)
				climb(parents[commit][i], inner[:min(len(inner), maxMerges)])
			}
		}
	}
	for _, head := range heads {
		climb(head, nil)
	}
	return carriers
}
