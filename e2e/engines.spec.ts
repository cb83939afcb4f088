import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { listenOnLoopback } from '@/cli/database/loopback';
import { picture } from '@/tests/games/picture';
import type { Campus } from './support/campus';
import { type Engine, ENGINES } from './support/engines/engine';
import { openFirefox } from './support/engines/firefox';
import { personAt } from './support/engines/person';
import { openWebKit } from './support/engines/webkit';
import { startedHunt } from './support/playing';
import { expect, test } from './support/test';

const OPEN = { WebKit: openWebKit, Firefox: openFirefox };
const QUESTION = { type: 'text', prompt: 'Which tree is this?', answers: ['sycamore'], attempts: 3 };
const QUEST = {
  stops: [{ clue: 'Under the old clock' }, {}],
  missions: [
    { key: 'tree', title: 'The tree', points: 10, task: { kind: 'question', question: QUESTION } },
    { key: 'bench', title: 'One bench', points: 20, task: { kind: 'photo' } },
  ],
};

async function playAndHost(engine: Engine, campus: Campus, folder: string): Promise<void> {
  const hunt = await startedHunt(campus, { quest: QUEST, teams: 2, allowsWalkUps: true });
  const { open, tap, fill, see, reach, standAt } = personAt(engine);
  const submissions = async () =>
    (await campus.ok(hunt.huntMaster, 'GET', `${hunt.path}/submissions?status=pending`)).items;

  await test.step('a student joins from the poster', async () => {
    await engine.resize(390, 844);
    await open(hunt.competition.hosting.walkUpUrl);
    await fill(/^Nickname/, 'robin');
    await fill(/^Email address/, `${hunt.competition.id}@example.edu`);
    await tap(/^Join the hunt$/);
    await reach('a', /^Play$/);
    await standAt();
    await tap(/^Play$/);
  });

  await test.step('a note about location leaves the clue in sight, and the stop is found', async () => {
    await reach('button', /^Open the first clue$/);
    await standAt();
    await tap(/^Open the first clue$/);
    await see('Location is blocked');
    await reach('p', /^Under the old clock$/);
    await reach('p', /^Location is blocked/);
    await standAt(hunt.places[0]);
    await see('Found it!');
  });

  await test.step('a question is answered', async () => {
    await tap(/^Missions/);
    await tap(/^The tree/);
    await fill(/^Your answer/, 'sycamore');
    await tap(/^Answer$/);
    await see('That’s right!');
    await tap(/^Back to the hunt$/);
  });

  await test.step('a photo that cannot be sent outlasts a reload', async () => {
    await writeFile(join(folder, 'us.jpg'), await picture(800, 600));
    await tap(/^One bench/);
    await reach('button', /^Take/);
    await engine.pickFile(join(folder, 'us.jpg'));
    // Until the reload, each upload ends as it does with no signal.
    await engine.evaluate(() => {
      XMLHttpRequest.prototype.send = function () {
        this.dispatchEvent(new ProgressEvent('loadend'));
      };
    });
    await tap(/^Send to the hosts$/);
    await see(/kept on this phone/i);
    expect(await submissions()).toEqual([]);
    await open(campus.url + hunt.playPath);
    await expect.poll(submissions, { timeout: 45_000 }).toHaveLength(1);
  });

  await test.step('a host approves it, opens each team and pauses', async () => {
    // The play screen would react to the change of user.
    await open(`${campus.url}/help`);
    await engine.setCookie(await campus.sessionCookie(hunt.huntMaster));
    await engine.resize(1280, 800);
    await open(`${campus.url}${hunt.path}/control?tab=review`);
    await tap(/^Approve/);
    await expect.poll(submissions).toEqual([]);
    await tap(/^Teams/, '[role=tab]');
    for (const { name } of hunt.teams) {
      await tap(new RegExp(`^${name}`), 'td');
      await reach('h2', new RegExp(`^${name}$`));
      await tap(/^Close$/);
    }
    await tap(/^Pause$/);
    await tap(/^Pause now$/);
    await reach('button', /^Resume$/);
  });
}

// `npm test` installs these where it can, and says which it could not.
for (const { name } of ENGINES.filter(({ isInstalled }) => isInstalled())) {
  test(`in ${name}, a student joins and plays, and a host runs the hunt`, async ({ campus, folder }) => {
    test.slow();
    // All but loopback goes to a proxy that hangs up, so nothing leaves this machine.
    const deadProxy = createServer((socket) => socket.destroy()).unref();
    const engine = await OPEN[name](folder, await listenOnLoopback(deadProxy));
    try {
      await playAndHost(engine, campus, folder);
      expect(engine.thrown).toEqual([]);
    } finally {
      await engine.close();
      deadProxy.close();
    }
  });
}
