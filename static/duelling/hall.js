// The hall is an ordinary form. This redraws it when a choice changes what it shows, and keeps his place on the page.

const RESHAPING = ["weapon", "partner", "his_weapon"];

document.addEventListener("change", ({ target }) => {
  if (RESHAPING.includes(target.name)) htmx.trigger(target.form, "redraw");
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "name") return;
  event.preventDefault();
  document.getElementById("save").click();
});

// The list grows above the buttons that add to it: the one under his thumb must stay there.
let held = null;
document.addEventListener("htmx:beforeSwap", () => {
  const { id } = document.activeElement;
  held = id && { id, top: document.activeElement.getBoundingClientRect().top };
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const act = detail.requestConfig.parameters.act ?? "";
  const same = held && document.getElementById(held.id);
  if (act === "fight") {
    document.getElementById("prospects").focus({ preventScroll: true });
    document.getElementById("prospects").scrollIntoView();
  } else if (act.startsWith("load:")) {
    document.getElementById("id_weapon").focus();
  } else if (same) {
    if (act.startsWith("add:")) scrollBy(0, same.getBoundingClientRect().top - held.top);
  } else if (act.startsWith("remove:")) {
    document.querySelector(".routines li:last-child button:last-child, .palette button").focus();
  }
});
