story.retold: The dates and words here are the author’s account, not checked against the sources.
story.partly-retold: Where a card has no tick, its dates and words are the author’s account.
story.checked: "Sources last checked on {date}."
story.annotated: Names and roles in italics are given by the author.
story.by-writing: Each wording has the date on which it was written, and may have reached the docs later.
story.reading: Language of the quotes
story.both: Both
story.context: This is part of a longer passage. Show the original with its context
story.days: "{first}–{last}"
story.start: the beginning
story.same-day: the same day
story.next-day: the next day
story.within-hour: within the hour
story.later: "{span} later"
story.meanwhile: meanwhile
story.flashback: flashback
story.day-before: the day before
story.just-before: minutes earlier
story.earlier: "{span} earlier"
story.silence: "{span} of silence"
story.silent: The thread is silent
story.silence-between: "{where}, from {from} to {to}"
story.silence-since: "{where}; it began on {from}"
story.silence-in: "in {thread}"
story.silence-lasts: "in {thread}, still unbroken on {date}"

facts.issue-open: "issue still open on {date}"
facts.issue-closed: until the issue was closed
facts.pull-open: "pull request still open on {date}"
facts.pull-closed: until the pull request was closed
facts.pull-merged: until the pull request was merged
facts.named-issue-open: "{thread} still open on {date}"
facts.named-issue-closed: "until {thread} was closed"
facts.named-pull-open: "{thread} still open on {date}"
facts.named-pull-closed: "until {thread} was closed"
facts.named-pull-merged: "until {thread} was merged"
facts.covers: from the first event to the last
facts.wordings: {one: "{n} wording", other: "{n} wordings"}
facts.of-paragraph: of the paragraph
facts.of-paragraph-code: of the code
facts.of-paragraph-heading: of the heading
facts.of-named: "{what} “{name}”"
facts.comments: {one: "{n} comment", other: "{n} comments"}
facts.in-thread: "in {thread}"
facts.people: {one: "{n} participant", other: "{n} participants"}
facts.in-threads: {one: "in one thread", other: "in {n} threads"}
facts.threads: {one: "{n} thread", other: "{n} threads"}
facts.on-github: on GitHub
facts.share: {one: "{n} quote of {whole}", other: "{n} of {whole} quotes"}
facts.verified: {one: checked against its source, other: checked against their sources}
facts.quotes: {one: "{n} quote", other: "{n} quotes"}
facts.retold: retold by the author

map.title: Map of the story
map.summary: "Timeline from {from} to {to}"
map.paragraph: Paragraph
map.paragraph-code: Code
map.paragraph-heading: Heading
map.named-paragraph: "Paragraph: {name}"
map.named-paragraph-code: "Code: {name}"
map.named-paragraph-heading: "Heading: {name}"
map.others: Other sources
map.lens: close-up
map.comments: {one: "{n} comment", other: "{n} comments"}
map.cards: {one: "{n} moment", other: "{n} moments"}
map.leaves: opens at the source
map.chapters: Contents
map.chapter-count: {one: "{n} chapter", other: "{n} chapters"}
legend.band: a wording
legend.brief: a brief one, not to scale
legend.skipped: never in force
legend.move: a move
legend.mark: quotes and events
legend.bars: all comments
legend.open: thread open
legend.break: time compressed

card.original: Original
card.translation: Translation
card.checked: checked against the source
card.from-git: from git history
card.unchecked: not checked against the source
card.retold: a retelling
card.deleted-user: Deleted user
card.deleted-account: account deleted
card.writers: according to the author
card.in-git: "in git: {name}"
card.marked: highlighting added
card.address: Link to this card

association.owner: owner
association.member: project team
association.collaborator: project team
association.contributor: contributor
verdict.approved: approved
verdict.changes_requested: requested changes

quote.cut: Show what was cut
quote.quotes: "{name} quotes"
quote.quoted: Quoted words
quote.requoted: a quotation within it
quote.picture: picture
quote.video: video
quote.struck: struck out
quote.whole: The whole comment
quote.amended: The comment was later edited. The quoted words did not change.
quote.as-now: The comment after the edit
quote.docs: "The docs that day: wording {number}"
quote.docs-by-writing: dated by when it was written; it may have reached the docs later
quote.touched: may have been edited
quote.touched-on: "GitHub dates the last change to {date}. Any earlier text is not on record."
quote.rewritten: as later edited
quote.read-source: Read it at the source
quote.suggestion: Suggested change
quote.quoting: These are someone else’s words, which the commenter only quotes.
quote.hidden: A moderator has hidden this comment in the thread.
quote.edited: "The comment was later edited (noticed on {date}). This is what it said before."
quote.deleted: "The comment was later deleted (noticed on {date}). These are the saved words."
quote.lacks-context: The surrounding words may affect the meaning, but they were withdrawn and are not shown.
quote.lost: The comment has been changed or deleted, and its earlier text was not kept.

revision.title: Wording
revision.numbered: "Wording {number}"
revision.of-paragraph: The paragraph
revision.release: "released in {release}"
revision.written: "written {date}"
revision.landed: "merged {date}"
revision.never: never in force
revision.never-explained: This wording was never in force. It was merged together with the change that replaced it.
revision.disputed: "The history in git has changed since this card was written: it no longer gives this wording for {date}."
revision.restored: restored by a force-push
revision.dropped: this commit is no longer in the repository
revision.corrected: origin corrected by the story’s author
revision.view: How to show the wording
revision.changes: Changes
revision.sides: Side by side
revision.clean: Clean text
revision.before: Before
revision.after: After

event.issue-opened: Issue opened
event.issue-closed: Issue closed
event.issue-reopened: Issue reopened
event.issue-renamed: Issue renamed
event.pull-opened: Pull request opened
event.pull-closed: Pull request closed
event.pull-reopened: Pull request reopened
event.pull-renamed: Pull request renamed
event.thread-opened: Thread opened
event.thread-closed: Thread closed
event.thread-reopened: Thread reopened
event.thread-renamed: Thread renamed
event.not-planned: not planned
event.commented: A new comment
event.merged: Pull request merged
event.moved: Paragraph moved
event.moved-code: Code moved
event.moved-heading: Heading moved
event.removed: Paragraph removed
event.removed-code: Code removed
event.removed-heading: Heading removed
event.arrived: "in its new home since {date}"
event.left: "old copy deleted on {date}"
event.took: "the move took {span}"
event.note: Narrator’s note
event.files: {one: "{n} file", other: "{n} files"}

history.title: Every wording
history.choose: Choose a wording
history.previous: Previous wording
history.next: Next wording
history.compare: Compare
history.with-previous: with the one before
history.with: "with wording {number} ({year})"
