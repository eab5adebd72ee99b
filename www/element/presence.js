// Watches an element while it is in a page: whether it can be seen, and how large and how sharp it is.

/**
 * @typedef {object} Watcher
 * @property {(seen: boolean) => void} seen
 * @property {() => void} lostFocus The window has.
 * @property {(room: DOMRectReadOnly) => void} resized
 * @property {() => void} rescaled The pixel ratio has changed.
 */

/**
 * @param {Element} element
 * @param {Element} area The part whose size matters.
 * @param {Watcher} watcher
 * @param {AbortSignal} signal Ends the watch.
 */
export function watch(element, area, watcher, signal) {
  const { ownerDocument } = element;
  const home = ownerDocument.defaultView ?? window;
  let onScreen = false;
  const tell = () => watcher.seen(onScreen && !ownerDocument.hidden);
  const sight = new home.IntersectionObserver((entries) => {
    onScreen = !!entries.at(-1)?.isIntersecting;
    tell();
  });
  const size = new home.ResizeObserver(([{ contentRect }]) => watcher.resized(contentRect));
  let ratio = home.devicePixelRatio;
  const checkRatio = () => {
    if (ratio !== home.devicePixelRatio) watcher.rescaled();
    ratio = home.devicePixelRatio;
  };
  // Zooming resizes the window. A move to another screen only changes what a media query matches.
  const watchRatio = () => home.matchMedia(`(resolution: ${ratio}dppx)`).addEventListener('change', () => {
    checkRatio();
    watchRatio();
  }, { once: true, signal });

  sight.observe(element);
  size.observe(area);
  watchRatio();
  ownerDocument.addEventListener('visibilitychange', tell, { signal });
  home.addEventListener('resize', checkRatio, { signal });
  home.addEventListener('blur', watcher.lostFocus, { signal });
  signal.addEventListener('abort', () => {
    sight.disconnect();
    size.disconnect();
    watcher.seen(false);
  });
}
