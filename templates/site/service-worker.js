// Keeps two things: the page that stands in when a navigation fails, and the bundle with which one
// phone plays without signal. It never keeps a page of an online game: some hold secrets.
const STAND_IN = { cache: "offline-{{ version }}", page: {{ url("offline") | tojson }} };
const BUNDLE = { cache: "bundle", index: {{ url("offline:index") | tojson }} };
// A visit to one of these may change the browser's lists or its language.
const CHANGES_BUNDLE = /^\/(lists|language|play\/words)\//;
const HOME = /^\/([a-z]{2}\/)?$/;
const HASHED = /^\/static\/.*\.[0-9a-f]{12}\.\w+$/;
// A static file, as a page, a stylesheet or a module names it.
const REFERENCE = /(?:"(?=\/static\/|\.\.?\/)|@import ")([\w./-]+\.(?:css|js|svg))["#]/g;
const PATIENCE_MS = 8000;
const ANY_HEADERS = { ignoreVary: true };

let refreshing = Promise.resolve();

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(gather([STAND_IN.page], () => false).then((found) => keep(STAND_IN.cache, found)));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(refresh()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isNavigation = request.mode === "navigate";
  if (request.method === "GET" && (HASHED.test(pathname) || pathname.startsWith(STAND_IN.page))) {
    const online = () => (isNavigation ? navigate(request) : fetch(request));
    event.respondWith(stored(pathname).then((response) => response ?? online()));
  } else if (pathname.startsWith("/static/")) {
    event.respondWith(fetch(request).catch(async () => (await stored(pathname)) ?? Response.error()));
  } else if (isNavigation && !pathname.startsWith("/admin/")) {
    const response = HOME.test(pathname) ? goHome(request) : navigate(request);
    event.respondWith(response);
    if (CHANGES_BUNDLE.test(pathname)) {
      event.waitUntil(response.then(async () => (await stored(BUNDLE.index)) && refresh()));
    }
  }
});

async function takeOver() {
  const isOld = (name) => name.startsWith("offline-") && name !== STAND_IN.cache;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function navigate(request) {
  try {
    return await fetch(request);
  } catch {
    // The stand-in reloads its own address when signal returns. After a form, that should be the
    // page which held the form.
    if (request.method !== "GET" && request.referrer) return Response.redirect(request.referrer, 303);
    return (await stored(STAND_IN.page)) ?? Response.error();
  }
}

/** With one bar of signal a request may neither succeed nor fail. */
async function goHome(request) {
  const response = navigate(request);
  const wait = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const giveUp = async () => ((await stored(BUNDLE.index)) && (await stored(STAND_IN.page))) ?? response;
  return Promise.race([response, wait.then(giveUp)]);
}

/** Storage that fails must not take the online site with it. */
function stored(path) {
  return caches.match(path, ANY_HEADERS).catch(() => undefined);
}

/** One at a time. If it fails, the phone keeps the bundle that it had until the next try. */
function refresh() {
  refreshing = refreshing.then(fetchBundle).catch(() => {});
  return refreshing;
}

async function fetchBundle() {
  const index = await fetchWhole(BUNDLE.index);
  const { parts } = await index.clone().json();
  const old = await (await stored(BUNDLE.index))?.json().catch(() => null);
  const isCurrent = (path) => HASHED.test(path) || (parts[path] && old?.parts[path] === parts[path]);
  const paths = Object.keys(parts);
  if (paths.every(isCurrent) && (await Promise.all(paths.map(stored))).every(Boolean)) {
    await (await caches.open(BUNDLE.cache)).put(BUNDLE.index, index);
  } else {
    // The index goes in last, since having it is what makes a phone ready.
    await keep(BUNDLE.cache, (await gather(paths, isCurrent)).set(BUNDLE.index, index));
  }
  for (const page of await self.clients.matchAll()) page.postMessage("ready");
}

/** These addresses and every static file that they lead to, each after what it needs. */
async function gather(paths, isCurrent, found = new Map(), asked = new Set()) {
  for (const path of paths) {
    if (asked.has(path)) continue;
    asked.add(path);
    const kept = isCurrent(path) && (await stored(path));
    const response = kept || (await fetchWhole(path));
    // Words are players' text, and may look like anything.
    const isData = response.headers.get("Content-Type").includes("json");
    const references = isData ? [] : [...(await response.clone().text()).matchAll(REFERENCE)];
    const files = references.map(([, name]) => new URL(name, response.url).pathname);
    await gather(files, isCurrent, found, asked);
    found.set(path, response);
  }
  return found;
}

async function fetchWhole(path) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 4 * PATIENCE_MS);
  // A redirect would be a hotel's Wi-Fi, and not us.
  const response = await fetch(path, { redirect: "error", signal: patience.signal });
  await response.clone().arrayBuffer();
  clearTimeout(timer);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function keep(name, responses) {
  const cache = await caches.open(name);
  for (const [path, response] of responses) await cache.put(path, response);
  for (const request of await cache.keys()) {
    if (!responses.has(new URL(request.url).pathname)) await cache.delete(request, ANY_HEADERS);
  }
}
