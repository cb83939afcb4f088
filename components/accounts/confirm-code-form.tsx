'use client';

import { type ReactNode, useState } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, LinkButton } from '@/components/ui/button';
import { Checkbox, TextField } from '@/components/ui/fields';
import { Form, SubmitButton } from '@/components/ui/form';
import { ApiError } from '@/lib/client/api';
import { useAction } from '@/lib/client/use-action';
import { withNext } from '@/lib/rules/next-path';
import { KnownAddress, PasswordField, UsernameField } from './account-fields';
import { CODE_FLOWS, type CodeFlow, requestCode } from './code-flows';
import { confirmCode } from './confirm-code';
import { joinTeam } from './joining/join-team';

interface ConfirmCodeFormProps {
  flow: CodeFlow;
  email: string;
  next: string;
  /** From the mailed link, in which case there is no code to type. */
  linkCode?: string;
  /** This browser's walk-up gave the address. Only the code may show whether it has an account, so that comes first. */
  keepsWalkUp?: boolean;
  /** The team whose join link led here. */
  team?: { code: string; name: string };
}

const SUBMIT = { signup: 'Create my account', reset: 'Save and sign in' };
const DONE = { signup: 'Your account is ready.', reset: 'Your password is changed.' };
const KEPT = 'Your team and results are in your account.';

/** It acts only on a tap, since mail scanners open the link before its owner does. */
export function ConfirmCodeForm(props: ConfirmCodeFormProps): ReactNode {
  const { flow, email, next, linkCode, keepsWalkUp, team } = props;
  const [needsAccount, setNeedsAccount] = useState(!keepsWalkUp);
  const [lostAnswer, setLostAnswer] = useState(false);
  const { page } = CODE_FLOWS[flow];
  const resend = useAction();
  return (
    <>
      <Form
        onSubmit={async (values) => {
          const chosen = needsAccount && {
            username: values.text('username'),
            password: values.text('password'),
          };
          const body = { email, code: linkCode ?? values.text('code'), ...chosen };
          try {
            const { isSignedIn } = await confirmCode(flow, body, lostAnswer);
            if (!isSignedIn) return { goTo: withNext('/sign-in', next, { email }), toast: KEPT };
          } catch (error) {
            if (error instanceof ApiError && error.offline) setLostAnswer(true);
            if (!needsAccount && error instanceof ApiError && error.errors.username)
              return setNeedsAccount(true);
            throw error;
          }
          const done = { goTo: next, toast: needsAccount ? DONE[flow] : KEPT };
          // The code is spent, so if joining fails, the join page is where to try again.
          return team && values.text('joins') ? joinTeam(team.code).catch(() => done) : done;
        }}
      >
        {!linkCode && (
          <TextField
            name="code"
            label="6-digit code"
            inputMode="numeric"
            autoComplete="one-time-code"
            required
            className="[&_input]:font-display [&_input]:text-center [&_input]:text-2xl [&_input]:font-bold [&_input]:tracking-[0.4em]"
          />
        )}
        {needsAccount && (
          <>
            {keepsWalkUp && <Alert tone="success">The code is right. Now choose how you sign in.</Alert>}
            {flow === 'signup' && <UsernameField autoFocus={keepsWalkUp} />}
            <KnownAddress email={email} />
            <PasswordField isNew label={flow === 'signup' ? 'Password' : 'New password'} />
          </>
        )}
        {team && <Checkbox name="joins" label={`Join ${team.name}`} defaultChecked />}
        <SubmitButton size="lg">{needsAccount ? SUBMIT[flow] : 'Confirm my address'}</SubmitButton>
      </Form>
      <div className="-mb-2 flex flex-wrap justify-center gap-x-1">
        <Button
          variant="ghost"
          size="sm"
          busy={resend.busy}
          onClick={() =>
            resend.run(async () => ({
              goTo: await requestCode(flow, email, next),
              toast: 'A new code is on its way.',
            }))
          }
        >
          Send a new code
        </Button>
        <LinkButton variant="ghost" size="sm" href={withNext(page, next, { email })}>
          Change address
        </LinkButton>
      </div>
    </>
  );
}
