// Subscribes this browser to the campaign's notices, and marks it among the player's devices.

const form = document.getElementById("subscribe");
const trouble = document.getElementById("push-trouble");
const siteKey = Uint8Array.from(atob(form.dataset.key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

async function fingerprint({ endpoint }) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(endpoint));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function offer() {
  trouble.hidden = true;
  const { pushManager } = await navigator.serviceWorker.ready;
  let subscription = await pushManager.getSubscription();
  if (subscription && String(new Uint8Array(subscription.options.applicationServerKey)) !== String(siteKey)) {
    await subscription.unsubscribe(); // The site's key has changed, so nothing could reach it.
    subscription = null;
  }
  const known = subscription && document.querySelector(`[data-device="${await fingerprint(subscription)}"] .badge`);
  (known || form).hidden = false;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: siteKey })).toJSON();
      for (const [name, value] of Object.entries({ endpoint, ...keys })) form.elements[name].value = value;
      form.submit();
    } catch {
      trouble.textContent = Notification.permission === "granted"
        ? "Your browser could not reach its push service. Try again later."
        : "Your browser has not allowed notices from this site. Allow them in its settings, and try again.";
      trouble.hidden = false;
    }
  });
}

if ("PushManager" in window && navigator.serviceWorker) offer();
