import { z } from 'zod';
import { LIMITS } from '@/lib/rules/limits';

export interface List<Item> {
  items: Item[];
  nextCursor?: string;
}

export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodOptional<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().optional() });
}

export const DEFAULT_PAGE_SIZE = 50;

export const pageQuery = z.object({
  cursor: z.string().max(400).optional(),
  limit: z.coerce.number({ error: 'Give a limit from 1 to 200.' }).int().min(1).max(200).optional(),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const searchQuery = pageQuery.extend({ q: z.string().trim().max(LIMITS.nameLength).optional() });
export type SearchQuery = z.infer<typeof searchQuery>;
