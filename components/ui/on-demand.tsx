import { type ComponentType, type ReactNode, startTransition, useEffect, useState } from 'react';
import { inOwnTask } from '@/lib/client/own-task';
import { Alert } from './alert';
import { Button } from './button';
import { Skeleton } from './skeleton';

type OnDemand<Props> = ((props: Props) => ReactNode) & {
  /** Fetches it ahead, so that it shows at once, and with no signal too. */
  preload: () => void;
};

const Blank = (): ReactNode => <Skeleton className="h-40" />;

/** Like `next/dynamic`, except that failing to load with no signal leaves the rest of the screen standing. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile: ComponentType<Props> = Blank,
): OnDemand<Props> {
  let preloaded: ComponentType<Props> | undefined;
  const preload = (): void =>
    void load().then(
      (component) => (preloaded = component),
      () => undefined,
    );

  function OnDemand(props: Props): ReactNode {
    const [state, setState] = useState<{ Loaded?: ComponentType<Props>; failed?: boolean }>({
      Loaded: preloaded,
    });
    const { Loaded, failed } = state;

    useEffect(() => {
      if (failed || Loaded) return;
      return inOwnTask(() => {
        load().then(
          (component) => startTransition(() => setState({ Loaded: component })),
          () => setState({ failed: true }),
        );
      });
    }, [failed, Loaded]);

    if (Loaded) return <Loaded {...props} />;
    if (!failed) return <Meanwhile {...props} />;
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
  }
  return Object.assign(OnDemand, { preload });
}
