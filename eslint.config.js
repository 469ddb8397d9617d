import js from "@eslint/js";
import globals from "globals";

// Names and pastes come from strangers, so the page may never turn a string into markup.
const message = "Build elements, and set their text.";
const markupSinks = [
  "innerHTML",
  "outerHTML",
  "insertAdjacentHTML",
  "setHTMLUnsafe",
  "parseHTMLUnsafe",
  "createContextualFragment",
  "parseFromString",
  "srcdoc",
];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["page/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Discord's frame is sandboxed, and shows no native dialogs.
      "no-alert": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message })),
        { object: "document", property: "write", message },
        { object: "document", property: "writeln", message },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: `Property[key.name=/^(${markupSinks.join("|")})$/]`, message },
      ],
    },
  },
  {
    // The tests run in Node, and hand functions to the browser.
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
