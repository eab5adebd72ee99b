// Every screen on a small phone: nothing scrolls sideways or is cut, and no card covers the snake's head.
import { expect, frames, test } from './fixtures.js';
import { LEVELS, PHONE, challengeLink, crash, gameOn, linkOf, movesToEat, openLink, openSheet, parMoves, paste, play, press, statusOf, steer } from './page.js';

const [GARDEN] = LEVELS;
const BOARD = '#size=12&seed=1&speed=turn';
const REPLAY = '#v=1&size=4x4&mode=classic&foods=1&seed=7&player=human&moves=BAAAhA08016423';

/** Runs in the page, and lists what is wrong with the screen. */
function findFaults() {
  const element = document.querySelector('coil-snake');
  const all = (selector) => [document, element.shadowRoot].flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest('.unseen, .probe, [data-screen=game] > header'));
  const nameOf = (node) => `${node.id || node.className || node.localName} "${node.textContent.trim().slice(0, 24)}"`;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];
  for (const node of [document.documentElement, ...all('body, main, header, #bar, #invite, #menu, dialog, .card, .panel, .hud, .hud div, .controls, button')]) {
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${nameOf(node)} overflows`);
  }
  for (const node of all('.card')) if (node.scrollHeight > node.clientHeight + 1) faults.push(`${nameOf(node)} is cut`);
  for (const node of all('button, select, input, a, summary, .board, .card, .hud')) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const scrolls = node.closest('#menu, dialog, .panel') || document.body.dataset.screen === 'menu';
    if (left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1))) faults.push(`${nameOf(node)} is off screen`);
  }
  for (const list of all('#bar select')) {
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.font = getComputedStyle(list).font;
    if (list.clientWidth < pen.measureText(list.value).width + 24) faults.push(`${list.value} does not fit its list`);
  }
  if (document.body.dataset.screen !== 'game' || all('dialog').length > 0) return faults;

  if (all('#bar button').some((node) => node.offsetTop > 30)) faults.push('the top bar takes two rows');
  const { width, height, moves, outcome, level } = element.record();
  const board = all('.board')[0].getBoundingClientRect();
  const crowded = element.status().explaining || all('[role=alert], .card.over, .card.lesson').length > 0;
  // A level that is won has no crash to show, and more to tell than fits beside it on the lowest screen.
  const needsBoard = !(level && outcome === 'won' && innerHeight <= 320);
  if (needsBoard && Math.max(board.width, board.height) < (crowded ? 130 : 220)) faults.push(`the board is ${board.width} px`);
  const drawn = level?.join('').indexOf('@') ?? -1;
  let [x, y] = drawn < 0 ? [width >> 1, height >> 1] : [drawn % width, Math.floor(drawn / width)];
  for (const move of outcome === 'crashed' ? moves.slice(0, -1) : moves) {
    [x, y] = [(x + width + (move === 'R') - (move === 'L')) % width, (y + height + (move === 'D') - (move === 'U')) % height];
  }
  const cell = board.width / width;
  const head = new DOMRect(board.left + x * cell, board.top + y * cell, cell, cell);
  const meets = (node, others) => all(others).some((other) => overlap(other.getBoundingClientRect(), node.getBoundingClientRect()));
  for (const node of all('.card.over')) if (meets(node, '.controls button, #tools button')) faults.push('the end covers the controls');
  for (const node of all('.above dl > div')) if (meets(node, '#bar button')) faults.push(`${nameOf(node)} meets the bar`);
  const covers = all('.card, #pad, [role=alert]');
  for (const node of covers) if (needsBoard && overlap(node.getBoundingClientRect(), head)) faults.push(`${nameOf(node)} covers the head`);
  for (const node of all('.card, .controls button, .sentence')) if (meets(node, '#pad button')) faults.push(`${nameOf(node)} meets the pad`);
  return faults;
}

async function open(page, link, status) {
  await paste(page, link);
  await expect.poll(() => statusOf(page)).toMatchObject(status);
}

const call = (page, method, value) => gameOn(page).evaluate((element, [name, argument]) => element[name](argument), [method, value]);

/** Each goes on from the one before. */
const SCREENS = {
  menu: (page) => expect(page.locator('#player option').first()).toBeAttached(),
  start: (page) => open(page, BOARD, { seed: '1', phase: 'waiting' }),
  playing: (page) => press(page, movesToEat('--size 12 --seed 1', 2)),
  paused: (page) => call(page, 'pause'),
  async crash(page) {
    await call(page, 'play');
    await press(page, 'U'.repeat(12) + 'L'.repeat(12));
    await expect(page.locator('#cheer')).toBeVisible();
  },
  async lesson(page) {
    await page.locator('[part~=why]').click();
    await expect.poll(() => statusOf(page)).toMatchObject({ role: 'lesson' });
  },
  async share(page) {
    await page.locator('#share').click();
    await page.locator('#picturing summary').click();
    await expect(page.locator('.preview')).toBeVisible();
  },
  'start with a best': (page) => open(page, `${BOARD}&seed=2`, { seed: '2' }),
  race: (page) => page.locator('#race').click(),
  async 'handed over'(page) {
    await page.keyboard.press('KeyH');
    await call(page, 'step', 20);
  },
  async banner(page) {
    await paste(page, '#mode=hard');
    await expect(page.getByRole('alert')).toBeVisible();
  },
  watching: (page) => open(page, '#size=12&seed=1&player=lookahead&t=30', { player: 'lookahead' }),
  thinking: (page) => open(page, '#size=12&seed=1&player=layered&t=90&overlay', { player: 'layered' }),
  'a solver lost': (page) => open(page, '#size=12&seed=1&player=greedy&speed=max', { player: 'greedy', phase: 'over' }),
  'a solver won': (page) => open(page, '#size=8&seed=1&player=loops&speed=max', { outcome: 'won' }),
  replay: (page) => open(page, `${REPLAY}&t=4`, { role: 'replay' }),
  level: (page) => open(page, `#${GARDEN.link}&speed=turn`, { seed: 'garden' }),
  async 'a level won'(page) {
    await steer(page, parMoves(GARDEN));
    await expect(page.locator('#next')).toBeVisible();
  },
  challenge: (page) => open(page, challengeLink(3, [10, 10]), { width: 10, phase: 'idle' }),
  verdict: crash,
  async 'sending it back'(page) {
    await page.locator('#dare').click();
  },
  async sprint(page) {
    await open(page, '#size=13&goal=28&seed=1&speed=0.1&player=loops&race', { goal: 28, width: 13 });
  },
  async 'a sprint challenge from a long name'(page) {
    const record = play('--player greedy --size 13 --goal 28 --seed 2').replaceAll('greedy', 'human');
    await open(page, `${linkOf(record)}&speed=0.1&challenge=Wilhelmina+von+Wolfsburg`, { seed: '2', phase: 'idle' });
    await page.locator('#accept').click();
  },
  async 'home, later'(page) {
    await page.locator('#leave').click();
  },
  ...Object.fromEntries(['to-setup', 'daily', 'to-ladder', 'to-settings', 'to-more'].map((id) => [id, async (page) => {
    await page.keyboard.press('Escape');
    await openSheet(page, id);
    await page.locator('dialog[open] details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  }])),
};

for (const locale of ['en', 'zh-CN']) {
  for (const pad of [false, true]) {
    test.describe(`${locale}, ${pad ? 'with' : 'without'} the pad`, () => {
      test.use({ ...PHONE, deviceScaleFactor: 1, locale, reducedMotion: 'reduce' });

      test('every screen fits a small phone, and one on its side', async ({ page }) => {
        if (pad) await page.addInitScript(() => (localStorage['coil.v2.setting.pad'] = '"on"'));
        await page.goto('./');
        const faults = [];
        for (const [name, show] of Object.entries(SCREENS)) {
          await show(page);
          for (const [width, height] of [[320, 568], [568, 320], pad ? [844, 390] : [390, 844]]) {
            await page.setViewportSize({ width, height });
            await frames(page, 4);
            faults.push(...(await page.evaluate(findFaults)).map((fault) => `${name}, ${width}x${height}: ${fault}`));
            if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${locale}-${pad}-${width}-${name}.png` });
          }
        }
        expect(faults).toEqual([]);
      });
    });
  }
}

test.describe('on a phone with less motion', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('taps on the pad after a crash leave the result on screen', async ({ page }) => {
    await page.addInitScript(() => (localStorage['coil.v2.setting.pad'] = '"on"'));
    await openLink(page, BOARD);
    const keys = await page.locator('#pad button').evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
    await steer(page, 'U'.repeat(7));
    for (const wait of [() => frames(page, 1), () => page.evaluate(() => Promise.all(document.querySelector('coil-snake').shadowRoot.getAnimations().map(({ finished }) => finished)))]) {
      await wait();
      for (const { x, y, width, height } of keys) await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await expect(page.locator('.card.over')).toBeVisible();
    expect(await statusOf(page)).toMatchObject({ outcome: 'crashed' });
  });
});
