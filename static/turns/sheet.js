// Saves the sheet as he goes, and says how that stands.

import { LiveForm } from "../arcadia/live-form.js";

const sheet = document.getElementById("sheet");
const live = new LiveForm(sheet);
const say = (words) => (document.getElementById("saved").textContent = words);
const refused = () => document.getElementById("refusal") !== null;

// A link to a folded chapter opens it.
document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");

sheet.addEventListener("live:sending", () => say("Saving…"));
sheet.addEventListener("input", ({ target }) => target.dataset.adds || say("Saving…"));

// An answer that is not drawn was saved all the same, and the next save starts from it.
sheet.addEventListener("live:overtaken", ({ detail: answer }) => {
  const saved = answer.querySelector("#sheet:not(:has(#refusal)) [name=started_from]");
  if (saved) sheet.elements.started_from.value = saved.value;
});

sheet.addEventListener("live:failed", () => {
  say("Not saved");
  sheet.classList.add("unsaved");
});

let wasRefused = refused();
let destination = null;
sheet.addEventListener("live:drawn", async ({ detail: { acts, status } }) => {
  if (!sheet.isConnected) return;
  if (refused() && !wasRefused) document.getElementById("refusal").focus();
  wasRefused = refused();
  if (destination && status === 200) return location.assign(destination);
  destination = null;
  if (status !== 200 || !acts.includes("forecast")) return;
  const forecast = document.getElementById("forecast");
  forecast.textContent = "Playing your month…";
  await htmx.ajax("GET", forecast.dataset.address, { source: forecast, target: forecast, swap: "innerHTML" }).catch(() => {});
  forecast.scrollIntoView({ block: "nearest" });
});

// A link waits for the save that is under way.
let discarding = false;
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  discarding = Boolean(link?.closest("#refusal"));
  if (!link || discarding || !live.busy || event.ctrlKey || event.metaKey || link.getAttribute("href")[0] === "#") return;
  event.preventDefault();
  destination = link.href;
});
sheet.addEventListener("live:failed", () => (destination = null));

// What has not been saved when the page goes is kept in this tab, and sent when he opens his sheet again.
const KEPT = `unsent sheet of ${sheet.dataset.character}`;
const atRisk = () => sheet.isConnected && !discarding && (live.unsent || refused());
addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
addEventListener("pagehide", () => atRisk() && live.unsent && sessionStorage.setItem(KEPT, JSON.stringify(live.fields())));
addEventListener("pageshow", ({ persisted }) => {
  const kept = JSON.parse(sessionStorage.getItem(KEPT));
  sessionStorage.removeItem(KEPT);
  if (kept && !persisted) live.send(kept);
});
