// Shows the offline page when a navigation fails. It stores that page and its files and nothing
// else: a game's pages change at every tap, and some hold secrets.
const CACHE = "offline-{{ version }}";
const PAGE = {{ url("offline") | tojson }};
const FILES = {{ files | tojson }};

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && !pathname.startsWith("/admin/")) {
    event.respondWith(fetch(request).catch(() => withoutSignal(request)));
  } else if (FILES.includes(pathname)) {
    event.respondWith(fetch(request).catch(() => stored(pathname)));
  }
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith("offline-") && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function withoutSignal(request) {
  // The offline page reloads its own address when signal returns. After a form, that should be
  // the page which held the form.
  if (request.method !== "GET" && request.referrer) return Response.redirect(request.referrer, 303);
  return stored(PAGE);
}

async function stored(path) {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
}
