import { defineConfig } from '@playwright/test';
import { chromium } from './tests/browser/browsers.js';

export default defineConfig({
  testDir: 'tests/browser',
  reporter: 'list',
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromium, viewport: { width: 1280, height: 800 } },
});
