'use client';

import Link from 'next/link';
import { type ReactNode, useEffect, useState } from 'react';
import { EmailField } from '@/components/accounts/account-fields';
import { ComeBackLink } from '@/components/accounts/tickets/come-back-link';
import { useLine } from '@/components/accounts/use-line';
import { TextField } from '@/components/ui/fields';
import { Form, SubmitButton } from '@/components/ui/form';
import { api } from '@/lib/client/api';
import { registerWorker } from '@/lib/client/register-worker';
import { DOOR_RETRY_SECONDS } from '@/lib/rules/line';
import { TeamChoice } from './team-choice';
import { type HuntToJoin, joinedHunt } from './joined-hunt';
import { type Imminent, type Newcomer, Welcome } from './welcome';

interface WalkUp extends HuntToJoin {
  /** The competition's. */
  code: string;
  /** Who is signed in. Anyone else has to say who they are. */
  nickname?: string;
  /** Set when they scanned a team's own code, and so have nothing to pick. */
  teamId?: string;
  official?: boolean;
}

interface WalkUpFormProps extends WalkUp {
  /** With this, a newcomer is welcomed here and not in the lobby. */
  imminent?: Imminent;
  /** Other ways in, which go with the form. */
  above?: ReactNode;
  below?: ReactNode;
}

export function WalkUpForm({ imminent, above, below, ...form }: WalkUpFormProps): ReactNode {
  const [newcomer, setNewcomer] = useState<Newcomer>();
  // It is ready by the time that they have typed, and so can keep the play screen as that arrives.
  useEffect(() => void (imminent && registerWorker()), [imminent]);
  if (imminent && newcomer) return <Welcome {...imminent} {...newcomer} />;
  return (
    <>
      {above}
      <Fields {...form} onWelcome={imminent && setNewcomer} />
      {below}
    </>
  );
}

type FieldsProps = WalkUp & { onWelcome?: (newcomer: Newcomer) => void };

function Fields({ code, nickname, teamId, official, onWelcome, ...hunt }: FieldsProps): ReactNode {
  const { inLine, notice } = useLine(DOOR_RETRY_SECONDS);
  return (
    <Form
      onSubmit={async (values) => {
        const input = {
          ...(!nickname && { nickname: values.text('nickname'), email: values.text('email') }),
          teamId: teamId ?? values.optional('teamId'),
        };
        const joined = await inLine(() => api.post(`/join-codes/${code}/walk-ups`, input));
        const { ticket } = joined;
        if (!onWelcome || !ticket) return joinedHunt(joined, hunt);
        onWelcome({ teamName: hunt.individual ? undefined : joined.teamName, ticket });
      }}
    >
      {nickname ? (
        <p>
          You join as <strong>{nickname}</strong>. If that is not you,{' '}
          <Link href="/profile" prefetch={false} className="link">
            sign out first
          </Link>
          .
        </p>
      ) : (
        <>
          <TextField
            name="nickname"
            label="Nickname"
            hint="Other players see this."
            autoComplete="nickname"
            required
          />
          <EmailField
            autoComplete="email"
            hint={`We send nothing to it now, and other players never see it.${official ? ' The hunt master and admins do.' : ''}`}
          />
        </>
      )}
      {!teamId && !hunt.individual && <TeamChoice code={code} />}
      {notice}
      <SubmitButton size="lg">Join the hunt</SubmitButton>
      <ComeBackLink />
    </Form>
  );
}
