// Package mention says which threads speak of which paragraph.
//
// [NewIndex] indexes every wording of a manual once. [Index.Find] then streams a repository's
// threads past it, and [Index.In] reads a single thread. A wrong link is worse than a missed one,
// so whatever stays in doubt is left out. A mention is found by likeness, and never earns a tick.
// What is found has the types of package discussion.
//
// # Terms
//
// Texts are compared as terms: the parts of their words, without case or punctuation. A web
// address is one term. Three terms in a row are a seed, which leads to the wordings that have it.
// What two texts share is the runs of terms that both have, in any order, so a cut costs nothing.
// A page is a file that paragraphs have stood in. The thresholds are constants beside their rules.
//
// # Reviews
//
// A review comment carries the end of its diff's hunk. That is all the evidence used, so a pull
// request that was never merged, or whose commits a force-push took away, is read like any other.
// The hunk is parsed in its file's format, and the reviewed block is the one with the last
// commented line. It is sought only on that file's page, by the first rule that finds anything.
//
//   - Held. A wording has the block word for word.
//   - Drafted. A wording has most of the block. The mention is marked Proposed.
//   - Replaced. The hunk puts the block in the place of a wording, and keeps some of it.
//     The mention is marked Proposed.
//
// Two more rules say where to look, and what to do if several paragraphs are found.
//
//   - Draft names. A name that a file had only within one pull request means that request's
//     document and no other. If git has lost the name, the hunk's paragraphs vote for their page.
//   - Twins. The heir wins (see below), then the one that follows the paragraphs above it in the
//     hunk, then the one in force that day, then the one on that line.
//
// # Quotations
//
// A passage is a quoted block, the words between quotation marks, a fence or one of its
// paragraphs, or a sentence of the author's own. It goes to the wording that shares most with it.
//
//   - Set off. A passage in a blockquote, in quotation marks or in a fence needs six terms, which
//     must be three quarters of it. It may instead hold most of a paragraph among other words.
//   - Pasted. A sentence that nothing sets off needs twelve terms in a row, and the paragraph must
//     have landed already. Otherwise the comment is where its words came from.
//   - Code. A block of code is quoted only nearly whole, and a heading never.
//   - Boilerplate. Text that stands on four pages, or in an issue form, is no mention.
//   - Logs. Neither is a block that looks like a program's output, nor a quotation in a quotation.
//   - Templates. Neither is a quotation that three threads have with the same words beside it.
//   - Ties. A page that the thread reviews wins, then the heir, then the one in force that day.
//
// The heir of a paragraph that was taken into another is that other. Of the parts of a split, it
// is the one that kept most of the passage. Bots mention nothing, and neither do comments that are
// erased, deleted, or hidden as spam or abuse.
//
// # What was said
//
// A mention keeps a few sentences from its passage on, or else those that lead up to it. They leave
// out quoted blocks, code, headings, greetings, the lines that mail programs add, and any sentence
// that only repeats the documentation. "[…]" marks a gap.
//
// # An example
//
// A paragraph was "A failed request is usually retried three times", and is now "A failed request
// is never retried more than three times".
//
//	> failed request is usually […] three times       quotes the first wording (Set off)
//	It says "is usually retried", but…                 nothing: three terms are too few
//	a review of +A failed request is never retried     reviews the second wording (Held)
//	a review of +A failed request is usually retried   reviews the first wording, as a
//	            +twice                                 proposal (Drafted)
//
// # Pull requests
//
//   - Brought. [Index.CompletePulls] gives a revision that names no pull request the first merged
//     one that has its commit: in its branch, or as what a merge, a squash or a rebase made of it.
//     It takes away a number whose request was opened only after the revision had landed,
//     or that is an issue's.
//   - Closed. A merged request closed an issue if it says "fixes #48" or the like, and the issue
//     was closed with the merge. The lists tell nothing of a link that was made by hand.
//   - Tried. [Index.FindAttempts] compares the head of each unmerged request with the commit that
//     it forked from. It tried to change each paragraph whose wording its files no longer have.
//     If those are more than 20 of one page, only the ones that its comments speak of count.
package mention
