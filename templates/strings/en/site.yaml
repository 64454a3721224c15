site.title: Letopis
site.description: Stories of how documentation came to say what it says.
site.promise: A tick marks a quotation that was checked against its source, or a wording that comes from git.
site.locale: en_GB
site.skip: Skip to the text
site.to-top: Back to top
site.menu: Sections
site.theme: Dark theme
site.feed: Atom feed
site.made-with: Made with Letopis

language.name: English
language.only-ru: in Russian
language.only-en: in English
language.only: "in another language: {name}"
language.untranslated: This page has not been translated yet

kind.story: Story
kind.manual: Manual
kind.cheatsheet: Cheatsheet
kind.explainer: Explainer
kind.lesson: Lesson
kind.article: Article
kind.page: Page
kinds.story: Stories
kinds.manual: Manuals
kinds.cheatsheet: Cheatsheets
kinds.explainer: Explainers
kinds.lesson: Lessons
kinds.article: Articles
kicker.story: The story of a paragraph

home.more: More to read
home.latest: Latest
home.empty: There is nothing here yet.

list.count: {one: "{n} page", other: "{n} pages"}
list.page: "Page {page} of {pages}"
list.pages: Pages of the list
list.newer: Newer
list.older: Older
list.tags: Topics

page.minutes: {one: "{n} minute", other: "{n} minutes"}
page.reading: {one: "{n}-minute read", other: "{n}-minute read"}
page.draft: draft
page.fictional: a made-up example
page.fictional-note: The project, the people and their words are invented for this example, and the links to sources lead nowhere.
page.updated: "updated {date}"
page.contents: Contents
page.heading-link: "Link to the section “{title}”"
page.footnotes: Notes
page.edit: Suggest an edit
page.series: "{name}: part {part} of {parts}"
page.previous: Previous
page.next: Next
page.related: On the same topic

alert.note: Note
alert.tip: Tip
alert.important: Important
alert.warning: Warning
alert.caution: Caution

code.copy: Copy
code.copied: Copied
code.copy-failed: Selected; press Ctrl+C

missing.title: There is no such page
missing.text: It may have moved, or the address may have a typo. Try the search, or start from the home page.
missing.home: Go to the home page
moved.text: This page has moved
