// Every page works without this file. It says when an htmx request fails, and shuts the menu as a phone app would.

const toast = document.getElementById("request-failed");
const failures = {
  0: "The site cannot be reached, so that was not saved. Check your connection and try again.",
  403: "That was refused. Reload the page, and sign in again if you are asked to.",
  413: "That is too large to send.",
  429: "That was too many requests at once. Wait a minute and try again.",
};

function showFailure(event) {
  toast.textContent = failures[event.detail.xhr.status] ?? "Something went wrong, and that was not done. Try again.";
  toast.hidden = false;
}

document.addEventListener("htmx:responseError", showFailure);
document.addEventListener("htmx:sendError", showFailure);
document.addEventListener("htmx:beforeRequest", () => (toast.hidden = true));

// A form that has had its answer and is still on the page makes a new sending next time. An unanswered one does not.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const token = detail.elt.closest("form")?.elements._once;
  if (token && detail.successful) token.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
});

const menu = document.querySelector(".site-menu");

document.addEventListener("click", (event) => {
  if (menu && !menu.contains(event.target)) menu.open = false;
});
menu?.addEventListener("focusout", (event) => {
  if (event.relatedTarget && !menu.contains(event.relatedTarget)) menu.open = false;
});
menu?.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
