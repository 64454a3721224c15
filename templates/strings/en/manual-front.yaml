front.ended: "The documentation was removed from the repository on {date}, and its history ends there."
front.stops: "This history stops at {at} ({date}), and has none of the later changes."
front.pages: {one: "{n} page", other: "{n} pages"}
front.rewordings: {one: "{n} rewording", other: "{n} rewordings"}
front.commits: {one: "{n} commit changed the text", other: "{n} commits changed the text"}
front.comments-on-text: {one: "{n} comment spoke of it", other: "{n} comments spoke of it"}
front.busiest: The pages that changed most often
front.to-pages: Go to the pages
front.feed: Feed of changes (Atom)
front.no-threads: No threads were read.

front.argued: Most argued over
front.comments: {one: "{n} comment", other: "{n} comments"}
front.gone: since removed
front.has-story: has a story
front.automatic: Mentions are found automatically.
front.rewritten: Most rewritten
front.rewrites: {one: "{n} rewrite", other: "{n} rewrites"}
front.reverts: {one: "{n} revert", other: "{n} reverts"}
front.no-typos: Typos and mass edits do not count.
front.stale: Still open, though the words have changed
front.quotes: "quotes the wording of {year}"
front.stale-reworded: "reworded on {date}"
front.stale-reworded-in: "reworded in {release}"
front.stale-removed: "removed on {date}"
front.stale-removed-in: "removed in {release}"
front.more-issues: {one: "{n} more issue", other: "{n} more issues"}
front.open-on: "The issues were last checked on {date}."
front.latest: Latest changes

front.pages-title: Pages
front.column-commits: commits
front.column-comments: comments
front.unit-commits: {one: commit, other: commits}
front.unit-comments: {one: comment, other: comments}
front.removed-pages: {one: "{n} removed page", other: "{n} removed pages"}
front.removed-in: "removed in {year}"

front.changes-by-release: What each release changed
front.changes-by-month: What changed, month by month
front.unreleased: Not released yet
front.all-changed: {one: "All {n} page", other: "All {n} pages"}
front.all-releases: All releases
front.all-months: All months
front.key-reworded: reworded
front.key-added: added
front.key-removed: removed
front.key-moved: moved

news.added: Added
news.reworded: Reworded
news.removed: Removed
news.more: {one: "And {n} more paragraph.", other: "And {n} more paragraphs."}

told.story: "This paragraph has a story:"
told.paragraph: This paragraph in its manual
told.paragraphs: These paragraphs in their manual
