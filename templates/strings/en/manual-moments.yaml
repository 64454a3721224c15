moments.picture: "The life of the page: bars are changes, and dots are threads."
moments.no-scripts: Earlier versions need JavaScript, so the last one is shown.
moments.now: now
moments.at: As of
moments.from: From
moments.to: to
moments.earlier: The previous change
moments.later: The next change
moments.text: Text
moments.changes: Changes
moments.only: Only changes
moments.changed: The page changed
moments.others: Other releases

moments.invite: Pick a moment to read the page as it was
moments.loading: Loading…
moments.failed: Earlier versions could not be loaded, so the last one is shown.
moments.unknown: "This manual has no version “{name}”, so the last one is shown."
moments.then: The page as it was then
moments.then-at: "The page as it was then, at {path}"
moments.absent: There was no such page then.
moments.blank: The page had no text then.
moments.nothing: The words of this page are the same at both moments.
moments.key: Beside each paragraph is the release that gave it these words.
moments.unreleased: unreleased
moments.caveat: Only words are compared. Where a paragraph still reads the same, its links and formatting are those of the last version.

moments.same: no wording changed
moments.reworded: {one: "{n}\u00a0paragraph reworded", other: "{n}\u00a0paragraphs reworded"}
moments.added: {one: "{n}\u00a0paragraph added", other: "{n}\u00a0paragraphs added"}
moments.added-too: {one: "{n}\u00a0added", other: "{n}\u00a0added"}
moments.removed: {one: "{n}\u00a0paragraph removed", other: "{n}\u00a0paragraphs removed"}
moments.removed-too: {one: "{n}\u00a0removed", other: "{n}\u00a0removed"}
moments.moved: {one: "{n}\u00a0paragraph moved", other: "{n}\u00a0paragraphs moved"}
moments.moved-too: {one: "{n}\u00a0moved", other: "{n}\u00a0moved"}

moments.born: added
moments.born-in: "added in {moment}"
moments.born-on: "added on {moment}"
moments.gone: removed
moments.gone-in: "removed in {moment}"
moments.gone-on: "removed on {moment}"
moments.came: "moved from {path}"
moments.went: "moved to {path}"

changes.open: Open this comparison in the manual
