// One animation loop and one frame budget for every element on the page. It stops when none has work.

/** What the games together may spend on moves in a frame, in milliseconds. */
const BUDGET = 11;

/**
 * Works until `deadline` at the latest, and returns whether it wants another frame.
 * @typedef {(seconds: number, deadline: number) => boolean} Job
 */

/**
 * Each job, with the time of its last frame.
 * @type {Map<Job, number | undefined>}
 */
const jobs = new Map();
let request = 0;

/** @param {number} time */
function runFrame(time) {
  const end = performance.now() + BUDGET;
  const due = [...jobs];
  jobs.clear();
  request = 0;
  due.forEach(([job, last], index) => {
    const now = performance.now();
    const deadline = now + (end - now) / (due.length - index);
    if (job((time - (last ?? time)) / 1000, deadline)) {
      wake(job);
      jobs.set(job, time);
    }
  });
}

/** @param {Job} job */
export function wake(job) {
  if (!jobs.has(job)) jobs.set(job, undefined);
  request ||= requestAnimationFrame(runFrame);
}
