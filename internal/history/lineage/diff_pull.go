package lineage

// PullRange returns the last commit of a pull request, and the commit of the history that its
// changes start from. Head is empty if the repository has no ref for the request. Base is empty
// if history does not tell it, as after a fast-forward.
func (h *History) PullRange(number int) (base, head string, err error) {
	heads, err := h.repo.PullHeads([]int{number})
	if head = heads[number]; err != nil || head == "" {
		return "", "", err
	}
	if err := h.Include(head); err != nil {
		return "", "", err
	}
	if base = h.log.MergeBase(h.tip, head); base != head {
		return base, head, nil
	}
	landings, err := h.repo.Landings(h.tip, []string{head})
	if merge := landings[head].By; err == nil && merge.ID != head && len(merge.Parents) > 0 {
		return h.log.MergeBase(merge.Parents[0], head), head, nil
	}
	return "", head, err
}
