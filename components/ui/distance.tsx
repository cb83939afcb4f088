'use client';

import type { ReactNode } from 'react';
import { formatDistance } from '@/lib/rules/format';
import { useSchool } from './school';

/** In the school's units. */
export function Distance({ metres }: { metres: number }): ReactNode {
  return formatDistance(metres, useSchool().units);
}
