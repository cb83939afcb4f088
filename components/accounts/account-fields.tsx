'use client';

import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { TextField } from '@/components/ui/fields';

type TextProps = Partial<ComponentProps<typeof TextField>>;

const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false, required: true } as const;

export function EmailField(props: TextProps): ReactNode {
  return (
    <TextField
      name="email"
      label="Email address"
      type="email"
      autoComplete="username"
      {...AS_TYPED}
      {...props}
    />
  );
}

export function UsernameField(props: TextProps): ReactNode {
  return (
    <TextField
      name="username"
      label="Username"
      hint="Other players see this, and never your address."
      autoComplete="nickname"
      {...AS_TYPED}
      {...props}
    />
  );
}

interface PasswordFieldProps {
  name?: string;
  label?: string;
  isNew?: boolean;
}

export function PasswordField({
  name = 'password',
  label = 'Password',
  isNew,
}: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field
      name={name}
      label={label}
      hint={isNew && 'A few unrelated words are strong, and easy to type on a phone.'}
    >
      {(control) => (
        <div className="relative">
          <input
            type={shown ? 'text' : 'password'}
            autoComplete={isNew ? 'new-password' : 'current-password'}
            className="control pr-13"
            {...AS_TYPED}
            {...control}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label="Show what I type"
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
            className="absolute top-0.5 right-0.5"
          >
            {shown ? <EyeOff /> : <Eye />}
          </Button>
        </div>
      )}
    </Field>
  );
}

/** Tells a password manager whose password this is. */
export function KnownAddress({ email }: { email: string }): ReactNode {
  return <input hidden readOnly type="email" autoComplete="username" value={email} />;
}
