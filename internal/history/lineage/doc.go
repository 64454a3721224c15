// Package lineage follows paragraphs through the history of a git repository.
//
// [Trace] returns the revisions of one paragraph. A [History] does so for every paragraph
// of some files ([History.Blame]), for those that they once had as well ([History.Survey]),
// and says what changed between two commits ([History.Diff]). [History.Files] and
// [History.Moments] give what a stored manual needs besides. [History.Name] gives words by
// which a paragraph can be found again. The user's view is in docs/reference.md.
//
// # Terms
//
// A file is parsed into blocks, each of which is a paragraph of one of three kinds: prose,
// a heading or code. A paragraph's wording is its visible words and punctuation, without
// markup and with white space collapsed. A version is a file as one commit left it. A
// revision is a commit that creates a paragraph, removes it, or changes its wording or its path.
//
// A state is the list of a page's paragraphs at one commit, together with those that the page
// once had or will have. The tip is the commit at which a History ends.
//
// The package has four layers, and each uses only those before it. The names of the files
// begin with the words in brackets. The other files hold what the layers share: the exported
// types, the limits, the reading of the user's paths, and the describing of commits.
//
//  1. The store (store, outline, memo) reads and parses files.
//  2. The comparison (compare) says what one commit did to each paragraph.
//  3. The walk (walk) strings comparisons together into histories.
//  4. The questions (trace, search, blame, survey, files, state, diff) choose where to start walking.
//
// # Comparing two commits
//
// A comparison finds the predecessor of a paragraph in the older commit, or its
// successor in the newer one. It takes five steps.
//
//  1. Renames. Each file is paired with its counterpart: the file at the same path,
//     or the other half of a rename.
//  2. Alignment. Blocks that have the same wording in a file and its counterpart are
//     exact matches, and are settled. Only the unmatched paragraphs, of any file, go
//     on. So a paragraph that the commit keeps is not a candidate, and a copy of it
//     starts a new history.
//  3. Evidence. Pairs of an old and a new paragraph that share enough words are
//     measured; those from two files are found through an index. Similarity is the
//     Dice coefficient of their stems and bigrams, with a discount for those that are
//     common in the file. Containment is the share of the shorter one's bigrams that
//     the longer one has. Place says how well their neighbours and headings agree.
//     All three run from 0 to 1.
//  4. Scoring. The rules in compare_score.go say whether a pair is plausible. The
//     main one is that similarity must reach a threshold, which falls as the places
//     agree. The plausible pairs are the candidates, and are ranked by score.
//  5. Matching. The predecessor is the best candidate that has no better successor.
//     The parts of a split do not compete, so each of them descends from the whole,
//     and the best of them is its heir. A paragraph with no predecessor is born.
//
// # An example
//
// This commit takes away A and B, and brings in X, Y and Z:
//
//	retries.md
//	       Kettle talks to servers over an unreliable network.
//	  - A  A failed request is usually retried three times.
//	  + X  A failed request is never retried more than three times.
//	  + Y  A failed upload is retried only if you ask.
//	       Report anything surprising on the tracker.
//	  - B  Each attempt has its own deadline, which starts when the connection opens and cannot be extended later.
//	limits.md
//	  + Z  Each attempt has its own deadline.
//	       These limits protect the server.
//
// The lines without a letter are exact matches. Of the six pairs that are left,
// three have too few stems in common to be measured. The other three are plausible:
//
//	pair  place  threshold  similarity  containment  score  rule
//	A X    0.70       0.20        0.64         0.55   0.90  similarEnough
//	A Y    0.70       0.20        0.25         0.11   0.51  similarEnough
//	B Z    0.00       0.55        0.49         1.00   0.49  partOfWhole
//
// X and Y both stand where A stood, so their threshold is low, and both reach it.
// But X scores higher, so it is A's better successor. Y could still descend from A
// as the other part of a split, but it has no bigram of A that X lacks.
//
// Z is in another file and among other neighbours, so its threshold is high, and it
// is too much shorter than B to reach it. But all its bigrams are in B, which makes
// it a part of B. The result is:
//
//	X descends from A.
//	Y is born.
//	Z descends from B.
//
// # Walking history
//
// The walk goes back from a paragraph to the last commit that changed its file, asks
// the comparison for its predecessor, and repeats until the paragraph is born. At a
// merge it follows the parent that has the same wording, or else the most similar one.
// Two things that look like a birth are not: a paragraph that was deleted a few commits
// earlier and restored, and a page copied into the folder of a new version.
//
// A paragraph's id is a hash of where it was born. An heir keeps the id of its predecessor.
// Any other descendant keeps the history, and gets an id from where it parted.
//
// A paragraph that was found in the past is first followed forward, by its successors,
// to the end of history or to its removal. Its revisions then come from the walk back.
//
// # Why the answers agree
//
// Where a paragraph came from depends only on the repository, and never on the question. So
// the store, the comparisons and the walk each remember what they work out, and share it between
// goroutines: a version is parsed once, a commit is compared once, and the step back from a
// block is taken once. Blame is no more than a trace of every paragraph, with a page to each
// worker, and all of them together make one pass over the part of history that concerns them.
//
// A diff reads the state of its pages at each of two commits, and package moment pairs their
// paragraphs, mostly by id. [History.Moments] stores the same states for a manual.
// A search reads every version of the files, and traces each paragraph that holds the
// words, since only their histories tell whether two hits are one paragraph.
//
// # Speed and memory
//
// Versions share nearly all their text, so each distinct passage is parsed once, and each
// distinct wording is kept once, with its stems. A version is then a list of small blocks
// that point to wordings, and no file's content is kept. Memory grows with the number of those
// blocks and wordings, up to the limits in limits.go.
//
// A trace by path and line asks git only for the commits of its own file. Every other question
// first reads the whole log into memory, and after that asks git only for the files' contents.
package lineage
