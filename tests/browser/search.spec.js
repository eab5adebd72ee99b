// The stepper that goes through a search cell by cell.
import { expect, test } from './fixtures.js';
import { button, openLink } from './page.js';

/** Opens the first move's search at its first cell. */
async function openSearch(page, player, size = 10) {
  await openLink(page, `#player=${player}&size=${size}&seed=42&t=1&overlay`);
  await button(page, 'Step back (,)').click();
  await button(page, 'Next cell').click();
}

/** Notes the text that the boards write, since they were last cleared. */
function noteWriting() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      this.canvas.written = [];
      clearRect.apply(this, area);
    },
    fillText(text, ...place) {
      this.canvas.written?.push(Number(text));
      fillText.call(this, text, ...place);
    },
  });
}
const written = (page) => page.locator('.board canvas').first().evaluate((canvas) => canvas.written);

test.beforeEach(({ page }) => page.addInitScript(noteWriting));

for (const [player, hint] of [['bfs', 'oldest cell'], ['dfs', 'newest cell']]) {
  test(`${player} counts its frontier, and writes only g`, async ({ page }) => {
    await openSearch(page, player);
    await expect(page.locator('.stepper')).toContainText('4 cells opened: 1 closed (shaded), 3 on the frontier');
    await expect(page.locator('.stepper')).toContainText(hint);
    await expect.poll(() => written(page)).toEqual([0, 1, 1, 1]);
  });
}

test('astar writes g, h and their sum, steps cell by cell, and tells of the cell under the pointer', async ({ page }) => {
  await openSearch(page, 'astar');
  await expect.poll(() => written(page)).toHaveLength(12);
  const numbers = await written(page);
  expect(numbers.slice(8)).toEqual([0, 1, 2, 3].map((cell) => numbers[cell] + numbers[4 + cell]));
  await expect(page.locator('.stepper')).toContainText(/Cell 1 of \d+: g 0 \+ h (\d+) = f \1/);
  const board = await page.locator('.board').boundingBox();
  await page.mouse.move(board.x + board.width * 0.65, board.y + board.height * 0.55);
  await expect(page.locator('.stepper')).toContainText('On the frontier: g 1 + h');
  await button(page, 'Next cell').click();
  await expect(page.locator('.stepper')).toContainText(/Cell 2 of \d+: g 1/);
  await page.mouse.move(board.x + board.width * 0.55, board.y + board.height * 0.55);
  await expect(page.locator('.tip')).toContainText('g 0');
});

test('cells too small to read get no numbers', async ({ page }) => {
  await openSearch(page, 'astar', 60);
  await expect(page.locator('.stepper')).toContainText('1 closed');
  expect(await written(page)).toEqual([]);
});
