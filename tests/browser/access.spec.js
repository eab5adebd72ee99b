// axe-core on every screen of the game page and the embed, in both themes.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import { button, openLink, openMenu, openOptions, press } from './page.js';

const SCREENS = {
  async 'the menu'(page) {
    await openMenu(page);
    await openOptions(page);
  },
  async 'a crash'(page) {
    await openLink(page, '#size=6&seed=1&speed=turn');
    await press(page, 'UUUU');
    await expect(button(page, 'Again')).toBeVisible();
  },
  async 'the thinking view'(page) {
    await openLink(page, '#size=10&seed=1&player=layered&t=90&overlay');
  },
  async Share(page) {
    await openLink(page, '#size=10&seed=1&player=loops&t=90');
    await button(page, 'Share').click();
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
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  });
}
