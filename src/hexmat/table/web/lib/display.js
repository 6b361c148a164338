/** How this browser shows every page of every fight. */

const STORED_AS = "hexmat.display";

export const THEMES = ["auto", "light", "dark"];
export const display = { theme: "auto", cellNames: false };

export function restoreDisplay() {
  try {
    Object.assign(display, JSON.parse(localStorage.getItem(STORED_AS) ?? "{}"));
  } catch {} // Storage can be switched off, and the defaults then serve.
  document.documentElement.dataset.theme = display.theme;
}

/** @param {Partial<typeof display>} changes */
export function changeDisplay(changes) {
  Object.assign(display, changes);
  document.documentElement.dataset.theme = display.theme;
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(display));
  } catch {} // It then lasts until the page is closed.
}
