import { useState } from 'react';
import { distanceM, type Point } from '@/lib/rules/position/geo';

const LEAST_STEP_M = 25;
const SHARE_OF_THE_WAY = 0.4;

interface Follow {
  /** Changes whenever the map should be fitted again. */
  frame: number;
  /** The player has taken hold of the map, so it stays put until `resume` or the next subject. */
  release: () => void;
  resume: () => void;
}

/** Closes in as the player nears the goal, in steps large enough that GPS noise never shakes the map. */
export function useFollow(subject: string, me?: Point, goal?: Point): Follow {
  const [state, setState] = useState({ frame: 0, subject, from: me, following: true });
  const resume = (): void => setState({ frame: state.frame + 1, subject, from: me, following: true });

  const { from } = state;
  const stepM = Math.max(LEAST_STEP_M, from && goal ? SHARE_OF_THE_WAY * distanceM(from, goal) : 0);
  const walked = me && (!from || distanceM(from, me) > stepM);
  if (subject !== state.subject || (state.following && walked)) resume();

  return { frame: state.frame, release: () => setState({ ...state, following: false }), resume };
}
