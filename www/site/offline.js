// Has the service worker keep the site for use with no network. The build adds this script to every page but the frame's.

async function register() {
  // A page in someone's frame is an embed.
  if (top !== self) return;
  await navigator.serviceWorker.register(new URL(/* @vite-ignore */ 'sw.js', import.meta.url));
  const release = document.querySelector('meta[name=coil-release]')?.getAttribute('content');
  navigator.serviceWorker.controller?.postMessage(release);
}

// Plain HTTP and some private windows have no workers. The site then needs its network.
addEventListener('load', () => register().catch(() => {}));
