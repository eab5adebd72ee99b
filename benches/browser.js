// Measures the release build in Chromium: `scripts/build && node benches/browser.js`.
import { chromium as driver } from '@playwright/test';
import { chromium } from '../tests/browser/browsers.js';
import { exposeMemory } from '../tests/browser/memory.js';
import { serve } from '../tests/browser/server.js';

/** Runs in the page, before Coil. */
function prepare() {
  window.timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  window.summary = (times) => {
    const sorted = times.toSorted((a, b) => a - b);
    const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
    return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, longest ${at(1)} ms`;
  };
  window.show = async (link) => {
    const game = document.querySelector('coil-snake');
    game.setAttribute('link', link);
    await game.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return { game, ...game[Symbol.for('coil.backstage')]() };
  };
}

/* global timed, summary, show */

async function drawing([size, foods]) {
  const { game, stage, view } = await show(`size=${size}&foods=${foods}&seed=1&player=loops`);
  while (stage.frame.length < 0.9 * size * size) game.step(200);
  const pen = game.shadowRoot.querySelector('.board canvas').getContext('2d');
  const [times, whole] = [[], []];
  for (let frame = 0; frame < 300; frame++) {
    await new Promise(requestAnimationFrame);
    game.step();
    times.push(timed(() => view.paint(Infinity)));
    // Reading a pixel makes the browser rasterise now, on this thread.
    whole.push(times.at(-1) + timed(() => pen.getImageData(0, 0, 1, 1)));
  }
  return `script: ${summary(times)}; with rasterising: ${summary(whole)}`;
}

async function restarts() {
  const { game } = await show('size=30&player=planner&overlay');
  const sizes = [];
  for (let round = 1; round <= 200; round++) {
    game.restart();
    await game.ready;
    game.step(300);
    await new Promise(requestAnimationFrame);
    window.gc();
    if (round % 100 === 0 || round === 10) {
      sizes.push(`${round}: wasm ${window.memory.buffer.byteLength >> 10} KiB, JS ${performance.memory.usedJSHeapSize >> 10} KiB`);
    }
  }
  return sizes.join('; ');
}

async function seeking() {
  const live = await show('size=30&seed=1&player=loops&t=50000');
  const { game } = await show(live.game.replayLink());
  return summary(Array.from({ length: 500 }, (_, index) => timed(() => game.seek((index * 30_011) % 50_000))));
}

async function ticks([size, moves]) {
  const { game, stage } = await show(`size=${size}&seed=1000001&player=planner`);
  const times = [];
  while (!stage.frame.over && times.length < moves) times.push(timed(() => game.step()));
  return summary(times);
}

async function filling() {
  const { game } = await show('size=30&seed=1000002&player=planner&speed=max');
  const start = performance.now();
  game.play();
  await new Promise((resolve) => game.addEventListener('coil-end', resolve, { once: true }));
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function lessons() {
  const times = [];
  for (let seed = 1; seed <= 60; seed++) {
    const { stage } = await show(`size=30&seed=${seed}&player=${seed % 3 ? 'greedy' : 'layered'}&t=100000000`);
    if (stage.frame.outcome === 'crashed') times.push(timed(() => stage.rewind()));
  }
  return summary(times);
}

const BENCHMARKS = [
  ['Draw a frame, 48x48, 90% full', drawing, [48, 3]],
  ['Draw a frame, 128x128, 90% full', drawing, [128, 16]],
  ['Memory after so many restarts', restarts],
  ['Seek in a replay of 50,000 moves', seeking],
  ['One planner move, 30x30', ticks, [30, Infinity]],
  ['One planner move, 128x128, the first 300,000', ticks, [128, 300_000]],
  ['The planner fills 30x30 at speed max', filling],
  ['Where did I go wrong?, 30x30', lessons],
];

// Isolation gives the page a finer clock.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const html = '<!doctype html><script type="module" src="coil.js"></script><coil-snake controls style="height:750px"></coil-snake>';
const site = await serve({ headers, pages: { '/': html } });
const browser = await driver.launch({ ...chromium, args: [...chromium.args, '--js-flags=--expose-gc', '--enable-precise-memory-info'] });
for (const [name, measure, argument] of BENCHMARKS.filter(([title]) => title.includes(process.argv[2] ?? ''))) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(exposeMemory);
  await page.addInitScript(prepare);
  await page.goto(site.url);
  // Starting the browser and the page keeps both cores of a small machine busy for a moment.
  await page.waitForTimeout(2000);
  console.log(`| ${name} | ${await page.evaluate(measure, argument)} |`);
  await page.close();
}
await browser.close();
site.close();
