// Keeps two things: the page that stands in when a navigation fails, and the bundle with which one
// phone plays without signal. It never keeps a page of an online game: some hold secrets.
const STAND_IN = { cache: "offline-{{ version }}", page: {{ url("offline") | tojson }} };
const BUNDLE = { cache: "bundle", index: {{ url("offline:index") | tojson }} };
// A visit to one of these may change the browser's lists or its language.
const CHANGES_BUNDLE = /^\/(lists|language|play\/words)\//;
// The home page and a game on one phone, where there is something better to do than wait.
const PLAYS_WITHOUT_SIGNAL = /^\/(([a-z]{2,3}(-[a-z\d]+)?\/)?$|play\/(start|setup|[\w-]{36})\/)/;
const HASHED = /^\/static\/.*\.[0-9a-f]{12}\.\w+$/;
// A static file, as a page, a stylesheet or a module names it.
const REFERENCE = /(?:"(?=\/static\/|\.\.?\/)|@import ")([\w./-]+\.(?:css|js|svg))["#]/g;
const PATIENCE_MS = 8000;
const ANY_HEADERS = { ignoreVary: true };

let refreshing = Promise.resolve();

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // A bundle is renewed with its worker, since the stand-in leads into it.
  event.waitUntil(keepStandIn().then(refreshIfKept));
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
    const response = (PLAYS_WITHOUT_SIGNAL.test(pathname) ? navigateOrGiveUp : navigate)(request);
    event.respondWith(response);
    if (CHANGES_BUNDLE.test(pathname)) event.waitUntil(response.then(refreshIfKept));
  }
});

async function takeOver() {
  const isOld = (name) => name.startsWith("offline-") && name !== STAND_IN.cache;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function navigate(request) {
  try {
    const response = await fetch(request);
    // Our own error pages name their language, and say more than a proxy's.
    const isProxys = response.status >= 500 && !response.headers.has("Content-Language");
    const isPage = !response.headers.get("Content-Type")?.includes("json");
    return (isProxys && isPage && (await standIn(request, "server"))) || response;
  } catch {
    return (await standIn(request, "signal")) ?? Response.error();
  }
}

/** With one bar of signal a request may neither succeed nor fail, before its page or halfway. */
async function navigateOrGiveUp(request) {
  const response = navigate(request).then(async (answer) => {
    await answer.clone().arrayBuffer();
    return answer;
  });
  const wait = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const instead = () => standIn(request, "signal");
  const giveUp = async () => ((await stored(BUNDLE.index)) && (await instead())) ?? response;
  return Promise.race([response, wait.then(giveUp)]).catch(async () => (await instead()) ?? Response.error());
}

async function standIn(request, cause) {
  // The stand-in reloads its own address when signal returns. After a form, that should be the
  // page which held the form.
  if (request.method !== "GET" && request.referrer) return Response.redirect(request.referrer, 303);
  const page = await stored(STAND_IN.page);
  const html = (await page?.text())?.replace('data-cause=""', `data-cause="${cause}"`);
  return page && new Response(html, page);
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

async function refreshIfKept() {
  if (await stored(BUNDLE.index)) await refresh();
}

/** Its cache is named after its version, so what that holds is current. */
async function keepStandIn() {
  const isKept = await caches.match(STAND_IN.page, { ...ANY_HEADERS, cacheName: STAND_IN.cache });
  const isCurrent = (path) => HASHED.test(path) || isKept;
  await keep(STAND_IN.cache, await gather([STAND_IN.page], isCurrent), isCurrent);
}

/** Whatever is out of date is fetched, and so is whatever the browser has cleared. */
async function fetchBundle() {
  const index = await fetchWhole(BUNDLE.index);
  const { parts } = await index.clone().json();
  const old = await (await stored(BUNDLE.index))?.json().catch(() => null);
  const isCurrent = (path) => HASHED.test(path) || (parts[path] && old?.parts[path] === parts[path]);
  await keepStandIn();
  // The index goes in last, since having it is what makes a phone ready.
  const found = await gather(Object.keys(parts), isCurrent);
  await keep(BUNDLE.cache, found.set(BUNDLE.index, index), isCurrent);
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

async function keep(name, responses, isCurrent) {
  const cache = await caches.open(name);
  for (const [path, response] of responses) {
    if (!(isCurrent(path) && (await cache.match(path, ANY_HEADERS)))) await cache.put(path, response);
  }
  for (const request of await cache.keys()) {
    if (!responses.has(new URL(request.url).pathname)) await cache.delete(request, ANY_HEADERS);
  }
}
