/** Compares two OpenAPI documents, for what would stop a program written against the older one. */

interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  [keyword: string]: unknown;
}

interface Body {
  required?: boolean;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  security?: unknown[];
  parameters?: { name: string; required: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

/** A request must still be accepted, and an answer must still hold what it held. */
type Side = 'request' | 'answer';

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const variantsOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ??
  [schema.type].flat().map((type) => ({ ...schema, type }));
const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;
const fitsIn = (inner: Schema, outer: Schema): boolean =>
  !outer.type || inner.type === outer.type || (inner.type === 'integer' && outer.type === 'number');

function tightened(before: Schema, after: Schema): string[] {
  return [
    ...UPPER_BOUNDS.filter((bound) => Number(after[bound] ?? Infinity) < Number(before[bound] ?? Infinity)),
    ...LOWER_BOUNDS.filter((bound) => Number(after[bound] ?? -Infinity) > Number(before[bound] ?? -Infinity)),
    ...['pattern', 'format'].filter((keyword) => after[keyword] && after[keyword] !== before[keyword]),
  ];
}

function variantBreaks(before: Schema, after: Schema, side: Side, at: string): string[] {
  if (!(side === 'request' ? fitsIn(before, after) : fitsIn(after, before)))
    return [`${at} changed its type`];
  const [values, newValues] = [valuesOf(before), valuesOf(after)];
  const lostValues = newValues && (values?.some((value) => !newValues.includes(value)) ?? side === 'request');
  const [mustStay, mustHold] =
    side === 'request' ? [after.required, before.required] : [before.required, after.required];
  return [
    ...(lostValues ? [`${at} lost a value`] : []),
    ...(side === 'request'
      ? tightened(before, after).map((keyword) => `${at} has a stricter ${keyword}`)
      : []),
    ...(mustStay ?? [])
      .filter((field) => !mustHold?.includes(field) && after.properties?.[field])
      .map((field) => `${at}.${field} became ${side === 'request' ? 'required' : 'optional'}`),
    ...Object.entries(before.properties ?? {}).flatMap(([field, schema]) =>
      schemaBreaks(schema, after.properties?.[field], side, `${at}.${field}`),
    ),
    ...(before.items ? schemaBreaks(before.items, after.items, side, `${at}[]`) : []),
  ];
}

function schemaBreaks(before: Schema, after: Schema | undefined, side: Side, at: string): string[] {
  if (!after) return [`${at} was removed`];
  const [olds, news] = [variantsOf(before), variantsOf(after)];
  if (side === 'answer' && !news.every((variant) => olds.some((old) => fitsIn(variant, old))))
    return [`${at} changed its type`];
  return olds.flatMap((old) => {
    const attempts = news.map((variant) => variantBreaks(old, variant, side, at));
    return attempts.sort((first, second) => first.length - second.length)[0] ?? [];
  });
}

function bodyBreaks(before: Body | undefined, after: Body | undefined, side: Side, at: string): string[] {
  if (before && !after) return [`${at} was removed`];
  if (after?.required && !before?.required) return [`${at} became required`];
  return Object.entries(before?.content ?? {}).flatMap(([type, { schema }]) =>
    schemaBreaks(schema, after?.content?.[type]?.schema, side, at),
  );
}

function parametersOf({ parameters = [] }: Operation): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function operationBreaks(before: Operation, after: Operation | undefined, at: string): string[] {
  if (!after) return [`${at} was removed`];
  return [
    ...(after.security?.length && !before.security?.length ? [`${at} now needs a sign-in`] : []),
    ...schemaBreaks(parametersOf(before), parametersOf(after), 'request', `${at} parameters`),
    ...bodyBreaks(before.requestBody, after.requestBody, 'request', `${at} body`),
    ...Object.entries(before.responses).flatMap(([status, answer]) =>
      bodyBreaks(answer, after.responses[status], 'answer', `${at} ${status}`),
    ),
  ];
}

export function apiBreaks(before: ApiDocument, after: ApiDocument): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) =>
      operationBreaks(operation, after.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
}
