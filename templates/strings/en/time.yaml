date.day: "{day} {month} {year}"
date.month: "{month} {year}"
date.months: January February March April May June July August September October November December
date.months-of: January February March April May June July August September October November December
span.years: {one: "{n} year", other: "{n} years"}
span.months: {one: "{n} month", other: "{n} months"}
span.days: {one: "{n} day", other: "{n} days"}
span.hours: {one: "{n} hour", other: "{n} hours"}
span.moment: under an hour
