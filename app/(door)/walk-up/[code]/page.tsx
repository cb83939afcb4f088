import { Flag } from 'lucide-react';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { refusalOf } from '@/app/(site)/_teams/refusal-of';
import { AccountPage } from '@/components/accounts/account-page';
import { CampusSignIn } from '@/components/accounts/campus-sign-in';
import { CodePage } from '@/components/accounts/joining/code-page';
import { JoinAfterSignOn } from '@/components/accounts/joining/join-after-sign-on';
import { SignInLink } from '@/components/accounts/joining/sign-in-link';
import { WalkUpForm } from '@/components/accounts/joining/walk-up-form';
import { Alert } from '@/components/ui/alert';
import { Time } from '@/components/ui/time';
import { optionalActor, pageTime, type PageInput } from '@/lib/http/page';
import { normalizeCode } from '@/lib/rules/codes';
import { STARTING_LINE_MS } from '@/lib/rules/play/phase';
import { INSIDER_NOTICE } from '@/lib/rules/teams/eligibility';
import { campusSignOn } from '@/lib/server/accounts/single-sign-on';
import { previewWalkUp } from '@/lib/server/accounts/walk-ups/preview-walk-up';
import { safeNextPath, withNext } from '@/lib/rules/next-path';
import { playPath } from '@/lib/rules/page-paths';
import { followWalkUpPoster } from '@/lib/server/accounts/walk-ups/follow-poster';

export const metadata = { title: 'Join the hunt' };

export default async function WalkUpPage({ params, searchParams }: PageInput<'code'>): Promise<ReactNode> {
  const code = normalizeCode((await params).code);
  const actor = await optionalActor();
  const hunt = await previewWalkUp(actor, code, pageTime()).catch(refusalOf);
  if ('problem' in hunt) return <CodePage problem={hunt.problem} />;
  const { visitor, startsAt } = hunt;
  const kept = hunt.ended && (await followWalkUpPoster(hunt.competitionId, pageTime()));
  if (kept) redirect(kept);
  // Set by a stop's or a mission's poster, which the newcomer goes on to.
  const asked = safeNextPath((await searchParams).next);
  const goTo = asked.startsWith(playPath(hunt.competitionId)) ? asked : undefined;
  if (visitor === 'playing') redirect(goTo ?? `/competitions/${hunt.competitionId}`);
  if (hunt.ended) return <CodePage problem={`“${hunt.name}” is over.`} />;

  const [campus, next] = [campusSignOn(), withNext(`/walk-up/${code}`, goTo ?? '/')];
  const signOn = campus && !actor && <CampusSignIn {...campus} next={next} joins />;
  const hasStarted = new Date(startsAt) <= pageTime();
  const isImminent = Date.parse(startsAt) - pageTime().getTime() <= STARTING_LINE_MS;
  return (
    <AccountPage
      icon={<Flag />}
      title={hunt.name}
      description={
        hasStarted ? (
          'It has started, and latecomers are welcome.'
        ) : (
          <>
            It starts on <Time value={startsAt} />.
          </>
        )
      }
    >
      {campus && visitor === 'known' && (
        <JoinAfterSignOn goTo={goTo} individual={hunt.individual} huntCode={code} />
      )}
      {visitor === 'insider' && <Alert>{INSIDER_NOTICE}</Alert>}
      {visitor === 'stranger' && campus?.isOnlyWay
        ? signOn
        : visitor !== 'insider' && (
            <WalkUpForm
              goTo={goTo}
              individual={hunt.individual}
              official={hunt.official}
              code={code}
              nickname={actor?.nickname}
              imminent={
                isImminent && !actor && !goTo ? { competitionId: hunt.competitionId, hasStarted } : undefined
              }
              above={signOn}
              below={!actor && <SignInLink next={next} />}
            />
          )}
    </AccountPage>
  );
}
