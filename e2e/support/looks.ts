import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SCHEMES = ['dark', 'light'] as const;
const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Contrast measured in the middle of a fade is not the page's. */
async function showScheme(page: Page, colorScheme: (typeof SCHEMES)[number]): Promise<void> {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    // Waiting would not do: inside a closed disclosure, an animation never ends.
    for (const animation of document.getAnimations()) {
      if (Number(animation.effect?.getComputedTiming().endTime) < 3000) animation.finish();
    }
  });
}

/** Fails on anything that axe finds against WCAG 2.2 AA, dark or light. It leaves the page light. */
export async function expectAccessible(page: Page): Promise<void> {
  // With the whole page in view, the answer does not hang on what happens to be scrolled under a fixed bar.
  const viewport = page.viewportSize();
  await page.setViewportSize({
    ...viewport,
    height: await page.evaluate(() => document.documentElement.scrollHeight),
  });
  for (const scheme of SCHEMES) {
    await showScheme(page, scheme);
    // There are no frames, so axe needs no second page to join their results in.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ between the two.
    const { violations } = await (
      scheme === 'light' ? axe.withTags(STANDARDS) : axe.withRules('color-contrast')
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, `axe on ${page.url()}, ${scheme}`).toEqual([]);
  }
  await page.setViewportSize(viewport);
}
