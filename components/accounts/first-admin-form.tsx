'use client';

import type { ReactNode } from 'react';
import { Form, SubmitButton } from '@/components/ui/form';
import { api } from '@/lib/client/api';
import { EmailField, PasswordField, UsernameField } from './account-fields';

export function FirstAdminForm({ token }: { token: string }): ReactNode {
  return (
    <Form
      onSubmit={async ({ text }) => {
        await api.post('/first-admin', {
          token,
          email: text('email'),
          username: text('username'),
          password: text('password'),
        });
        return { goTo: '/admin/setup', toast: 'You are the admin of this campus.' };
      }}
    >
      <EmailField hint="You will sign in with it. No mail is sent now, so check the spelling." />
      <UsernameField />
      <PasswordField isNew />
      <SubmitButton size="lg">Create the admin account</SubmitButton>
    </Form>
  );
}
