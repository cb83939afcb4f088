import type { Page } from '@playwright/test';
import { freePort } from '@/cli/database/loopback';
import { EDU_PERSON } from '@/tests/support/saml-provider';
import type { Campus } from './support/campus';
import { startCampusSignOn } from './support/campus-sign-on';
import { spawnCommand } from './support/command';
import { fill, tap } from './support/controls';
import { expectAccessible } from './support/looks';
import { startSamlSignOn } from './support/saml-sign-on';
import { expect, test } from './support/test';

async function signOnAt(page: Page, path: string, campusId: string, button = 'Continue with Lakeside ID') {
  await page.context().clearCookies();
  await page.goto(path);
  await tap(page, button);
  await fill(page, 'Campus id', campusId);
  await tap(page, 'Log in');
}

const PROVIDERS = {
  // With no optional claims set up: https://learn.microsoft.com/entra/identity-platform/optional-claims-reference
  Entra: {
    habits: { idToken: ['name', 'preferred_username', 'tid'], userinfo: ['name'] },
    ours: { name: 'Noor', preferred_username: 'noor@example.edu', tid: 't-1' },
    theirs: { name: 'Eve', preferred_username: 'eve@other.edu', tid: 't-1' },
    refusal: 'did not vouch',
    claims: 'preferred_username (@other.edu)',
  },
  // https://developers.google.com/identity/openid-connect/reference
  Google: {
    habits: {
      idToken: ['email', 'email_verified', 'hd', 'given_name'],
      calledIssuer: 'https://accounts.google.com',
    },
    ours: { given_name: 'Noor', email: 'noor@example.edu', email_verified: true, hd: 'example.edu' },
    theirs: { given_name: 'Eve', email: 'eve@example.edu', email_verified: true },
    refusal: 'not at a domain',
    claims: 'email_verified (true)',
  },
  // Attributes come only from userinfo: https://wiki.eduuni.fi/plugins/viewsource/viewpagesrc.action?pageId=123767323
  Shibboleth: {
    habits: { userinfo: ['email', 'given_name'] },
    ours: { given_name: 'Noor', email: 'noor@example.edu' },
    theirs: { given_name: 'Eve', email: 'eve@other.edu' },
    refusal: 'did not vouch',
    claims: 'email (@other.edu)',
  },
};

test('Entra, Google and Shibboleth each let our student in and not an outsider, and doctor says why', async ({
  startCampus,
  phone,
}) => {
  // The providers take turns at one address, so that one app serves for all.
  const [port, issuerPort] = [await freePort(), await freePort()];
  let campus: Campus | undefined;

  for (const [name, { habits, ours, theirs, refusal, claims }] of Object.entries(PROVIDERS)) {
    await test.step(name, async () => {
      const signOn = await startCampusSignOn(
        `http://localhost:${port}`,
        { ours, theirs },
        habits,
        issuerPort,
      );
      const env = { ...signOn.env, SIGN_ON_DOMAINS: 'example.edu', PORT: String(port) };
      campus ??= await startCampus({ port, env });
      await campus.empty();
      const seen = campus.output().length;
      const page = await phone(undefined, { campus });

      await signOnAt(page, '/profile', 'ours');
      await expect(page.getByRole('heading', { name: 'Noor' })).toBeVisible();
      await signOnAt(page, '/profile', 'theirs');
      await expect(page.getByText(refusal)).toBeVisible();
      expect(campus.output().slice(seen)).toContain('a campus sign-in was refused');

      const doctor = await spawnCommand(['doctor', '--data', campus.dataDir], { cwd: campus.dataDir, env })
        .ended;
      expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAILED +Sign-on/) });
      expect(doctor.stdout).toContain(claims);

      await tap(page, 'Continue with Lakeside ID');
      await expect(page.getByLabel('Campus id')).toBeVisible();
      signOn.close();
    });
  }
});

test('with SAML as the only way, one tap at a poster leads to the lobby, in the roster seat if there is one', async ({
  startCampus,
  phone,
  laptop,
}) => {
  const port = await freePort();
  const student = (id: string) => ({
    [EDU_PERSON.principalName]: `${id}@example.edu`,
    [EDU_PERSON.givenName]: id,
  });
  const signOn = await startSamlSignOn(
    `http://localhost:${port}`,
    Object.fromEntries(['ada', 'bo', 'cy'].map((id) => [id, student(id)])),
  );
  const campus = await startCampus({
    port,
    env: { ...signOn.env, SIGN_ON_DOMAINS: 'example.edu', SIGN_ON_ONLY: 'true' },
  });
  const admin = await campus.makeAdmin();
  const competition = await campus.makeCompetition({ huntMaster: admin, allowsWalkUps: true });
  await campus.ok(
    admin,
    'POST',
    `/competitions/${competition.id}/roster`,
    Buffer.from('Email,Group\nada@example.edu,Owls\ncy@example.edu,Larks'),
  );
  const { joinCode } = await campus.db().collection('competitions').findOne({ name: competition.name });
  const owls = await campus.db().collection('teams').findOne({ name: 'Owls' });
  const page = await phone(undefined, { campus });

  await page.goto(`/walk-up/${joinCode}`);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(page);
  const teamOf = async (path: string, campusId: string) => {
    await signOnAt(page, path, campusId, 'Join with Lakeside ID');
    await page.waitForURL(`**/competitions/${competition.id}`);
    const { id } = await (await page.request.get('/api/v1/me')).json();
    return (await campus.db().collection('competitionTeams').findOne({ playerIds: id }))?.teamName;
  };
  expect(await teamOf(`/walk-up/${joinCode}`, 'ada')).toBe('Owls');
  expect(await teamOf(`/walk-up/${joinCode}`, 'bo')).toEqual(expect.any(String));
  expect(await teamOf(`/join/${owls.joinCode}`, 'cy')).toBe('Larks');

  const desk = await laptop(admin, { campus });
  await desk.goto('/admin/setup');
  await tap(desk, 'Run the checks');
  await expect(desk.getByRole('listitem', { name: 'Sign-on' })).toContainText('got in. It brought sub');
  await expectAccessible(desk);
  signOn.close();
});

test('a token is shown once, works, and is revoked', async ({ campus, phone }) => {
  const page = await phone(await campus.makeUser());
  await page.goto('/profile/tokens');
  await fill(page, 'What it is for', 'Attendance');
  await tap(page, 'Make a token');
  const headers = { authorization: `Bearer ${await page.locator('code').textContent()}` };
  const status = async (method = 'GET') =>
    (await fetch(`${campus.url}/api/v1/me`, { method, headers })).status;
  expect([await status(), await status('PATCH'), await status('PUT')]).toEqual([200, 403, 405]);
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('code')).toHaveCount(0);
  await tap(page, 'Revoke');
  await tap(page, 'Revoke the token');
  await expect.poll(status).toBe(401);
});
