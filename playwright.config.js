import { defineConfig } from '@playwright/test';
import { chromium } from './tests/browser/browsers.js';

export default defineConfig({
  testDir: 'tests/browser',
  reporter: 'list',
  forbidOnly: true,
  // Each test has its own server and storage, and most of its time is spent waiting for frames.
  fullyParallel: true,
  workers: '100%',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A service worker would answer in the server's place. offline.spec.js allows it.
  use: { launchOptions: chromium, serviceWorkers: 'block', viewport: { width: 1280, height: 800 } },
});
