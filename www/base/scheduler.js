// Shares time out: one animation loop and frame budget for a window, and slices for work outside it.

/** What the games together may spend on moves in a frame or a slice, in milliseconds. */
const BUDGET = 11;

/**
 * Works until `deadline` at the latest, and returns whether it wants another frame.
 * @typedef {(seconds: number, deadline: number) => boolean} Job
 */

/**
 * For each window whose loop runs, its jobs with the time of their last frame.
 * @type {WeakMap<Window, Map<Job, number | undefined>>}
 */
const loops = new WeakMap();
let sliceEnd = 0;

/**
 * @param {Window} home
 * @param {number} time
 */
function runFrame(home, time) {
  const end = performance.now() + BUDGET;
  const due = [...loops.get(home) ?? []];
  loops.delete(home);
  due.forEach(([job, last], index) => {
    const now = performance.now();
    const deadline = now + (end - now) / (due.length - index);
    if (!job((time - (last ?? time)) / 1000, deadline)) return;
    wake(job, home);
    loops.get(home)?.set(job, time);
  });
}

/**
 * Runs `job` in the next frame. The loop stops when no job wants another.
 * @param {Job} job
 * @param {Window} home
 */
export function wake(job, home = window) {
  if (!loops.has(home)) home.requestAnimationFrame((time) => runFrame(home, time));
  const jobs = loops.get(home) ?? new Map();
  loops.set(home, jobs.set(job, jobs.get(job)));
}

/** Starts a slice of work now, and gives its deadline. */
export const startSlice = () => (sliceEnd = performance.now() + BUDGET);

/** The deadline of the current slice, or of a new one once the page has had its turn. */
export async function nextSlice() {
  if (performance.now() < sliceEnd) return sliceEnd;
  await new Promise((resolve) => setTimeout(resolve));
  return startSlice();
}

/**
 * As `Promise.withResolvers`, which a browser must not need in order to be told that it is too old.
 * @template [Value=void]
 */
export function defer() {
  const deferred = /** @type {PromiseWithResolvers<Value>} */ ({});
  deferred.promise = new Promise((resolve, reject) => Object.assign(deferred, { resolve, reject }));
  return deferred;
}
