// Refuses JavaScript that one of the browsers in package.json lacks. Biome checks everything else.

import compat from "eslint-plugin-compat";
import { lackingMembers } from "./members.mjs";

// Niceties that we use only where they exist.
const OPTIONAL = [
  "canShare",
  "getCoalescedEvents",
  "hasBeenActive",
  "released",
  "share",
  "userActivation",
  "vibrate",
  "wakeLock",
];

export default [
  {
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true, polyfills: OPTIONAL.map((name) => `navigator.${name}`) },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...lackingMembers(OPTIONAL)],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Static blocks are not supported in iOS Safari 16.0." },
      ],
    },
  },
];
