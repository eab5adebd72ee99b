// axe-core on every screen of the game page and the embed, in both themes.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import { LEVELS, button, challengeLink, crash, openLink, openMenu, openSetup, openShare, openSheet, parMoves, press, steer } from './page.js';

const sheet = (...ids) => async (page) => {
  await openMenu(page);
  for (const id of ids) await openSheet(page, id);
};

const SCREENS = {
  'home': openMenu,
  async 'before a game'(page) {
    await openMenu(page);
    await openSetup(page);
  },
  'the calendar': sheet('daily'),
  'the levels': sheet('to-ladder'),
  'the settings': sheet('to-settings'),
  'the looks': sheet('to-settings', 'to-looks'),
  'More': sheet('to-more'),
  async 'a crash'(page) {
    await openLink(page, '#size=6&seed=1&speed=turn');
    await press(page, 'UUUU');
    await expect(button(page, 'Again')).toBeVisible();
  },
  async 'a level won'(page) {
    await openLink(page, `#${LEVELS[0].link}&speed=turn`);
    await steer(page, parMoves(LEVELS[0]));
    await expect(page.locator('#unlocked')).toBeVisible();
  },
  'a challenge': (page) => openLink(page, challengeLink(2)),
  async 'a verdict'(page) {
    await openLink(page, challengeLink(2));
    await crash(page);
  },
  async 'sending a challenge'(page) {
    await SCREENS['a verdict'](page);
    await button(page, 'Send it back').click();
  },
  async 'the thinking view'(page) {
    await openLink(page, '#size=10&seed=1&player=layered&t=90&overlay');
  },
  async 'the rivals'(page) {
    await sheet('to-versus')(page);
    await page.locator('#terms-chosen').click();
  },
  async 'a lost round'(page) {
    await openLink(page, '#seed=1&rivals=easy&speed=turn');
    await press(page, 'UU');
    await expect(button(page, 'Next round')).toBeVisible();
  },
  "a round's thinking view": (page) => openLink(page, '#seed=1&player=easy&rivals=medium,hard&t=9&overlay'),
  async Share(page) {
    await openLink(page, '#size=10&seed=1&player=loops&t=90');
    await openShare(page);
    await page.getByText('Embed in a page').click();
  },
  async 'the embed'(page) {
    await page.goto('embed.html#size=10');
    await expect(button(page, 'Play').first()).toBeVisible();
  },
};

for (const [name, show] of Object.entries(SCREENS)) {
  test(`${name} has no serious finding`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await show(page);
    for (const [colorScheme, width, height] of [['light', 1280, 800], ['dark', 320, 568]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  });
}
