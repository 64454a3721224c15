work.file-on: "The file on {date}"
work.file-at: "The file at {commit}"
work.commit: commit message
work.page: web page
work.line: "line {first}"
work.lines: "lines {first}–{last}"
work.changed-by: file last changed by
work.commit-by: commit by
work.unmerged: not on the default branch
work.writers-word: name and date given by the story’s author
work.checked-on: "words checked on {date}"
work.around: The text around it
work.whole-message: The whole message
work.as-now: The passage as it reads now
work.quoting: These are someone else’s words, which the source only quotes.
work.amended: The text around these words later changed. The quoted words did not.
work.page-edited: "The page later changed (noticed on {date}). This is what it said before."
work.page-deleted: "The page later vanished (noticed on {date}). These are the saved words."
work.git-edited: "The history in git later changed (noticed on {date}). This is what it said before."
work.git-deleted: "This is no longer in the repository’s history (noticed on {date}). These are the saved words."
work.lost: The source’s own words are no longer kept.
work.part: excerpt
work.whole-wording: The whole wording
