manual.unfetched: "This manual has not been fetched yet, so it has no pages."
manual.page-removed: "This page was removed on {date}. This is how it last stood."
manual.page-left: "This page left the manual for {path} on {date}. This is how it last stood here."
manual.page-dropped: "This page vanished when the git history was rewritten, which was noticed on {date}."
manual.ended: "The documentation was removed from the repository on {date}. This is how it last stood."
manual.commit: See the commit

manual.since: "since {month} {year}"
manual.moved-once: the page has moved once
manual.moved-twice: the page has moved twice
manual.moves: {one: "the page has moved {n} time", other: "the page has moved {n} times"}
manual.changed: "last changed on {date}"
manual.paragraphs: {one: "{n} paragraph", other: "{n} paragraphs"}
manual.rewritten: {one: "{n} of them reworded", other: "{n} of them reworded"}
manual.none-rewritten: never reworded
manual.open: {one: "{n} still open", other: "{n} still open"}
manual.none-open: none still open
manual.no-threads: No threads
manual.none-found: none found for this page

manual.key: Press the year beside a paragraph to open its history.
manual.older: older
manual.newer: newer
manual.life: History
manual.last-born: "Added on {date}"
manual.last-reworded: "Last changed on {date}"
manual.last-removed: "Removed on {date}"
manual.found: "Threads, found automatically:"
manual.gone: {one: "{n} paragraph that is no longer on this page", other: "{n} paragraphs that are no longer on this page"}

manual.source: "Source:"
manual.licence: "Licence: {licence}."
manual.under: "licensed under {licence}"
manual.no-licence: "For its licence, see the source."
manual.from-git: "The history comes from git, and runs to {date}."
manual.automatic: "Threads are matched to paragraphs automatically, and nobody has checked the matches."
manual.all-pages: All pages of the manual
manual.previous: Previous page
manual.next: Next page

life.loading: Loading the history…
life.failed: The full history could not be loaded.
life.retry: Try again
life.address: Link to this paragraph
life.close: Close
life.automatic: "Comments were found automatically, and have not been checked."
life.wording: "wording {number}"
life.written: "written on {date}"
life.born: "First appeared in {path}"
life.unchanged: The words have not changed since.
life.moved: "Moved to {path}"
life.moved-within: Moved within the page
life.moves: "Moves with no change of words: {number}"
life.removed: removed
life.restores: "back to wording {number}"
life.into: Its words went into another paragraph
life.attempt: "A proposed change to wording {number}"
life.attempt-removes: "A proposal to remove wording {number}, or to rewrite it entirely"
life.attempt-closed: not merged
life.open: still open
life.open-for: "open for {span}"
life.closes: closes
life.quote: "quotes wording {number}"
life.quote-only: quotes this paragraph
life.review: on these lines
life.review-draft: on a draft
life.reply: replies
life.suggests: suggests a change
life.more: "More comments: {number}"
life.same-lines: "Unchanged lines: {number}"
