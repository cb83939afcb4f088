import { isRefusal } from '@/lib/rules/refusal';

/** For a page that shows why a code was refused, and lets the visitor try another. */
export function refusalOf(error: unknown): { problem: string } {
  if (isRefusal(error)) return { problem: error.message };
  throw error;
}
