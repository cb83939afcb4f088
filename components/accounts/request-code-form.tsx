'use client';

import type { ReactNode } from 'react';
import { Form, SubmitButton } from '@/components/ui/form';
import { EmailField } from './account-fields';
import { type CodeFlow, requestCode } from './code-flows';

interface RequestCodeFormProps {
  flow: CodeFlow;
  next: string;
  email?: string;
  hint?: string;
}

export function RequestCodeForm({ flow, next, email, hint }: RequestCodeFormProps): ReactNode {
  return (
    <Form onSubmit={async (values) => ({ goTo: await requestCode(flow, values.text('email'), next) })}>
      <EmailField defaultValue={email} hint={hint} autoComplete="email" />
      <SubmitButton size="lg">Send me a code</SubmitButton>
    </Form>
  );
}
