'use client';

import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, LinkButton } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Form, SubmitButton } from '@/components/ui/form';
import { useSchool } from '@/components/ui/school';
import { api } from '@/lib/client/api';
import { PASSWORD_TIMEOUT_MS } from '@/lib/client/session';
import { useAction } from '@/lib/client/use-action';
import { withNext } from '@/lib/rules/next-path';
import { KnownAddress, PasswordField, UsernameField } from './account-fields';
import { CODE_FLOWS, type CodeFlow, requestCode } from './code-flows';

interface ConfirmCodeFormProps {
  flow: CodeFlow;
  email: string;
  next: string;
  /** From the mailed link, in which case there is no code to type. */
  linkCode?: string;
}

/** It acts only on a tap, since mail scanners open the link before its owner does. */
export function ConfirmCodeForm({ flow, email, next, linkCode }: ConfirmCodeFormProps): ReactNode {
  const { page, route } = CODE_FLOWS[flow];
  const { isDemo } = useSchool();
  const resend = useAction();
  return (
    <>
      {isDemo && !linkCode && (
        <Alert>
          The demo sends no real mail. Find yours on the{' '}
          <a href="/demo/mail" target="_blank" className="link">
            mail page
          </a>
          .
        </Alert>
      )}
      <Form
        onSubmit={async (values) => {
          const chosen = { username: values.text('username'), password: values.text('password') };
          const body = { email, code: linkCode ?? values.text('code'), ...chosen };
          await api.post(`${route}/confirm`, body, { timeoutMs: PASSWORD_TIMEOUT_MS });
          return {
            goTo: next,
            toast: flow === 'signup' ? 'Your account is ready.' : 'Your password is changed.',
          };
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
        {flow === 'signup' && <UsernameField />}
        <KnownAddress email={email} />
        <PasswordField isNew label={flow === 'signup' ? 'Password' : 'New password'} />
        <SubmitButton size="lg">{flow === 'signup' ? 'Create my account' : 'Save and sign in'}</SubmitButton>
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
