import type { Model, QueryFilter } from 'mongoose';
import { z } from 'zod';
import { invalid } from '@/lib/rules/refusal';
import { DEFAULT_PAGE_SIZE, type List, type PageQuery } from '@/lib/schemas/lists';

interface Order<Doc> {
  /** A field that every document has. Ties fall back on the id. */
  by?: keyof Doc & string;
  descending?: boolean;
  /** A Mongoose projection, which must keep `by`. */
  select?: string;
}

const sortValue = z.union([
  z.string(),
  z.number(),
  z.object({ date: z.iso.datetime() }).transform(({ date }) => new Date(date)),
]);
const cursorShape = z.tuple([sortValue, z.string()]);

export function encodeCursor(value: unknown, id: string): string {
  return Buffer.from(JSON.stringify([value instanceof Date ? { date: value } : value, id])).toString(
    'base64url',
  );
}

function decodeCursor(cursor: string, instance: string): z.infer<typeof cursorShape> {
  try {
    const position = cursorShape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    if (position[0].constructor.name === instance) return position;
  } catch {
    // Falls through to the refusal.
  }
  throw invalid('cursor', 'That cursor did not come from this list.');
}

/** One page of documents. The cursor holds a position, not a count, so inserts neither repeat nor hide an item. */
export async function findPage<Doc extends { _id: string }>(
  model: Model<Doc>,
  filter: QueryFilter<Doc>,
  { cursor, limit = DEFAULT_PAGE_SIZE }: PageQuery,
  { by = '_id', descending = false, select = '' }: Order<Doc> = {},
): Promise<List<Doc>> {
  const conditions: object[] = [filter];
  if (cursor) {
    const [value, id] = decodeCursor(cursor, model.schema.path(by).instance);
    const past = descending ? '$lt' : '$gt';
    conditions.push({ $or: [{ [by]: { [past]: value } }, { [by]: value, _id: { [past]: id } }] });
  }
  const direction = descending ? -1 : 1;
  const docs = await model
    .find({ $and: conditions } as QueryFilter<Doc>)
    .select(select)
    .sort({ [by]: direction, _id: direction })
    .limit(limit + 1)
    .lean<Doc[]>();
  const last = docs.length > limit ? docs[limit - 1] : undefined;
  return { items: docs.slice(0, limit), ...(last && { nextCursor: encodeCursor(last[by], last._id) }) };
}

/** One page of a list that is ranked in memory. Its order moves, so the cursor is how many items came before. */
export function slicePage<Item>(
  items: readonly Item[],
  { cursor = '', limit = DEFAULT_PAGE_SIZE }: PageQuery,
): List<Item> {
  if (!/^\d{0,9}$/.test(cursor)) throw invalid('cursor', 'That cursor did not come from this list.');
  const end = Number(cursor) + limit;
  return {
    items: items.slice(Number(cursor), end),
    nextCursor: end < items.length ? String(end) : undefined,
  };
}

/** Matches text that holds what was typed, in any letter case. What was typed is never a pattern. */
export function containing(typed: string): RegExp {
  return new RegExp(typed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/[\p{Cc}\p{Cs}]/gu, ' '), 'i');
}
