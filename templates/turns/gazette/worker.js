{% load static %}// Keeps the latest gazette, and the styles and fonts that pages have used, for reading offline.
const SHELF = `arcadia ${self.registration.scope}`;
const STYLES = "{% static 'arcadia/arcadia.css' %}";
const GAZETTE = new URL("gazette/", self.registration.scope).href;
const BLANK_PAGE = `<!doctype html><html lang="en-GB"><meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Offline</title><link rel="stylesheet" href="${STYLES}"><main></main></html>`;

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

// In place of any page that cannot be fetched: the gazette, if one is kept, under a notice of why.
async function offlinePage(address) {
  const kept = await (await caches.open(SHELF)).match(GAZETTE);
  const shown = address === GAZETTE ? "This is" : "That page cannot be shown, so here is";
  const meanwhile = kept ? `${shown} the last gazette saved on this device.` : "That page cannot be shown.";
  const notice = `<p class="notice warning" role="status"><strong>You are offline, or the site cannot be reached.</strong>
    ${meanwhile} <a href="">Try again</a></p>`;
  const page = kept ? await kept.text() : BLANK_PAGE;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  headers["Content-Security-Policy"] = kept?.headers.get("Content-Security-Policy") ?? "default-src 'self'";
  return new Response(page.replace(/<main[^>]*>/, (main) => main + notice), { headers });
}

async function install() {
  await Promise.all([keepGazette(), (await caches.open(SHELF)).add(STYLES)]);
  await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(() => offlinePage(request.url)));
    if ([GAZETTE, self.registration.scope].includes(request.url)) event.waitUntil(keepGazette().catch(() => {}));
  } else if (new URL(request.url).pathname.startsWith("/static/")) {
    event.respondWith(fetch(request).catch(() => fromShelf(request)));
  }
});

self.addEventListener("push", (event) => {
  const { title, body, link, tag } = event.data.json();
  const icon = "{% static 'turns/icon-192.png' %}";
  event.waitUntil(self.registration.showNotification(title, { body, tag, icon, data: link }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
