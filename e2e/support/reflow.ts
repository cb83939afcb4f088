import { expect, type Page } from '@playwright/test';

/** In the page: each text that is cut off or broken in mid-word, that spills out of its button or card, or that lies over another. */
function layoutFaults(): string[] {
  const SLACK = 2;
  const faults = new Set<string>();
  const lines: {
    text: string;
    node: Node;
    layer?: Element;
    left: number;
    right: number;
    top: number;
    bottom: number;
  }[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = `"${node.textContent.trim().slice(0, 40)}"`;
    const holder = node.parentElement;
    if (text === '""' || holder.closest('svg, .leaflet-container, select, textarea')) continue;
    if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(node);

    eachLine: for (const rect of range.getClientRects()) {
      // A font's box is taller than its letters, and lines that are set tight share some of it.
      const air = rect.height / 4;
      const line = {
        text,
        node,
        layer: undefined,
        left: rect.left,
        right: rect.right,
        top: rect.top + air,
        bottom: rect.bottom - air,
      };
      for (let box: Element = holder; box !== document.documentElement; box = box.parentElement) {
        const style = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        if (style.display === 'contents') continue;
        const isForScreenReaders = edge.width <= 1 && style.overflowX !== 'visible';
        if (isForScreenReaders) continue eachLine;
        const sticksOut = {
          x: line.left < edge.left - SLACK || line.right > edge.right + SLACK,
          y: line.top < edge.top - SLACK || line.bottom > edge.bottom + SLACK,
        };
        const isAbridged = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        if (isAbridged || style.overflowY === 'auto') {
          line.left = Math.max(line.left, edge.left);
          line.right = Math.min(line.right, edge.right);
          line.top = Math.max(line.top, edge.top);
          line.bottom = Math.min(line.bottom, edge.bottom);
          if (line.left >= line.right || line.top >= line.bottom) continue eachLine;
        } else if (sticksOut.x || sticksOut.y) {
          if (style.overflowX !== 'visible') faults.add(`${text} is cut off`);
          else if (box.matches('.button, .card')) faults.add(`${text} spills out of its box`);
        }
        // What scrolls passes under a bar, and that is no fault.
        if (['fixed', 'sticky'].includes(style.position)) line.layer ??= box;
        if (style.position === 'fixed') break;
      }
      if (line.left < -SLACK || line.right > innerWidth + SLACK) faults.add(`${text} runs off the screen`);
      lines.push(line);
    }

    if (range.getClientRects().length < 2 || lines.at(-1)?.node !== node) continue;
    if (getComputedStyle(holder).hyphens === 'auto') continue;
    // A longer word, or an address, may fit on no line.
    for (const { 0: word, index } of node.textContent.matchAll(/(?<!\S)\p{L}{2,12}(?=[,.:?!]?(\s|$))/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = new Set([...range.getClientRects()].map(({ top }) => top));
      if (tops.size > 1) faults.add(`"${word}" is broken over two lines`);
    }
  }

  for (const [index, a] of lines.entries())
    for (const b of lines.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && a.layer === b.layer && across > SLACK && down > SLACK)
        faults.add(`${a.text} lies over ${b.text}`);
    }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  return [...faults];
}

/** With its text doubled, all of the page can still be read. axe does not see this. */
export async function expectReflow(page: Page): Promise<void> {
  const style = await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(layoutFaults), { message: `${page.url()} at 200%`, timeout: 5000 })
    .toEqual([]);
  await style.evaluate((element) => element.remove());
}
