import { expect, type Page } from '@playwright/test';
import type { Campus } from './campus';
import { button, heading } from './controls';

/** A hunt that starts in an hour, with the first team's captain as `player`. */
export async function upcomingHunt(campus: Campus, options = {}) {
  const hunt = await campus.makeHunt({ teams: 1, members: 0, ...options });
  const [team] = hunt.teams;
  return { ...hunt, team, player: team.captain, places: hunt.quest.locations, playPath: `${hunt.path}/play` };
}

export async function startedHunt(campus: Campus, options = {}) {
  const hunt = await upcomingHunt(campus, options);
  await campus.moveClockTo(hunt.competition.startsAt);
  return hunt;
}

export async function openFirstClue(page: Page, playPath: string): Promise<void> {
  await page.goto(playPath);
  await button(page, 'Open the first clue').click();
  await expect(heading(page, /^Clue 1 of/)).toBeVisible();
}

export async function secondsLeft(page: Page): Promise<number> {
  const [minutes, seconds] = (await page.getByRole('timer', { name: 'Time left' }).innerText()).split(':');
  return Number(minutes) * 60 + Number(seconds);
}
