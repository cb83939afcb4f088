import { startHunt } from '../play/playing';
import { call, ok } from '../support/api';

/** A hunt at its start, with what its hunt master does and reads. `ofTeam` is the first team's path. */
export async function hostedHunt(options) {
  const hunt = await startHunt(options);
  const { huntMaster, path, teams } = hunt;
  return {
    ...hunt,
    ofTeam: `teams/${teams[0].id}`,
    host: (method, what, body) => ok(huntMaster, method, `${path}/${what}`, body),
    attempt: (method, what, body) => call(method, `${path}/${what}`, { as: huntMaster, body }),
    log: async () => (await hunt.read(huntMaster, 'log')).items.map(({ text }) => text).reverse(),
    attention: async (query = '') => (await hunt.read(huntMaster, `control/attention${query}`)).items,
  };
}
