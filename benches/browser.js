// Measures the release build in Chromium: `scripts/build && node benches/browser.js`.
// It uses only the public interface, so DIST can name the build of another release.
import { chromium as driver } from '@playwright/test';
import { chromium } from '../tests/browser/browsers.js';
import { stillFigures } from '../tests/browser/figures.js';
import { exposeMemory } from '../tests/browser/memory.js';
import { serve } from '../tests/browser/server.js';
import { openingWithGames } from './stored.js';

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
    return `median ${at(0.5)} ms, p99 ${at(0.99)} ms, p99.9 ${at(0.999)} ms, longest ${at(1)} ms`;
  };
  const request = requestAnimationFrame.bind(window);
  let spent = 0;
  window.requestAnimationFrame = (callback) => request((time) => (spent += timed(() => callback(time))));
  /** Waits for a frame, and gives the time that Coil's scripts took in it. */
  window.frame = async () => {
    spent = 0;
    await new Promise(request);
    return spent;
  };
  window.show = async (link) => {
    const game = document.querySelector('coil-snake');
    game.setAttribute('link', link);
    await game.ready;
    for (let count = 0; count < 3; count++) await frame();
    return game;
  };
}

/* global timed, summary, frame, show */

async function drawing([size, foods]) {
  const game = await show(`size=${size}&foods=${foods}&seed=1&player=loops`);
  let length = 0;
  game.addEventListener('coil-eat', ({ detail }) => ({ length } = detail));
  while (length < 0.9 * size * size) game.step(200);
  const pen = game.shadowRoot.querySelector('.board canvas').getContext('2d');
  const [times, whole] = [[], []];
  while (times.length < 300) {
    game.step();
    times.push(await frame());
    // Reading a pixel makes the browser rasterise now, on this thread.
    whole.push(times.at(-1) + timed(() => pen.getImageData(0, 0, 1, 1)));
  }
  return `script: ${summary(times)}; with rasterising: ${summary(whole)}`;
}

/** Each frame drags the food a cell, or raises or erases a wall, with the thinking view open. */
async function editing(player) {
  const game = await show(`size=30&seed=1000001&player=${player}&t=400&overlay&edit`);
  const surface = game.shadowRoot.querySelector('.surface');
  surface.focus();
  const press = (key, type = 'keydown') => surface.dispatchEvent(new KeyboardEvent(type, { key, cancelable: true }));
  const times = [];
  let edits = 0;
  game.addEventListener('coil-edit', () => edits++);
  for (let count = 0; times.length < 300; count++) {
    const [before, way] = [edits, ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'][(count * count >> 7) % 4]];
    const time = timed(() => {
      if (count === 0 || count >= 150) for (const type of ['keydown', 'keyup']) press(' ', type);
      press(way);
    }) + await frame();
    if (edits > before) times.push(time);
  }
  return summary(times);
}

async function restarts() {
  const game = await show('size=30&player=planner&overlay');
  const sizes = [];
  for (let round = 1; round <= 200; round++) {
    game.restart();
    await game.ready;
    game.step(300);
    await frame();
    window.gc();
    if (round % 100 === 0 || round === 10) {
      sizes.push(`${round}: wasm ${window.memory.buffer.byteLength >> 10} KiB, JS ${performance.memory.usedJSHeapSize >> 10} KiB`);
    }
  }
  return sizes.join('; ');
}

async function seeking() {
  const live = await show('size=30&seed=1&player=loops&t=50000');
  const game = await show(live.replayLink());
  return summary(Array.from({ length: 500 }, (_, index) => timed(() => game.seek((index * 30_011) % 50_000))));
}

async function ticks([size, foods, moves]) {
  const game = await show(`size=${size}&foods=${foods}&seed=1000001&player=planner`);
  const times = [];
  let over = false;
  game.addEventListener('coil-end', () => (over = true));
  while (!over && times.length < moves) times.push(timed(() => game.step()));
  return summary(times);
}

/** It plays game after game, for 20,000 moves. */
async function scouting([size, twists, foods = 1]) {
  const times = [];
  for (let seed = 2_000_000; times.length < 20_000; seed++) {
    const game = await show(`size=${size}&twists=${twists}&foods=${foods}&seed=${seed}&player=scout`);
    while (!game.status().ended && times.length < 20_000) times.push(timed(() => game.step()));
  }
  return summary(times);
}

async function filling() {
  const game = await show('size=30&seed=1000002&player=planner&speed=max');
  const start = performance.now();
  game.play();
  await new Promise((resolve) => game.addEventListener('coil-end', resolve, { once: true }));
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function lessons() {
  const times = [];
  for (let seed = 1; seed <= 60; seed++) {
    const game = await show(`size=30&seed=${seed}&player=${seed % 3 ? 'greedy' : 'layered'}&t=100000000`);
    const { outcome, moves } = game.record();
    if (outcome !== 'crashed') continue;
    const button = async (words) => {
      await frame();
      return [...game.shadowRoot.querySelectorAll('button')].find(({ textContent }) => textContent.includes(words));
    };
    // Only a person is offered the lesson, so a person makes the last move.
    game.seek(moves.length - 1);
    (await button('Take over')).click();
    game.step();
    const why = await button('go wrong');
    times.push(timed(() => why.click()));
  }
  return summary(times);
}

/** A person plays three of `hard`, at the quickest that the rising pace gets. Only frames with all four in play count. */
async function fighting([size, mode]) {
  const times = [];
  for (let seed = 1_000_000; times.length < 2000; seed++) {
    const game = await show(`size=${size}&mode=${mode}&foods=2&seed=${seed}&rivals=hard,hard,hard&speed=9`);
    const steer = () => {
      const { width, height, snake, rivals, foods: [food] } = game.board();
      const bodies = [snake, ...rivals.map((rival) => rival.snake)].flat().map(String);
      const steps = Object.entries({ U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] }).map(([way, [dx, dy]]) => [way, snake[0][0] + dx, snake[0][1] + dy]);
      const cost = ([, x, y]) => (x < 0 || y < 0 || x >= width || y >= height || bodies.includes(`${[x, y]}`) ? 1000 : Math.hypot(x - food[0], y - food[1]));
      game.steer(steps.toSorted((a, b) => cost(a) - cost(b))[0][0]);
    };
    game.focus();
    game.play();
    for (let moves = 0; game.record().out.every((cause) => !cause) && times.length < 2000;) {
      const [time, status] = [await frame(), game.status()];
      if (status.moves > 0) times.push(time);
      if (status.moves > moves) steer();
      ({ moves } = status);
    }
  }
  return summary(times);
}

/** Opens the page of figures in a frame, which downloads and starts a wasm of its own. */
async function figures() {
  const holder = Object.assign(document.createElement('iframe'), { src: 'figures.html', width: 1200, height: 780 });
  window.gc();
  const heap = performance.memory.usedJSHeapSize;
  await new Promise((resolve) => (document.body.replaceChildren(holder), (holder.onload = resolve)));
  const page = holder.contentWindow;
  const boards = [...page.document.querySelectorAll('coil-snake')];
  await Promise.all(boards.map(({ ready }) => ready));
  // The first frame gives each board its size, and the second draws it.
  for (let count = 0; count < 2; count++) await page.frame();
  await new Promise((resolve) => setTimeout(resolve));
  const painted = page.performance.now();
  const pixels = boards.flatMap((board) => [...board.shadowRoot.querySelectorAll('canvas')]).reduce((sum, { width, height }) => sum + width * height, 0);
  window.gc();
  const sizes = { wasm: page.memory.buffer.byteLength, JS: performance.memory.usedJSHeapSize - heap, canvases: 4 * pixels };
  return `all painted after ${painted.toFixed(0)} ms; ${Object.entries(sizes).map(([name, bytes]) => `${name} ${bytes >> 10} KiB`).join(', ')}`;
}

const BENCHMARKS = [
  ['Draw a frame, 48x48, 90% full', drawing, [48, 3]],
  ['Draw a frame, 128x128, 90% full', drawing, [128, 16]],
  ['Memory after so many restarts', restarts],
  ['Seek in a replay of 50,000 moves', seeking],
  ['One planner move, 30x30', ticks, [30, 1, Infinity]],
  ['One planner move, 64x64', ticks, [64, 1, Infinity]],
  ['One planner move, 128x128, the first 300,000', ticks, [128, 1, 300_000]],
  ['One planner move, 48x48, 3 foods', ticks, [48, 3, Infinity]],
  ['One planner move, 64x64, 16 foods', ticks, [64, 16, Infinity]],
  ['One planner move, 128x128, 16 foods, the first 300,000', ticks, [128, 16, 300_000]],
  ...['portal', 'flip', 'walls', 'wings', 'portal,flip,walls,wings'].map((twists) => [`One scout move, 12x12, ${twists}`, scouting, [12, twists]]),
  ...[30, 128].map((size) => [`One scout move, ${size}x${size}, portal,wings`, scouting, [size, 'portal,wings']]),
  ['One scout move, 128x128, wings, 16 foods', scouting, [128, 'wings', 16]],
  ['One scout move, 128x128, all four, 8 pairs', scouting, [128, 'portal,flip,walls,wings', 8]],
  ['A frame against three of hard, 11x11', fighting, ['11x11', 'classic']],
  ['A frame against three of hard, 19x13', fighting, ['19x13', 'classic']],
  ['A frame against three of hard, 19x13, wrap', fighting, ['19x13', 'wrap']],
  ['A frame against three of hard, 32x32, wrap', fighting, ['32x32', 'wrap']],
  ...['bfs', 'astar', 'lookahead', 'cycle', 'planner'].map((player) => [`An edit and its frame, 30x30, ${player}`, editing, player]),
  ['The planner fills 30x30 at speed max', filling],
  ['Where did I go wrong?, 30x30', lessons],
  ['A page of 30 still figures', figures],
];

// Isolation gives the page a finer clock.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const html = '<!doctype html><script type="module" src="coil.js"></script><coil-snake controls style="height:750px"></coil-snake>';
const site = await serve({ root: process.env.DIST, headers, pages: { '/': html, '/figures.html': stillFigures(30) } });
const browser = await driver.launch({ ...chromium, args: [...chromium.args, '--js-flags=--expose-gc', '--enable-precise-memory-info'] });
for (const [name, measure, argument] of BENCHMARKS.filter(([title]) => title.includes(process.argv[2] ?? ''))) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1280, height: 800 } });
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

const STORED = 'Pages with 30,000 games stored';
if (STORED.includes(process.argv[2] ?? '')) console.log(`| ${STORED} | ${await openingWithGames()} |`);
