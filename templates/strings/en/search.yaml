search.title: Search
search.field: Search this site
search.close: Close
search.results: Search results
search.hint: Type a word in any form, a command, a flag or part of a name.
search.found: "Pages found: {n}"
search.corrected: "Pages found for “{query}”: {n}"
search.partial: "No page has all these words. Closest pages: {n}"
search.none: Nothing found for “{query}”.
search.failed: Search did not load. Check your connection and try again.
search.more: Show more
search.former: "Former wording, {years}"
search.removed: removed page
search.key-move: select
search.key-open: open
search.key-close: close
