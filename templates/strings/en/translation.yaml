translation.behind: "This translation may be out of date: there have since been changes to"
translation.original: the original
translation.section: "See the section:"
translation.sections: "See the sections:"
