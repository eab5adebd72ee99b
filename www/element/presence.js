// Watches the page around an element: whether it can be seen, how large and how sharp it is, and what may let a failed game open.

import { registry } from './guests.js';

/** Tells every board whose download failed to try again. */
const downloads = new EventTarget();
export const retryDownloads = () => downloads.dispatchEvent(new Event('retry'));

/**
 * Gives what ends the watch.
 * @param {Element} element
 * @param {import('./stage.js').Stage} stage
 */
export function watch(element, stage) {
  const [{ ownerDocument }, { driver, view }, connection] = [element, stage, new AbortController()];
  const [home, { signal }] = [ownerDocument.defaultView ?? window, connection];
  let onScreen = false;
  const tell = () => stage.noteSight(onScreen && !ownerDocument.hidden);
  const sight = new home.IntersectionObserver((entries) => {
    onScreen = !!entries.at(-1)?.isIntersecting;
    tell();
  });
  const size = new home.ResizeObserver(([{ contentRect: { width, height } }]) => {
    view.layout.room = { width, height };
    view.restyle();
  });
  let ratio = home.devicePixelRatio;
  const checkRatio = () => {
    if (ratio !== home.devicePixelRatio) view.restyle();
    ratio = home.devicePixelRatio;
  };
  // Zooming resizes the window. A move to another screen only changes what a media query matches.
  const watchRatio = () => home.matchMedia(`(resolution: ${ratio}dppx)`).addEventListener('change', () => {
    checkRatio();
    watchRatio();
  }, { once: true, signal });

  sight.observe(element);
  size.observe(view.layout.area);
  watchRatio();
  view.input.listen(home, signal);
  ownerDocument.addEventListener('visibilitychange', tell, { signal });
  home.addEventListener('resize', checkRatio, { signal });
  home.addEventListener('blur', () => driver.sendNow('lookAway'), { signal });
  home.addEventListener('online', retryDownloads, { signal });
  downloads.addEventListener('retry', () => driver.session || driver.opener.retry(), { signal });
  registry.changes.addEventListener('change', () => driver.opener.retry(), { signal });
  signal.addEventListener('abort', () => {
    sight.disconnect();
    size.disconnect();
    stage.noteSight(false);
  });
  return connection;
}
