// A form that is sent as it is filled in, and redrawn in place from the answer. Without this it is an ordinary form.
//
// Every request holds the whole form as it stands on the page, and every button pressed since the page was last
// redrawn. So an answer that he has overtaken, by typing or tapping again, is not drawn: the form is sent once more.
// Nothing has to be merged, and a button always means the item that he saw beside it.
//
// The form fires `live:sending`, `live:overtaken`, `live:drawn` and `live:failed`. In it, `data-adds` marks a list
// whose choice is added to another; `data-replaces` a button that rewrites the form; `data-confirm` one that asks first.

const PAUSE_IN_TYPING = 1200;

const isText = (control) => control.matches("textarea, input:not([type]), [type=text], [type=number]");

Object.assign(Idiomorph.defaults.callbacks, {
  // What holds a script's own state is replaced whole.
  beforeNodeMorphed(old, fresh) {
    if (!old.matches?.("[data-unmorphed]")) return true;
    old.replaceChildren(...document.importNode(fresh, true).childNodes);
    return false;
  },
  beforeAttributeUpdated(name, element) {
    // A fold is his to open and shut, and the box that he is in keeps his spelling of what he typed.
    if (name === "open") return !element.hasChildNodes();
    return !(name === "value" && element === document.activeElement && isText(element));
  },
  afterNodeMorphed(old, fresh) {
    if (old.matches?.("select")) old.value = fresh.value;
    if (old.matches?.("details") && old.querySelector("[aria-invalid]")) old.open = true;
  },
});

export class LiveForm {
  #acts = [];
  #changes = 0; // counts what he does
  #drawn = 0; // how many of those the page shows the answer to
  #request = null; // the one under way, or the last if it had no answer
  #busy = false;
  #typing = null;
  #byKeyboard = false;
  #place = null;

  // `sendsOn` says of a control whether a change to it sends the form.
  constructor(form, sendsOn = () => true) {
    this.form = form;
    const on = (name, listener) => form.addEventListener(name, listener);
    const onOwn = (name, listener) => on(name, (event) => event.detail.requestConfig?.elt === form && listener(event));

    on("submit", (event) => {
      event.preventDefault();
      this.#press(event.submitter);
    });
    // Arrow keys change a closed list at every press, so by keyboard a list that adds something waits for Enter.
    on("pointerdown", () => (this.#byKeyboard = false));
    on("keydown", (event) => {
      this.#byKeyboard = true;
      if (event.key !== "Enter" || !event.target.dataset.adds) return;
      event.preventDefault();
      this.#add(event.target);
    });
    on("input", ({ target }) => {
      if (!target.name || !isText(target) || !(sendsOn(target) || this.#busy)) return;
      this.#changes++;
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.send(), PAUSE_IN_TYPING);
    });
    on("change", ({ target }) => {
      if (target.dataset.adds) this.#byKeyboard || this.#add(target);
      else if (isText(target)) this.#typing && this.send();
      else if (target.name && (sendsOn(target) || this.#busy)) this.send();
    });
    on("htmx:configRequest", ({ detail }) => detail.elt === form && this.#fill(detail));
    onOwn("htmx:beforeOnLoad", (event) => this.#receive(event));
    onOwn("htmx:afterRequest", () => this.#finish());
    addEventListener("online", () => this.unsent && this.send());
    document.addEventListener("visibilitychange", () => this.#typing && this.send());
  }

  get unsent() {
    return this.#changes !== this.#drawn;
  }

  get busy() {
    return this.#busy || this.#typing !== null;
  }

  // What would be sent now, as pairs.
  fields() {
    return [...new FormData(this.form), ...this.#acts.map((act) => ["act", act])];
  }

  // With `fields`, those are sent in place of what the page holds.
  send(fields = null) {
    clearTimeout(this.#typing);
    this.#typing = null;
    this.#changes++;
    if (fields) {
      this.#request = { fields, changes: this.#changes, acts: [] };
      this.form.inert = true;
    }
    if (!this.#busy) htmx.trigger(this.form, "live:send");
  }

  #tell(name, detail) {
    this.form.dispatchEvent(new CustomEvent(`live:${name}`, { detail }));
  }

  #press(button) {
    if (button?.dataset.confirm && !confirm(button.dataset.confirm)) return;
    const act = button?.value.split(";").filter((edit) => !this.#put(edit)).join(";");
    if (act) this.#acts.push(act);
    if (act?.startsWith("remove:")) button.closest("li, fieldset").classList.add("leaving");
    if (act?.startsWith("add:")) this.#showComing(button, button.textContent);
    if (button?.hasAttribute("data-replaces")) {
      this.#place = this.#findPlace();
      this.form.inert = true;
    }
    this.send();
  }

  // A button that fills in a control does so here and now, so that a later change to that control wins.
  #put(edit) {
    const [verb, name, value] = edit.split(":");
    if (verb === "put") this.form.elements[name].value = value;
    return verb === "put";
  }

  #add(list) {
    if (!list.value) return;
    this.#acts.push(`${list.dataset.adds}:${list.value}`);
    this.#showComing(list, list.selectedOptions[0].text);
    list.value = "";
    this.send();
  }

  #showComing(control, words) {
    let note = control.parentElement.nextElementSibling;
    if (!note?.matches(".coming")) control.parentElement.after((note = document.createElement("p")));
    note.className = "coming helptext";
    note.append(`+ ${words} `);
  }

  // A request that had no answer may have been carried out. Sent again unchanged, it gets the answer that was lost.
  #fill(detail) {
    this.#request ??= { fields: this.fields(), changes: this.#changes, acts: [...this.#acts] };
    detail.parameters = new FormData();
    for (const pair of this.#request.fields) detail.parameters.append(...pair);
    this.#request.answer = null;
    this.#busy = true;
    this.#tell("sending");
  }

  #receive(event) {
    const { status, responseText } = event.detail.xhr;
    if (status >= 400 && status < 500 && status !== 409) this.#request.answer = "refused";
    if (status !== 200 && status !== 409) return;
    if (this.#request.changes !== this.#changes) {
      event.preventDefault();
      this.#request.answer = "overtaken";
      this.#tell("overtaken", new DOMParser().parseFromString(responseText, "text/html"));
    } else {
      this.#request.answer = "drawn";
      this.#drawn = this.#changes;
      this.#acts = [];
      this.#place ??= this.#findPlace();
    }
    this.#request.status = status;
  }

  #finish() {
    if (!this.#busy) return;
    const { answer, acts, status } = this.#request;
    const replacing = this.form.inert;
    this.#busy = this.form.inert = false;
    if (answer) this.#request = null;
    if (answer === "overtaken") {
      if (!this.#typing) htmx.trigger(this.form, "live:send");
    } else if (answer === "drawn") {
      this.#keepPlace();
      this.#tell("drawn", { acts, status });
    } else {
      // He goes on from what he sees, which a rewriting that failed must not later sweep away.
      if (replacing) this.#acts.pop();
      this.#tell("failed");
    }
    this.#place = null;
  }

  #findPlace() {
    const around = [];
    for (let node = document.activeElement; this.form.contains(node); node = node.parentElement) around.push(node);
    return { around, top: around[0]?.getBoundingClientRect().top };
  }

  // What is under his thumb stays there, however the page has grown above it.
  #keepPlace() {
    const { around, top } = this.#place;
    const [focused] = around;
    if (!focused) return;
    if (!focused.isConnected) {
      around.find((node) => node.isConnected)?.querySelector("select, button")?.focus({ preventScroll: !this.#byKeyboard });
      return;
    }
    focused.focus({ preventScroll: true });
    if (top > 0 && top < innerHeight && !focused.matches("li button, .item > select, .item > button")) {
      const pane = around.slice(1).find((node) => getComputedStyle(node).overflowY === "auto") ?? window;
      pane.scrollBy(0, focused.getBoundingClientRect().top - top);
    }
  }
}
