// How the page looks on this device. The settings that follow a player everywhere are the server's.

import { update } from "./state.js";
import { load, save } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  showsTimer: true,
  lightsHouses: true,
  lightsMatches: true,
  showsCounts: true,
  centresNotes: false,
  hasPadOnLeft: false,
  hasSevenOnTop: false,
  variant: "classic",
  dailyVariant: "classic",
  size: "9x9",
  level: "easy",
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Preferences} */
export const preferences = { ...DEFAULTS, ...load("localStorage", "preferences", {}) };

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  save("localStorage", "preferences", Object.assign(preferences, changes));
  applyTheme();
  update({});
}

export function followTheme() {
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}

function applyTheme() {
  const root = document.documentElement;
  const system = systemIsDark.matches ? "dark" : "light";
  root.dataset.theme = preferences.theme === "system" ? system : preferences.theme;
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}
