// Ways to work the game page as a person does.
import { expect } from './fixtures.js';

export const gameOn = (page) => page.locator('coil-snake');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const figure = (page, name) => page.locator(`.hud .${name} dd`);

/** Opens a link, and waits until its game is on screen. */
export async function openLink(page, link) {
  await page.goto(link);
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'game');
  await expect(figure(page, 'score')).toBeVisible();
  return gameOn(page);
}

export async function openMenu(page) {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  await gameOn(page).evaluate((element) => element.ready);
}

export const openOptions = (page) => page.getByText('Options', { exact: true }).click();

const KEYS = { U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft' };

export async function press(page, letters) {
  for (const letter of letters) await page.keyboard.press(KEYS[letter]);
}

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
