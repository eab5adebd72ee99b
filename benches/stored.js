// How long the menu and Records take to open with many games stored, against none. browser.js runs it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium as driver } from '@playwright/test';
import { chromium } from '../tests/browser/browsers.js';
import { serve } from '../tests/browser/server.js';
import { writeArchive } from '../www/site/archive.js';

const GAMES = 30_000;
/** The stored games repeat this many that were really played. */
const PLAYED = 500;
const LOADS = 31;
/** Each page, and what it shows once it has read its games. */
const PAGES = { 'index.html': '#older summary:not(:empty)', 'records.html': '#totals dd' };

const coil = (args, input) => execFileSync('cargo', ['run', '--quiet', '--', ...args], { input, encoding: 'utf8', maxBuffer: 1e9 }).trim().split('\n');

/** A person's games on 20x20, a tenth of them unfinished. */
function archive() {
  const records = coil(['play', '--json', '--player=greedy', '--seed=1', `--games=${PLAYED}`]).map(JSON.parse).map((record, index) => {
    const { width, height, mode, foods, seed, moves, length } = record;
    const ended = index % 10 > 0;
    return { game: { width, height, mode, foods, seed, moves: ended ? moves : moves.slice(0, -1) }, about: { mode, width, height, score: length - 3, ended } };
  });
  const links = coil(['link'], records.map(({ game }) => JSON.stringify(game)).join('\n'));
  const saves = Array.from({ length: GAMES }, (_, index) => {
    const { game, about } = records[index % PLAYED];
    const snapshot = {
      replay: links[index % PLAYED].split('#').at(-1), journal: [{ handOver: { at: 0, to: 'human' } }], at: game.moves.length,
      seedGiven: false, pace: 'rising', speed: null, ghost: null, lesson: false, transport: 'paused', clip: { from: 0, to: null },
    };
    return [`game${index}`, { snapshot, overlay: false, about, time: 1.7e12 + 60_000 * index }];
  });
  return writeArchive({ game: Object.fromEntries(saves) });
}

/** Runs in the page, before Coil. It gives the time of the first frame that shows a page's mark. */
function watch(marks) {
  window.shown = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(marks.join())) requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { childList: true, subtree: true }));
}

export async function openingWithGames() {
  const [site, folder] = [await serve(), mkdtempSync(join(tmpdir(), 'coil-'))];
  // A profile on disk, as a player has. A private one keeps its database in memory.
  const contexts = await Promise.all(['none', 'many'].map((name) => driver.launchPersistentContext(join(folder, name), { ...chromium, serviceWorkers: 'block' })));
  const [none, many] = contexts.map((context) => context.pages()[0]);
  for (const page of [none, many]) await page.addInitScript(watch, Object.values(PAGES));

  writeFileSync(join(folder, 'records.json'), archive());
  await many.goto(`${site.url}records.html`);
  await many.evaluate(() => window.shown);
  const start = performance.now();
  await many.locator('#file').setInputFiles(join(folder, 'records.json'));
  await many.getByText('Imported').waitFor({ timeout: 0 });
  const results = [`import ${((performance.now() - start) / 1000).toFixed(1)} s`];

  for (const name of Object.keys(PAGES)) {
    const times = [[], []];
    for (let load = 0; load < LOADS; load++) {
      for (const [index, page] of [none, many].entries()) {
        await page.goto(site.url + name);
        times[index].push(await page.evaluate(() => window.shown));
        await page.goto('about:blank');
      }
    }
    const [empty, full] = times.map((all) => all.toSorted((a, b) => a - b)[LOADS >> 1]);
    results.push(`${name} ${full.toFixed(0)} ms against ${empty.toFixed(0)} ms, ${(full / empty).toFixed(2)} times`);
  }
  await Promise.all(contexts.map((context) => context.close()));
  site.close();
  rmSync(folder, { recursive: true });
  return results.join('; ');
}
