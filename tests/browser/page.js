// Ways to work the game page as a person does.
import { readFileSync } from 'node:fs';
import { coil, expect, recordOf } from './fixtures.js';

export const gameOn = (page) => page.locator('coil-snake');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const figure = (page, name) => page.locator(`.hud .${name} dd`);

/** Opens a link, and waits until its game is on screen. */
export async function openLink(page, link) {
  await page.goto(link);
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'game');
  await expect(figure(page, 'score').or(page.locator('.above .seat')).filter({ visible: true }).first()).toBeVisible();
  return gameOn(page);
}

export async function openMenu(page) {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  await gameOn(page).evaluate((element) => element.ready);
}

/** Opens one of the home screen's sheets, by the id of its button. */
export async function openSheet(page, id) {
  await page.locator(`#${id}`).click();
  await expect(page.locator('dialog[open]').last()).toBeVisible();
}

export async function openSetup(page) {
  await openSheet(page, 'to-setup');
  await page.locator('#rarer').evaluate((fold) => (fold.open = true));
}

export const pick = (page, name) => page.getByRole('radio', { name }).check();
/** The Play of the sheet that is open. */
export const playFromSheet = (page) => page.locator('dialog[open]').getByRole('button', { name: 'Play', exact: true }).click();
/** Opens the ladder's level whose name starts so. */
export async function openLevel(page, name) {
  await openSheet(page, 'to-ladder');
  await page.getByRole('button', { name }).click();
}

/** As the page would have stored them on an earlier visit. */
export const withSettings = (page, settings) => page.addInitScript((all) => {
  for (const [name, value] of Object.entries(all)) localStorage[`coil.v2.setting.${name}`] ??= JSON.stringify(value);
}, settings);

/** A person's game has Share in its pause screen. */
export async function openShare(page) {
  if (await page.locator('#share').isHidden()) await gameOn(page).evaluate((element) => element.pause());
  await page.locator('#share').click();
  await expect(page.locator('#sharing')).toBeVisible();
}

const KEYS = { U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft' };

export async function press(page, letters) {
  for (const letter of letters) await page.keyboard.press(KEYS[letter]);
}

export const statusOf = (page) => gameOn(page).evaluate((element) => element.status());
/** On the sheet that is open, or else on the home screen. */
export const saveNamed = (page, name) => page.locator('dialog[open], body:not(:has(dialog[open])) #menu').getByRole('button', { name: new RegExp(`^Continue.*${name}`) });
export const expectGame = (page, fields) => expect.poll(() => recordOf(gameOn(page)).catch(() => ({}))).toMatchObject(fields);
export const expectScreen = (page, screen) => expect(page.locator('body')).toHaveAttribute('data-screen', screen);

export async function reload(page) {
  await page.reload();
  await expectScreen(page, 'game');
}

export const play = (flags) => coil(['play', '--json', ...flags.split(' ')]);
export const linkOf = (record) => `#${coil(['link'], record).trim().split('#').at(-1)}`;

/** The moves with which `greedy` eats its first meals. */
export function movesToEat(flags, meals) {
  const record = JSON.parse(play(`--player greedy --goal ${3 + meals} ${flags}`));
  expect(record.outcome).toBe('won');
  return record.moves;
}

/** Ann's challenge, turn by turn, from a game on seed 1 that stops after these meals. */
export function challengeLink(meals, [width, height] = [8, 8]) {
  const moves = movesToEat(`--size ${width}x${height} --seed 1`, meals);
  return `${linkOf(JSON.stringify({ width, height, mode: 'classic', foods: 1, seed: '1', moves }))}&speed=turn&challenge=Ann`;
}

export const LEVELS = JSON.parse(readFileSync('levels/ladder.json', 'utf8'));
export const parMoves = ({ parLink }) => JSON.parse(coil(['replay', '--json', parLink])).moves;

/** Makes many moves, turn by turn, faster than keys could. */
export const steer = (page, letters) => gameOn(page).evaluate((element, all) => [...all].forEach((letter) => element.steer(letter)), letters);

/** Goes straight on, turn by turn, into a wall. */
export async function crash(page) {
  const { moves, width, height } = await recordOf(gameOn(page));
  await press(page, (moves.at(-1) ?? 'U').repeat(Math.max(width, height)));
  await expect(page.locator('.card.over')).toBeVisible();
}

/** What one of the database's tables holds, by id. */
export const stored = (page, table) => page.evaluate(async (prefix) => {
  const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
  // Opening a database that is not there would make an empty one.
  if ((await indexedDB.databases()).length === 0) return {};
  const database = await done(indexedDB.open('coil'));
  const rows = await done(database.transaction('rows').objectStore('rows').getAll());
  database.close();
  return Object.fromEntries(rows.filter(({ key }) => key.startsWith(prefix)).map(({ key, value }) => [key.slice(prefix.length), value]));
}, `${table}/`);

/** Has the database and local storage refuse writes, in this tab's later pages too, until the function that it gives is called. */
export async function refuseWrites(page, { sessionToo = false } = {}) {
  await page.addInitScript((everywhere) => {
    for (const [type, name] of [[Storage, 'setItem'], [IDBObjectStore, 'put']]) {
      const write = type.prototype[name];
      type.prototype[name] = function (...values) {
        if (!window.hasRoom && (everywhere || this !== sessionStorage)) throw new DOMException('', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  }, sessionToo);
  return () => page.evaluate(() => (window.hasRoom = true));
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The moves of each stored game, as the command reads them. */
export const storedMoves = async (page) => (
  Object.values(await stored(page, 'game')).map(({ snapshot }) => JSON.parse(coil(['replay', '--json', snapshot.replay])).moves).sort()
);

export const paste = (page, text) => page.evaluate((pasted) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', pasted);
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}, text);

export const openFile = (page, content) => page.locator('#file').setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Replaces the frame clock, so that `advance` lets an exact time pass at an exact frame rate. */
export async function takeClock(page) {
  await page.addInitScript(() => {
    const real = requestAnimationFrame.bind(window);
    const waiting = [];
    let [time, held] = [0, false];
    const run = (step) => {
      time += step;
      for (const callback of waiting.splice(0)) callback(time);
    };
    window.requestAnimationFrame = (callback) => {
      real(() => held || run(0));
      return waiting.push(callback);
    };
    window.advance = (seconds, hertz) => {
      held = true;
      for (let frame = 0; frame < Math.round(seconds * hertz); frame++) run(1000 / hertz);
      held = false;
    };
  });
  return (seconds, hertz = 60) => page.evaluate((args) => window.advance(...args), [seconds, hertz]);
}

/** Puts a finger down and drags it through `points`. Returns the function that lifts it. */
export async function drag(page, [start, ...points]) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: start[0], y: start[1] });
  for (const [x, y] of points) await touch('touchMove', { x, y });
  return () => touch('touchEnd');
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
