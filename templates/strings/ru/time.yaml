date.day: "{day} {month} {year}"
date.month: "{month} {year}"
date.months: январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
date.months-of: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
span.years: {one: "{n} год", few: "{n} года", many: "{n} лет"}
span.months: {one: "{n} месяц", few: "{n} месяца", many: "{n} месяцев"}
span.days: {one: "{n} день", few: "{n} дня", many: "{n} дней"}
span.hours: {one: "{n} час", few: "{n} часа", many: "{n} часов"}
span.moment: меньше часа
