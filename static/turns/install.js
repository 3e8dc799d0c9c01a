navigator.serviceWorker?.register(document.currentScript.dataset.worker).catch(() => {});
