// Saves the sheet as he goes. The answer is worked into the page in place, so that his focus, his open folds and
// whatever he has typed meanwhile stay as they are. Without this file the sheet is an ordinary form.

const sheet = document.getElementById("sheet");
const PAUSE_IN_TYPING = 1200;

// A link to a folded chapter opens it.
document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");

let saves = Promise.resolve();
let waiting = []; // the acts not yet answered; "" is a plain save
let typing = null;
let unsaved = false;
let byKeyboard = false;
let sent = new Map();

const controls = () => [...sheet.querySelectorAll("input:not([type=hidden]), select, textarea")];
const isText = (control) => control.matches("textarea, input:not([type])");
const isTicked = (control) => control.matches("[type=checkbox], [type=radio]");
const stateOf = (control) => (isTicked(control) ? control.checked : control.value);
const say = (words) => (document.getElementById("saved").textContent = words);

function stateAsDrawn(control) {
  if (isTicked(control)) return control.defaultChecked;
  return control.options ? (control.querySelector("[selected]")?.value ?? "") : control.defaultValue;
}

function setState(control, state) {
  if (stateOf(control) !== state) control[isTicked(control) ? "checked" : "value"] = state;
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    // A fold is his to open and shut, unless it hides a mistake.
    if (name === "open") old.open ||= fresh.querySelector("[aria-invalid]") !== null;
    else if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  // Nothing that stays is ever moved, since moving an element takes the focus from it.
  const rest = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const same = (node) => node?.nodeName === child.nodeName && (node.id ?? "") === (child.id ?? "");
    const at = child.id ? rest.findIndex(same) : same(rest[0]) ? 0 : -1;
    if (at < 0) {
      old.insertBefore(child, rest[0] ?? null);
    } else {
      rest.splice(0, at).forEach((node) => node.remove());
      morph(rest.shift(), child);
    }
  }
  rest.forEach((node) => node.remove());
}

function redraw(html) {
  const focused = document.activeElement;
  const around = [];
  for (let node = focused; sheet.contains(node); node = node.parentElement) around.push(node);
  const stillTyping = (control) => control === focused && isText(control) && !control.hasAttribute("data-adds");
  const his = controls().filter((control) => stillTyping(control) || stateOf(control) !== sent.get(control));
  const kept = new Map(his.map((control) => [control, stateOf(control)]));
  const top = focused.getBoundingClientRect().top;

  morph(sheet, new DOMParser().parseFromString(html, "text/html").getElementById("sheet"));

  for (const control of controls()) setState(control, kept.get(control) ?? stateAsDrawn(control));
  if (!focused.isConnected) {
    around.find((node) => node.isConnected)?.querySelector("select, button")?.focus({ preventScroll: !byKeyboard });
  } else if (focused.matches("#sheet :not(.item > *)") && top > 0 && top < innerHeight) {
    // What is under his thumb stays there, however the page has grown above it.
    const pane = around.find((node) => getComputedStyle(node).overflowY === "auto" && node !== focused) ?? window;
    pane.scrollBy(0, focused.getBoundingClientRect().top - top);
  }
}

async function send(act) {
  sent = new Map(controls().map((control) => [control, stateOf(control)]));
  unsaved = true;
  say("Saving…");
  await htmx.ajax("POST", sheet.action, { source: sheet, target: sheet, values: { act } }).catch(() => {});
  if (unsaved) say("Not saved");
  sheet.classList.toggle("unsaved", unsaved);
  if (act === "forecast" && !unsaved) {
    const forecast = document.getElementById("forecast");
    forecast.textContent = "Playing your month…";
    await htmx.ajax("GET", forecast.dataset.address, { source: forecast, target: forecast }).catch(() => {});
    forecast.scrollIntoView({ block: "nearest" });
  }
}

// One save at a time, so that each starts from the version that the last one made.
function save(act = "") {
  clearTimeout(typing);
  typing = null;
  if (waiting.slice(act ? 0 : 1).includes(act)) return;
  waiting.push(act);
  saves = saves.then(() => send(act)).finally(() => waiting.shift());
}

sheet.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== sheet || !detail.shouldSwap) return;
  detail.shouldSwap = false;
  unsaved = detail.xhr.status !== 200;
  redraw(detail.serverResponse);
});

sheet.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.getResponseHeader("HX-Redirect")) [unsaved, waiting] = [false, []];
});

sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (!question || confirm(question)) save(event.submitter?.value);
});

// Arrow keys change a closed list at every press, so by keyboard a list that adds something waits for Enter.
sheet.addEventListener("pointerdown", () => (byKeyboard = false));
sheet.addEventListener("keydown", (event) => {
  byKeyboard = true;
  if (event.key === "Enter" && event.target.matches("select[data-adds]") && event.target.value) {
    event.preventDefault();
    save();
  }
});
sheet.addEventListener("change", ({ target }) => {
  const drawn = stateOf(target) === sent.get(target) && !typing && isText(target);
  if (!drawn && !(byKeyboard && target.matches("select[data-adds]"))) save();
});
sheet.addEventListener("input", ({ target }) => {
  if (!isText(target) || target.hasAttribute("data-adds")) return;
  clearTimeout(typing);
  typing = setTimeout(save, PAUSE_IN_TYPING);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.closest("#refusal")) unsaved = false;
  if (!link || !waiting.length || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  saves.then(() => location.assign(link.href));
});
document.addEventListener("visibilitychange", () => typing && save());
addEventListener("online", () => unsaved && save());
addEventListener("beforeunload", (event) => (typing || waiting.length || unsaved) && event.preventDefault());
