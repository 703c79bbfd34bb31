// A control that has just appeared where another was takes no tap: the finger was on its way to
// the old one. The same goes for the second half of a double tap.

const SETTLE_MS = 400;
const CONTROLS = "button:not([data-hold], [data-toggle]), a, summary, input[type=radio]";

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function controlsIn(root) {
  return [...root.querySelectorAll(CONTROLS)].map((control) => ({
    control,
    meaning: `${control.value} ${control.textContent}`,
    box: control.getBoundingClientRect(),
  }));
}

/** Call before a change to `root`, and call what it returns afterwards. */
export function guardTaps(root) {
  const before = controlsIn(root);
  return () => {
    for (const { control, meaning, box } of controlsIn(root)) {
      const replaced = before.filter((old) => overlap(old.box, box));
      const hasStayed = replaced.some((old) => old.control === control && old.meaning === meaning);
      if (!replaced.length || hasStayed) continue;
      control.toggleAttribute("data-settling", true);
      setTimeout(() => control.removeAttribute("data-settling"), SETTLE_MS);
    }
  };
}
