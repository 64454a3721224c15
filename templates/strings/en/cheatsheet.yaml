sheet.tool: Tool
sheet.filter: Filter
sheet.words: A command or a word
sheet.recipes: {one: "{n} recipe", other: "{n} recipes"}
sheet.shown: "Showing {shown} of {all}"
sheet.reset: Clear
sheet.nothing: No recipe matches. Try another word, or clear the filter.
sheet.values: Your values

recipe.since: "since {version}"
recipe.missing: "not in {tool}"
recipe.only: "{tool} only"
recipe.differs: differs by tool

risk.read-only: read-only
risk.files: writes files
risk.state: changes state
risk.infra: changes infrastructure
risk.dangerous: dangerous
risk.read-only.means: Changes nothing.
risk.files.means: Changes only files on your machine.
risk.state.means: Changes the record of objects, not the objects.
risk.infra.means: Creates, changes, replaces or deletes real objects.
risk.dangerous.means: A mistake may be beyond repair.
