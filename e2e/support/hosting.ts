import { expect, type Page } from '@playwright/test';
import { button } from './controls';

export const tab = (page: Page, name: string) => page.getByRole('tab', { name });

/** Presses a button of the control room, fills in the dialog that it opens, by label, and sends it. */
export async function act(
  page: Page,
  opener: string,
  fields: Record<string, string>,
  submit: string,
): Promise<void> {
  await button(page, opener).click();
  for (const [label, value] of Object.entries(fields))
    await page.getByRole('dialog').last().getByLabel(label).fill(value);
  await button(page, submit).click();
  await expect(button(page, submit)).toBeHidden();
}
