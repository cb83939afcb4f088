import { type ComponentType, type ReactNode, startTransition, useEffect, useState } from 'react';
import { inOwnTask } from '@/lib/client/own-task';
import { Alert } from './alert';
import { Button } from './button';
import { Skeleton } from './skeleton';

/** Like `next/dynamic`, except that failing to load with no signal leaves the rest of the screen standing. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const [state, setState] = useState<{ Loaded?: ComponentType<Props>; failed?: boolean }>({});
    const { Loaded, failed } = state;

    useEffect(() => {
      if (failed) return;
      return inOwnTask(() => {
        load().then(
          (component) => startTransition(() => setState({ Loaded: component })),
          () => setState({ failed: true }),
        );
      });
    }, [failed]);

    if (Loaded) return <Loaded {...props} />;
    if (!failed) return <Skeleton className="h-40" />;
    return (
      <Alert
        tone="warning"
        title="This needs a signal"
        action={
          <Button variant="secondary" onClick={() => setState({})}>
            Try again
          </Button>
        }
      >
        It loads the first time you open it.
      </Alert>
    );
  };
}
