// Finds the elements that a component's template promises.

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function inputs(root, selector) {
  return /** @type {HTMLInputElement[]} */ (all(root, selector));
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function one(root, selector) {
  const [element] = all(root, selector);
  if (!element) throw new Error(`the template has no ${selector}`);
  return element;
}

/** The element that the address points at, if any. */
export function addressed() {
  return document.querySelector(":target");
}
