// Renders the server's own Jinja templates, which game/offline/templates.py sends parsed and
// translated. A node is `[kind, ...fields]`, as in jinja2.nodes. Undefined counts as empty.

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&#39;", '"': "&#34;" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

class Markup extends String {}
class Keywords {}

const list = (value) => [...(value ?? [])];
const isTrue = (value) => Boolean(value?.length ?? value);
const escaped = (value) =>
  value instanceof Markup ? `${value}` : `${value ?? ""}`.replace(/[&<>'"]/g, (c) => ENTITIES[c]);
const at = (item, path) => (path ? path.split(".").reduce((o, key) => o?.[key], item) : item);

/** Put values into a sentence, at each `%(name)s`. */
export const fillIn = (text, values, show = String) =>
  text.replace(/%(?:\((\w+)\)[sd]|%)/g, (_, name) => {
    const value = name ? values[name] : "%";
    // As <bdi> does, keep a right-to-left name from reordering the sentence around it.
    const mayReorder = typeof value === "string" && RIGHT_TO_LEFT.test(value);
    return show(mayReorder ? `\u2068${value}\u2069` : value);
  });

const TESTS = {
  defined: (a) => a !== undefined,
  none: (a) => a === undefined || a === null,
  true: (a) => a === true,
  false: (a) => a === false,
  eq: (a, b) => (a ?? null) === (b ?? null),
  ne: (a, b) => !TESTS.eq(a, b),
  gt: (a, b) => a > b,
  lt: (a, b) => a < b,
  ge: (a, b) => a >= b,
  le: (a, b) => a <= b,
  in: (a, b) => (Array.isArray(b) || b?.split ? b.includes(a) : a in (b ?? {})),
  notin: (a, b) => !TESTS.in(a, b),
};
Object.assign(TESTS, { gteq: TESTS.ge, lteq: TESTS.le });
const passes = (value, test, other) => (test ? TESTS[test](value, other) : isTrue(value));

const FILTERS = {
  default: (value, other) => (value === undefined ? other : value),
  first: (items) => list(items)[0],
  format: (text, ...values) =>
    text.replace(/%(\d*)d/g, (_, width) => `${values.shift()}`.padStart(width, 0)),
  int: Math.trunc,
  length: (items) => list(items).length,
  list,
  lower: (value) => `${value}`.toLowerCase(),
  map: (items, how) =>
    list(items).map((item) => (how.attribute ? at(item, how.attribute) : FILTERS[how](item))),
  max: (items) => (items.length ? Math.max(...items) : undefined),
  replace: (text, old, put) => text.replaceAll(old, put),
  round: (number, { method = "round" } = {}) => Math[method](number),
  select: (items, ...test) => FILTERS.selectattr(items, "", ...test),
  selectattr: (items, path, ...test) => list(items).filter((one) => passes(at(one, path), ...test)),
  sum: (items, path) => list(items).reduce((sum, item) => sum + at(item, path), 0),
};

const METHODS = {
  get: (map, key, other) => map[key] ?? other,
  split: (text, at) => (at ? text.split(at) : (text.match(/\S+/g) ?? [])),
};

const run = (node, scope) => (node ? NODES[node[0]](scope, ...node.slice(1)) : undefined);
const runAll = (nodes, scope) => nodes.map((node) => run(node, scope));
const write = (nodes, scope) => new Markup(runAll(nodes, scope).join(""));
const within = (scope, values) => Object.assign(Object.create(scope), values);
const binary = (operate) => (scope, a, b) => operate(run(a, scope), run(b, scope));

function bind(scope, [kind, target], value) {
  if (kind === "Name") scope[target] = value;
  else for (const [place, part] of target.entries()) bind(scope, part, value[place]);
}

/** Keywords, if there are any, come last. */
function argumentsOf(scope, values, keywords, extra = []) {
  const named = [...runAll(keywords, scope), ...extra];
  const last = named.length ? [Object.assign(new Keywords(), Object.fromEntries(named))] : [];
  return [...runAll(values, scope), ...last];
}

function call(scope, [callee, values, keywords, spread], extra) {
  const more = list(run(spread, scope)).map((value) => ["Const", value]);
  const given = argumentsOf(scope, [...values, ...more], keywords, extra);
  const method = callee[0] === "Getattr" && METHODS[callee[2]];
  return method ? method(run(callee[1], scope), ...given) : run(callee, scope)(...given);
}

function macro(scope, names, defaults, body) {
  return (...values) => {
    const keywords = values.at(-1) instanceof Keywords ? values.pop() : {};
    const inner = within(scope, keywords);
    for (const [place, [, name]] of names.entries()) {
      if (place < values.length) inner[name] = values[place];
      else if (!(name in keywords)) {
        inner[name] = run(defaults[place - names.length + defaults.length], inner);
      }
    }
    return write(body, inner);
  };
}

/** A template that extends another only gives it blocks. */
function runTemplate(name, scope) {
  const body = scope.$templates[name];
  const parent = body.find(([kind]) => kind === "Extends");
  if (!parent) return write(body, scope);
  for (const node of body) {
    const [kind, block, nodes] = node;
    if (kind === "Block") scope.self[block] ??= (inner = scope) => write(nodes, within(inner));
    else if (node !== parent) run(node, scope);
  }
  return runTemplate(run(parent[1], scope), scope);
}

const NODES = {
  Output: (scope, nodes) => runAll(nodes, scope).map(escaped).join(""),
  TemplateData: (_, text) => new Markup(text),
  If(scope, test, body, others, otherwise) {
    const branch = [[0, test, body], ...others].find(([, one]) => isTrue(run(one, scope)));
    return write(branch?.[2] ?? otherwise, scope);
  },
  For(scope, target, source, body, otherwise, test) {
    const turns = list(run(source, scope)).flatMap((item) => {
      const inner = within(scope);
      bind(inner, target, item);
      return !test || isTrue(run(test, inner)) ? [inner] : [];
    });
    const written = turns.map((inner, index0) => {
      inner.loop = { index0, index: index0 + 1, first: !index0, last: inner === turns.at(-1) };
      return write(body, inner);
    });
    return turns.length ? written.join("") : write(otherwise, scope);
  },
  Assign: (scope, target, value) => bind(scope, target, run(value, scope)),
  AssignBlock: (scope, target, _, body) => bind(scope, target, write(body, within(scope))),
  Macro: (scope, name, ...parts) => bind(scope, ["Name", name], macro(scope, ...parts)),
  CallBlock: (scope, node, ...parts) =>
    call(scope, node.slice(1), [["caller", macro(scope, ...parts)]]),
  Include: (scope, name) => runTemplate(run(name, scope), within(scope)),
  FromImport(scope, name, names) {
    const module = within(scope.$globals);
    runTemplate(run(name, scope), module);
    for (const one of names) scope[one] = module[one];
  },
  Block: (scope, name, body) => scope.self[name]?.(scope) ?? write(body, within(scope)),

  Name: (scope, name) => scope[name],
  Const: (_, value) => value,
  List: (scope, items) => runAll(items, scope),
  Tuple: (scope, items) => runAll(items, scope),
  Dict: (scope, pairs) => Object.fromEntries(runAll(pairs, scope)),
  Pair: binary((key, value) => [key, value]),
  Keyword: (scope, key, value) => [key, run(value, scope)],
  Getattr: (scope, owner, name) => run(owner, scope)?.[name],
  Getitem(scope, owner, key) {
    const items = run(owner, scope);
    if (key[0] === "Slice") return list(items).slice(...runAll(key.slice(1, 3), scope));
    return Array.isArray(items) ? items.at(run(key, scope)) : items[run(key, scope)];
  },
  Call: (scope, ...fields) => call(scope, fields),
  Filter: (scope, value, name, values, keywords) =>
    FILTERS[name](run(value, scope), ...argumentsOf(scope, values, keywords)),
  Test: (scope, value, name, values) => TESTS[name](...runAll([value, ...values], scope)),
  Compare: (scope, left, [[, test, right]]) => binary(TESTS[test])(scope, left, right),
  CondExpr: (scope, test, yes, no) => run(isTrue(run(test, scope)) ? yes : no, scope),
  And: (scope, a, b) => run(isTrue(run(a, scope)) ? b : a, scope),
  Or: (scope, a, b) => run(isTrue(run(a, scope)) ? a : b, scope),
  Not: (scope, value) => !isTrue(run(value, scope)),
  Neg: (scope, value) => -run(value, scope),
  Concat(scope, nodes) {
    const parts = runAll(nodes, scope);
    const isMarkup = parts.some((part) => part instanceof Markup);
    return isMarkup ? new Markup(parts.map(escaped).join("")) : parts.join("");
  },
  Add: binary((a, b) => (Array.isArray(a) ? [...a, ...list(b)] : a + b)),
  Sub: binary((a, b) => a - b),
  Mul: binary((a, b) => a * b),
  FloorDiv: binary((a, b) => Math.floor(a / b)),
  Mod: binary((a, b) => a % b),
};

/** Returns `render(name, values)`. A message comes translated, a plural in a form for each count. */
export function renderer({ templates: $templates, rules, records }) {
  const _ = (text, given) => new Markup(fillIn(text, given, escaped));
  const ngettext = (forms, num, given) => _(forms[num] ?? forms.at(-1), { num, ...given });
  const $globals = { rules, is_offline: true, $templates, _, ngettext };
  $globals.$globals = $globals;
  // As game/screens/records.py: a mode, a clue style or a twist, with what its template sets.
  for (const [name, { folder, variable, records: all }] of Object.entries(records)) {
    const worded = {};
    for (const key in all) {
      worded[key] = within($globals, { ...all[key], [variable]: all[key] });
      for (const file of ["usual", key]) runTemplate(`${folder}${file}.html`, worded[key]);
    }
    $globals[name] = () => worded;
  }
  return (name, given) => `${runTemplate(name, within($globals, { ...given, self: {} }))}`;
}
