// Has worker.js keep the site, and says when it holds a newer one than this page.

export async function keepOffline(onUpdate) {
  const version = new URL(".", import.meta.url).pathname.split("/").at(-2);
  try {
    navigator.serviceWorker.oncontrollerchange = async () => {
      if (!(await (await fetch("./")).text()).includes(version)) onUpdate();
    };
    const registration = await navigator.serviceWorker.register("worker.js");
    // On a home screen the page may stay open for weeks.
    const look = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    look();
  } catch {
    // Without https, or in a private window, the game plays from the network.
  }
}
