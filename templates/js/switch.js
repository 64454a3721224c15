// A row of buttons of which one is pressed.

/**
 * Presses the button with the initial value, and reports it and each later choice.
 * @param {Element} group
 * @param {string} initial
 * @param {(value: string) => void} choose
 */
export function startSwitch(group, initial, choose) {
  const buttons = [...group.querySelectorAll("button")];
  /** @param {string} value */
  const press = (value) => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === value));
    choose(value);
  };
  for (const button of buttons) button.addEventListener("click", () => press(button.value));
  press(initial);
}
