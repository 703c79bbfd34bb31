// The properties and methods that one of the browsers in package.json lacks, by MDN's data.
// eslint-plugin-compat misses most static methods, and any method of a value such as an element.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

// Browserslist puts each browser's oldest version last, and a Map keeps the last.
const OLDEST = [...new Map(browserslist().map((entry) => entry.split(" ")))];

const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

function isWhollyThere(support, version) {
  const { version_added, version_removed, partial_implementation, prefix, flags } = support;
  const isQualified = version_removed || partial_implementation || prefix || flags;
  return !isQualified && !support.alternative_name && numberOf(version_added) <= numberOf(version);
}

function browsersWithout({ support }) {
  return OLDEST.filter(([browser, version]) => {
    const history = [support[MDN_NAMES[browser] ?? browser] ?? []].flat();
    return !history.some((entry) => isWhollyThere(entry, version));
  }).map((browser) => browser.join(" "));
}

const MEMBERS = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(([, member]) => member.__compat)
    .map(([name, { __compat }]) => ({ owner, name, lacking: browsersWithout(__compat) })),
);

const isStatic = ({ owner, name }) => name.endsWith("_static") || owner in javascript.builtins;
// Among the web's thousands of names are plain words such as `check`, `path` and `retry`.
const couldBeOurs = ({ owner, name }) =>
  owner in api && /^[a-z]+$/.test(name) && name !== "popover";
const messageOf = ({ lacking }) => `It is missing or incomplete in ${lacking.join(", ")}.`;

/** Options for ESLint's `no-restricted-properties`. */
export function lackingMembers(allowed) {
  const lacking = MEMBERS.filter(({ name, lacking }) => lacking.length && !allowed.includes(name));
  const statics = lacking.filter(isStatic).map((member) => ({
    object: member.owner,
    property: member.name.replace("_static", ""),
    message: messageOf(member),
  }));
  // A value's type is unknown, so its member is refused only if no type safely has that name.
  const safe = new Set(MEMBERS.filter(({ lacking }) => !lacking.length).map(({ name }) => name));
  const telling = lacking.filter((member) => !safe.has(member.name) && !couldBeOurs(member));
  const byName = new Map(telling.map((member) => [member.name, member]));
  const others = [...byName].map(([property, m]) => ({ property, message: messageOf(m) }));
  return [...statics, ...others];
}
