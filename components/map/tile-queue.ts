/** This counts only our part. The browser takes several times as long again to draw it. */
const MS_PER_FRAME = 1;

const waiting = new Map<HTMLElement, () => void>();
let working = false;

const afterNextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function fillWaitingTiles(): Promise<void> {
  working = true;
  let until = -Infinity;
  try {
    for (const [tile, fill] of waiting) {
      if (performance.now() >= until) {
        await afterNextFrame();
        until = performance.now() + MS_PER_FRAME;
      }
      waiting.delete(tile);
      if (tile.isConnected) fill();
      // An image starts its request in a microtask, which belongs to this tile's time.
      await Promise.resolve();
    }
  } finally {
    working = false;
  }
}

/** Fills a few tiles between one frame and the next, so that a tap never waits for a whole screen of them. */
export function fillInTurn(tile: HTMLElement, fill: () => void): void {
  waiting.set(tile, fill);
  if (!working) void fillWaitingTiles();
}
