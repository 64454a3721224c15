// Makes elements.

/** @typedef {Node | string | false | 0 | undefined} Part */

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Part} parts those that are false or empty are left out
 */
export function element(tag, className, ...parts) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const part of parts) if (part) made.append(part);
  return /** @type {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement} */ (made);
}

/**
 * @param {string} text
 * @param {() => void} press
 */
export function button(text, press) {
  return Object.assign(element("button", "", text), { type: "button", onclick: press });
}
