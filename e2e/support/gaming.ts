import { expect, type Page } from '@playwright/test';
import type { Campus } from './campus';
import { button } from './controls';

/** Starts a game from its page, and waits for its board. */
export async function startGame(page: Page, game: string, choose?: () => Promise<void>): Promise<void> {
  await page.goto(`/arcade/${game}`);
  await expect(button(page, 'Play')).toBeEnabled();
  await choose?.();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/\/arcade\/play\//);
  await expect(page.getByRole('term').first()).toBeVisible();
}

/** What the server holds of the arcade game on this page, secrets included. */
export async function stateOn(page: Page, campus: Campus) {
  const _id = page.url().split('/').at(-1);
  return (await campus.db().collection('savedGames').findOne({ _id })).state;
}

export const counter = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);

export async function tapNumber(page: Page, value: number, action: string): Promise<void> {
  for (const digit of String(value)) await button(page, digit).tap();
  await button(page, action).tap();
}
