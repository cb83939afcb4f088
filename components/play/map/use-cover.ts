import { type RefObject, useEffect, useRef, useState } from 'react';

/** Pixels of the map that something else hides. */
export interface Cover {
  top: number;
  bottom: number;
  left: number;
}

interface Covering {
  top: RefObject<HTMLDivElement | null>;
  sheet: RefObject<HTMLElement | null>;
  cover: Cover;
}

/** Measures the bars and the sheet: above and below the map on a phone, and beside it on a laptop. */
export function useCover(hasMap: boolean): Covering {
  const top = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLElement>(null);
  const [cover, setCover] = useState<Cover>({ top: 0, bottom: 0, left: 0 });

  useEffect(() => {
    const [bars, panel] = [top.current, sheet.current];
    if (!hasMap || !bars || !panel) return;
    const observer = new ResizeObserver(() => {
      const { right, height, width } = panel.getBoundingClientRect();
      const beside = width < innerWidth - 1;
      setCover(
        beside ? { top: 0, bottom: 0, left: right } : { top: bars.offsetHeight, bottom: height, left: 0 },
      );
    });
    observer.observe(bars);
    observer.observe(panel);
    return () => observer.disconnect();
  }, [hasMap]);

  return { top, sheet, cover };
}
