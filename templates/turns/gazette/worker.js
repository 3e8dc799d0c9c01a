// Keeps the latest gazette, and the styles and fonts that pages have used, for reading offline.
const SHELF = `arcadia ${self.registration.scope}`;
const GAZETTE = new URL("gazette/", self.registration.scope).href;

// The copy is fetched as a stranger would see it, so that nothing of a player's outlives his signing out.
async function keepGazette() {
  const response = await fetch(GAZETTE, { credentials: "omit" });
  if (!response.ok) return;
  const shelf = await caches.open(SHELF);
  const page = await response.clone().text();
  await shelf.put(GAZETTE, response);
  await Promise.all([...page.matchAll(/"(\/static\/[^"]+)"/g)].map(([, file]) => shelf.add(file)));
}

async function fromShelf(request) {
  return (await (await caches.open(SHELF)).match(request)) ?? Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(keepGazette().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(() => fromShelf(GAZETTE)));
    if ([GAZETTE, self.registration.scope].includes(request.url)) event.waitUntil(keepGazette().catch(() => {}));
  } else if (new URL(request.url).pathname.startsWith("/static/")) {
    event.respondWith(fetch(request).catch(() => fromShelf(request)));
  }
});
