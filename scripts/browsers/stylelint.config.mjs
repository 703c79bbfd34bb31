// Refuses CSS that one of the browsers in package.json lacks.

// A browser that lacks one of these skips the declaration, and the page works as well without it.
const HARMLESS = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.contain-intrinsic-height",
  "properties.content-visibility",
  "properties.hyphenate-limit-chars",
  "properties.print-color-adjust",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-meter-bar",
  "selectors.-webkit-meter-optimum-value",
];
// Safari needs these with `-webkit-` as well.
const PREFIXED = ["properties.hyphens", "properties.user-select"];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: { features: [...HARMLESS, ...PREFIXED], partialImplementation: true, prefix: false },
      },
    ],
    // The plugin does not see the rest.
    "max-nesting-depth": [0, { message: "CSS nesting is not supported in iOS Safari 16.0." }],
    "function-disallowed-list": [
      ["abs", "anchor", "if", "light-dark", "linear", "mod", "rem", "round", "sibling-index"],
      { message: (name) => `${name}() is not supported in iOS Safari 16.0.` },
    ],
    "declaration-property-value-disallowed-list": [
      { "/./": [/\(\s*from\s/] },
      { message: "Relative colours are not supported in iOS Safari 16.0." },
    ],
  },
};
