'use client';

import type { ReactNode } from 'react';

/** Shown when even the school's settings cannot be read, so it has no theme and no style sheet. */
export default function GlobalFailure(): ReactNode {
  return (
    <html lang="en" style={{ colorScheme: 'light dark', font: '1.125rem/1.5 system-ui, sans-serif' }}>
      <body>
        <title>Campus Hunt</title>
        <main style={{ margin: '20vh auto', maxWidth: '26rem', padding: '1rem', textAlign: 'center' }}>
          <h1 style={{ fontSize: '1.75rem', fontWeight: 800 }}>Campus Hunt is not answering</h1>
          <p>It should be back in a moment.</p>
          <button
            type="button"
            onClick={() => location.reload()}
            style={{ font: 'inherit', padding: '0.75rem 1.5rem' }}
          >
            Try again
          </button>
        </main>
      </body>
    </html>
  );
}
