// Versus in the wasm.
import { readFileSync } from 'node:fs';
import { coil, expect, test } from './fixtures.js';
import { bareWasm } from './versus.js';

const lines = (text) => text.trim().split('\n');
const records = (text) => lines(text).map((line) => JSON.parse(line));
const REFERENCE = readFileSync('tests/fixtures/versus.jsonl', 'utf8');

/** The record of each link, once its opponents have played it out if `playsOn`. */
async function recordsInWasm(page, site, links, playsOn) {
  Object.assign(site.pages, bareWasm());
  await page.goto('bare.html');
  return page.evaluate(async ([all, onward]) => {
    const { Versus } = await import('./bare.js');
    return all.map((link) => {
      const match = Versus.open(link, 'en');
      const seats = [...match.record().players.keys()];
      while (onward && !match.isOver()) match.step(seats.map((seat) => match.choose(seat)).join(''));
      return match.record();
    });
  }, [links, playsOn]);
}

test('the reference matches replay in wasm', async ({ page, site }) => {
  expect(await recordsInWasm(page, site, lines(coil(['link'], REFERENCE)), false)).toEqual(records(REFERENCE));
});

test('a seed gives the same match in the browser and the command', async ({ page, site }) => {
  const flags = ['--player=hard,hard --size=7x8', '--player=medium,hard,easy,hard --size=13x10 --mode=wrap --foods=9', '--player=easy,hard --size=17x16 --foods=16'];
  const native = flags.flatMap((own) => records(coil(['versus', '--effort=fast', '--games=1', '--json', ...own.split(' ')])));
  const starts = native.map(({ width, height, mode, foods, seed, labels }) => ({ width, height, mode, foods, seed, labels, moves: labels.map(() => '') }));
  expect(await recordsInWasm(page, site, lines(coil(['link'], JSON.stringify(starts))), true)).toEqual(native);
});

test('the element does not take a match for a solo game', async ({ post }) => {
  const [link] = lines(coil(['link'], REFERENCE));
  const game = await post(`<coil-snake link="${link}"></coil-snake>`);
  await expect(game).toContainText('versus match');
});
