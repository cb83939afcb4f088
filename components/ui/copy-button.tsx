'use client';

import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './button';

const CONFIRMED_MS = 2000;

export function CopyButton({
  text,
  children = 'Copy',
  ...button
}: ButtonProps & { text: string }): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMED_MS);
    } catch {
      // There is no clipboard on plain http, or where the browser denies it.
      window.prompt('Copy this:', text);
    }
  }

  return (
    <Button variant="secondary" onClick={copy} {...button}>
      {copied ? <Check /> : <Copy />}
      <span aria-live="polite">{copied ? 'Copied' : children}</span>
    </Button>
  );
}
