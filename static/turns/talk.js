// Talk works without this file. It brings in new posts, keeps what is half written, and completes a name after @.

const SECONDS_BETWEEN_LOOKS = 4;
const byId = (id) => document.getElementById(id);

// New posts

function lastPost() {
  return [...document.querySelectorAll("#posts .post")].at(-1);
}

function announce(post) {
  if (document.querySelector(".arrived")) return;
  const button = Object.assign(document.createElement("button"), { className: "primary arrived", textContent: "New posts ↓" });
  button.addEventListener("click", () => post.scrollIntoView({ block: "start", behavior: "smooth" }));
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && button.remove()).observe(post);
  document.querySelector("main").append(button);
}

async function look() {
  const posts = byId("posts");
  if (document.hidden || document.querySelector(".htmx-request")) return;
  const response = await fetch(posts.dataset.latest, { redirect: "error", signal: AbortSignal.timeout(20_000) });
  const page = response.status === 200 && (await response.text());
  if (!page || !posts.isConnected) return;
  const last = lastPost();
  const foot = posts.nextElementSibling;
  const before = foot.getBoundingClientRect().top;
  Idiomorph.morph(posts, page.trim(), { callbacks: { beforeAttributeUpdated: (name) => name !== "open" } });
  // Someone at the end of the thread stays there, with his reply under his thumb. Anyone else is left where he is.
  if (before < innerHeight) scrollBy(0, foot.getBoundingClientRect().top - before);
  else if (lastPost() !== last) announce(lastPost());
}

async function keepLooking() {
  await look().catch(() => {}); // Off the network, the next look will do.
  setTimeout(keepLooking, SECONDS_BETWEEN_LOOKS * 1000);
}

if (byId("posts")) setTimeout(keepLooking, SECONDS_BETWEEN_LOOKS * 1000);

// Drafts last as long as the tab, so that none is left on a shared machine.

const draftOf = (form) => `draft ${form.dataset.draft} ${location.pathname}`;

function restoreDraft() {
  const form = document.querySelector("form[data-draft]");
  if (form && !form.elements.text.value) form.elements.text.value = sessionStorage.getItem(draftOf(form)) ?? "";
}

restoreDraft();

document.addEventListener("input", ({ target }) => {
  if (target.name !== "text" || !target.form.dataset.draft) return;
  sessionStorage.setItem(draftOf(target.form), target.value);
  suggestNames(target);
});

// A refusal hands the words back in the page. While htmx sends them they cannot be added to, which would be lost.
document.addEventListener("submit", ({ target }) => {
  if (target.dataset.draft && !target.hasAttribute("hx-post")) sessionStorage.removeItem(draftOf(target));
});
document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (target.dataset.draft) target.elements.text.readOnly = true;
});
document.addEventListener("htmx:beforeOnLoad", ({ target, detail }) => {
  if (target.dataset.draft && detail.xhr.status === 200) sessionStorage.removeItem(draftOf(target));
});
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target.dataset.draft) target.elements.text.readOnly = false;
});
document.addEventListener("htmx:afterSettle", () => byId("reply")?.scrollIntoView({ block: "nearest" }));

document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.form?.dataset.draft) target.form.requestSubmit();
});

// Mentions

const plain = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function suggestNames(box) {
  const under = box.closest(".writing") ?? box;
  if (!under.nextElementSibling?.matches(".suggestions")) under.insertAdjacentHTML("afterend", '<div class="suggestions"></div>');
  const end = box.selectionStart;
  const typed = /(?:^|\s)@([^@\n]{0,30})$/.exec(box.value.slice(0, end))?.[1];
  const names = typed === undefined ? [] : JSON.parse(byId("names")?.textContent ?? "[]");
  const buttons = names.filter((name) => plain(name).startsWith(plain(typed))).slice(0, 6).map((name) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: name });
    button.addEventListener("click", () => {
      box.setRangeText(`${name} `, end - typed.length, end, "end");
      box.focus();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return button;
  });
  under.nextElementSibling.replaceChildren(...buttons);
}
