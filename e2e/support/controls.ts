import type { Page } from '@playwright/test';

// Each finds its element by its whole name, as a screen reader gives it.
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const tap = (page: Page, name: string) => button(page, name).click();
export const fill = (page: Page, label: string, text: string) => field(page, label).fill(text);
