// Watches the page around an element: whether it can be seen, how large and how sharp it is, and what may let a failed game open.

import { watchForRetries } from './failure.js';

/**
 * @param {Element} element
 * @param {(isSeen: boolean) => void} tell
 * @param {AbortSignal} signal
 */
export function watchSight(element, tell, signal) {
  const { ownerDocument } = element;
  let onScreen = false;
  const look = () => tell(onScreen && !ownerDocument.hidden);
  const sight = new (ownerDocument.defaultView ?? window).IntersectionObserver((entries) => {
    onScreen = !!entries.at(-1)?.isIntersecting;
    look();
  });
  sight.observe(element);
  ownerDocument.addEventListener('visibilitychange', look, { signal });
  signal.addEventListener('abort', () => {
    sight.disconnect();
    tell(false);
  });
}

/**
 * @param {Element} element
 * @param {import('./stage.js').Stage} stage
 * @param {AbortSignal} signal
 */
export function watch(element, stage, signal) {
  const [home, { driver, view }] = [element.ownerDocument.defaultView ?? window, stage];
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

  watchSight(element, (isSeen) => stage.noteSight(isSeen), signal);
  size.observe(view.layout.area);
  watchRatio();
  view.input.listen(home, signal);
  home.addEventListener('resize', checkRatio, { signal });
  home.addEventListener('blur', () => driver.sendNow('lookAway'), { signal });
  watchForRetries(home, { download: () => driver.session || driver.opener.retry(), guest: () => driver.opener.retry() }, signal);
  signal.addEventListener('abort', () => size.disconnect());
}
