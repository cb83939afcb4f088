import { config } from '@/lib/platform/config';
import { database } from '@/lib/platform/database';
import { configure, withDatabase } from '../support/database';
import { outcomeOf, startHunt } from './playing';

// Other files share the server, and its faults must strike only this one.
const appName = 'interrupted-writes';
configure({ mongodbUri: `${config().mongodbUri}&appName=${appName}` });
withDatabase();

const failUpdates = (mode, fault) =>
  database()
    .admin()
    .command({
      configureFailPoint: 'failCommand',
      mode,
      data: { failCommands: ['update'], appName, ...fault },
    });
afterEach(() => failUpdates('off'));

const SHUTTING_DOWN = { code: 91, errmsg: 'Shutting down' };

async function twoTeamsAtTheirStop() {
  const { captain, rival, open, checkIn, read } = await startHunt({ teams: 2, members: 0 });
  for (const player of [captain, rival]) await open(player);
  const checkIns = [captain, rival].map((player) => async () => outcomeOf(await checkIn(player, 0)));
  return {
    checkIns,
    checkIn: () => Promise.all(checkIns.map((each) => each())),
    found: async () => (await read(captain, 'standings')).items.map(({ found }) => found),
  };
}

test.each([
  ['before it was written', { closeConnection: true }],
  ['after it was written', { writeConcernError: SHUTTING_DOWN, errorLabels: ['RetryableWriteError'] }],
])('a find that is interrupted %s counts once', async (_name, fault) => {
  const teams = await twoTeamsAtTheirStop();
  // In turn, since MongoDB may count two updates at the same instant as one time, and fail both.
  for (const checkIn of teams.checkIns) {
    await failUpdates({ times: 1 }, fault);
    expect(await checkIn()).toBe('200 here');
  }
  expect(await teams.found()).toEqual([1, 1]);
});

test.each([
  ['cannot be reached', { closeConnection: true }],
  ['is no longer the primary', { errorCode: 10107 }],
  ['cannot make it safe', { writeConcernError: SHUTTING_DOWN }],
])('while the database %s, a find is answered 503, and its repeat counts once', async (_name, fault) => {
  const teams = await twoTeamsAtTheirStop();
  await failUpdates('alwaysOn', fault);
  expect(await teams.checkIn()).toEqual(['503 no_database', '503 no_database']);
  await failUpdates('off');
  expect(await teams.checkIn()).toEqual(['200 here', '200 here']);
  expect(await teams.found()).toEqual([1, 1]);
});
