// Redraws the hall when a button or a choice changes what it shows.

import { LiveForm } from "../arcadia/live-form.js";

const RESHAPING = ["weapon", "partner", "his_weapon"];
const hall = document.getElementById("hall");

new LiveForm(hall, (control) => RESHAPING.includes(control.name));

hall.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "name") return;
  event.preventDefault();
  document.getElementById("save").click();
});

hall.addEventListener("live:drawn", ({ detail: { acts } }) => {
  if (acts.at(-1) === "fight") {
    document.getElementById("prospects").focus({ preventScroll: true });
    document.getElementById("prospects").scrollIntoView();
  } else if (acts.at(-1)?.startsWith("load:")) {
    document.getElementById("id_weapon").focus();
  }
});
