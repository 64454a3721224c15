// Spells out the forms that a Russian or English word may have.
//
// A stemmer must pick one stem for a word, and so parts «запись» from «записи».
// Here every reading counts: if the word ends in an ending of some paradigm, its
// stem takes all the others. Most of the results are no words at all, which
// costs nothing, since the index does not have them.

/**
 * Joins each piece of the first list to each of the next, and so on. A list may
 * be a string of pieces, in which "-" is the empty one.
 * @param {...(string | string[])} lists
 * @returns {string[]}
 */
function join(...lists) {
  return lists
    .map((list) => (typeof list === "string" ? list.split(" ").map((piece) => piece.replace("-", "")) : list))
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
}

/** @param {string[]} endings */
const reflexive = (endings) => endings.flatMap((e) => [e, e + "ся", e + "сь"]);

const hard = join("а у ом е ы и о ов ев ам ами ах ой ою ей ею ем");
const soft = join("я ю е и ем ей ею ев ям ями ях");
const adjective = join("ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ую юю ых их ыми ими ей ою ею");
// создан, созданный, создание
const done = [...join("н", "- а о ы"), ...join("нн", adjective), ...join("ни", [...soft, "й"])];
const past = [...join("ть л ла ло ли в вши"), ...join("вш", adjective)];
const present = [...join("ю ешь ет ем ете ют й йте я"), ...join("ющ ем", adjective)];
const first = [...reflexive([...past, ...present]), ...done];
const second = [
  ...reflexive([...join("и е", past), ...join("у ю ишь ит им ите ят ат ьте"), ...join("ящ ащ им", adjective)]),
  ...join("е", done), ...join("я", first),
];

const russianStem = /^[а-я]{3,}$/;
const beforeFleeting = /^[а-я]{2,}$/;

/** @typedef {[stem: RegExp, endings: string[]]} Paradigm */

/** @type {Paradigm[]} */
const paradigms = [
  [/^[а-я]{2,}[^аеиоуыэюяйь]$/, ["", ...hard]], // план, схема
  [russianStem, [...soft, "ь", "ью", "й"]], // модуль, версия, запись
  [russianStem, [...join("ь", soft), "ей"]], // статья
  [/^[а-я]+[жчшщ]$/, [...join("ь ью и ей ам ами ах")]], // помощь
  [/^[а-я]+м$/, join("я ени енем ена ен енам енами енах")], // имя
  [russianStem, [...adjective, "о"]], // новый
  [/^[а-я]{3,}т$/, [...adjective, ...join("- а о ы")]], // открыт
  [/^[а-я]{2,}[аеяы]$/, first], // читать
  [russianStem, second], // удалить, удалять
  [/^[а-я]{2,}[бвмпф]$/, join("- л", second)], // добавить, добавление
  ...["з ж", "д ж жд", "с ш", "т ч щ", "ст щ"].map((sounds) => /** @type {Paradigm} */ (
    [/^[а-я]{2,}[аеиоуыя]$/, join(sounds, second)])), // загрузить, загружен
  [/^[а-я]{2,}н$/, reflexive([...join("у", past), ...join("у ешь ет ем ете ут и ите")])], // вернуть
  [beforeFleeting, reflexive([...join("за са", past), ...join("ж ш", "у ешь ет ем ете ут и ите")])], // указать, укажите
  [beforeFleeting, [...join("ова ева", [...reflexive(past), ...done]), ...join("у", reflexive(present))]], // требовать
  [russianStem, [...join("ва", reflexive(past)), ...reflexive(present), ...reflexive(past)]], // создавать, создаёт

  // A fleeting vowel: ошибок and ошибка, настроек and настройка, писем and письмо.
  ...[..."кцнлмр"].map((last) => /** @type {Paradigm} */ (
    [beforeFleeting, [...join("о е", last), ...join("- й ь", last, hard)]])),
  [beforeFleeting, [...join("ень ен"), ...join("н", soft)]], // уровень
  [beforeFleeting, ["ен", ...join("н йн ьн", [...adjective, "а", "о", "ы"])]], // доступен

  [/^[a-z]{2,}[a-rt-z]$/, join("- s")],
  [/^[a-z]+(?:[sxzo]|[cs]h)$/, join("- es ed ing")],
  // After one short syllable "ed" belongs to another word: "noted" is not of "not".
  [/^(?![^aeiou]*[aeiou][^aeiouwxy]$)(?=.*[aeiouy])[a-z]{3,}$/, join("- s ed ing ings")],
  [/^(?=.*[aeiouy])[a-z]{2,}$/, join("e es ed ing")],
  [/^[a-z]{2,}$/, join("y ies ied ying")],
  [/^[a-z]{4,}$/, join("- ly")],
  [/^[a-z]{6,}$/, join("- s ed ing ment ments ion ions ation ations")],
  [/^[a-z]{5,}$/, join("e es ed ing ement ements ion ions ation ations")],
  ...[..."bdglmnprt"].map((last) => /** @type {Paradigm} */ (
    [/^[a-z]*[aeiou]$/, [...join(last, "- s"), ...join(last + last, "ed ing")]])), // plan, planned

  ...[
    "день дня дню днем дне дни дней дням днями днях", "человек человека человеку человеком люди людей людям людьми",
    "write writes writing wrote written", "run runs running ran", "build builds building built",
    "know knows knew known", "show shows showed showing shown", "index indexes indices", "child children",
  ].map((forms) => /** @type {Paradigm} */ ([/^$/, join(forms)])),
];

/** Borrowed words are spelt both ways: «кэш» and «кеш», «тэг» and «тег». An «е» is tried as «э» only in known roots. */
const borrowedE = /(?<=[бвгдзклмнпрстфх])э(?!р)|(?<=^(?:[кх]|[сф]л|кр))е(?=ш)|(?<=^т)е(?=г)|(?<=^(?:б|ст))е(?=к)|(?<=^х)е(?=н?дл?ер)/;

/**
 * Returns every string that may be a form of a folded word, the word included.
 * @param {string} word
 */
export function formsOf(word) {
  const respelt = word.replace(borrowedE, (letter) => (letter === "е" ? "э" : "е"));
  return new Set([...new Set([word, respelt])].flatMap((spelling) => [...inflected(spelling)]));
}

/** @param {string} word */
function inflected(word) {
  const forms = new Set([word]);
  for (const [fits, endings] of paradigms) {
    const stems = endings.filter((e) => word.endsWith(e)).map((e) => word.slice(0, word.length - e.length));
    for (const stem of new Set(stems)) {
      if (fits.test(stem)) for (const ending of endings) forms.add(stem + ending);
    }
  }
  return forms;
}
