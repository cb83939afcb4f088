import { renderToStaticMarkup } from 'react-dom/server';
import { StopChart } from '@/components/results/stop-chart';

function chartOf(teams, hintsByStop) {
  const stops = hintsByStop.map((hints, id) => ({ id, name: 'Library', opened: teams, found: teams, hints }));
  const quests = [{ id: 'quest', name: 'Tour', stops }];
  return renderToStaticMarkup(<StopChart statistics={{ teams, quests }} entrant="team" />);
}

const hintBars = (chart) =>
  [...chart.matchAll(/bg-warning" style="width:([\d.]+)%/g)].map(([, width]) => +width);

test('one hint among many teams is a short bar, and no bar runs past its end', () => {
  expect(hintBars(chartOf(20, [1, 0]))).toEqual([5, 0]);
  expect(hintBars(chartOf(2, [4, 1]))).toEqual([100, 25]);
});

test('the median time says what it is counted in', () => {
  expect(chartOf(2, [0])).toContain('Median time, min:sec');
});
