// Brings an element up to date in place, so that focus, half-typed text and open rows survive.

// Set by the player or by our scripts, so the server's HTML says nothing of them.
const OURS = ["open", "aria-invalid", "data-settling", "data-waiting"];

// Not `node.id`: on a form, a field named "id" would stand in for it.
const idOf = (node) => node.getAttribute?.("id");
const isAlike = (a, b) => a.nodeName === b.nodeName && !idOf(a) && !idOf(b);

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function morphChildren(parent, model) {
  const wanted = [...model.childNodes];
  const wantedIds = new Set(wanted.map(idOf));
  const byId = new Map();
  for (const child of [...parent.children].filter(idOf)) {
    if (wantedIds.has(idOf(child))) byId.set(idOf(child), child);
    else child.remove();
  }

  let cursor = parent.firstChild;
  for (const node of wanted) {
    const match = byId.get(idOf(node)) ?? (cursor && isAlike(cursor, node) ? cursor : null);
    // Moving an element drops its focus, so clear the way to it where that is possible.
    while (match && cursor !== match && !idOf(cursor)) cursor = removeAndStep(cursor);
    if (match && match === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(match ?? node, cursor);
    if (match) morphNode(match, node);
  }
  while (cursor) cursor = removeAndStep(cursor);
}

function removeAndStep(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morphNode(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  if (node.hasAttribute("data-keep")) return;
  for (const name of node.getAttributeNames()) {
    if (!OURS.includes(name) && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
}
