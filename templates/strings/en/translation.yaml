translation.behind: "This translation may be out of date:"
translation.original: the original
translation.changed: has changed since it was made.
translation.where: "What changed:"
