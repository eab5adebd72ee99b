// Has the service worker keep the site for use with no network. The build adds this script to every page but the frame's.

/** A browser looks for a release only when a page loads, and an installed app may stay open for days. */
const LOOK_EVERY_MS = 3_600_000;

async function register() {
  // A page in someone's frame is an embed.
  if (top !== self) return;
  const registration = await navigator.serviceWorker.register(new URL(/* @vite-ignore */ 'sw.js', import.meta.url));
  const release = document.querySelector('meta[name=coil-release]')?.getAttribute('content');
  const report = () => registration.active?.postMessage(release);
  const look = () => {
    if (document.hidden) return;
    report();
    registration.update().catch(() => {});
  };
  report();
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
}

// Plain HTTP and some private windows have no workers. The site then needs its network.
addEventListener('load', () => register().catch(() => {}));
