import { Component, type ReactNode } from 'react';

/** The signal may go before the map's script has come. The game can be played without it. */
export class UnlessMissing extends Component<{ children: ReactNode }, { missing: boolean }> {
  override state = { missing: false };

  static getDerivedStateFromError(): { missing: boolean } {
    return { missing: true };
  }

  override render(): ReactNode {
    if (!this.state.missing) return this.props.children;
    return <p className="text-muted mt-32 text-center">The map could not be loaded.</p>;
  }
}
