/** A content security policy can name the host, or any name under it, and nothing in between. */
const START = /^(https:\/\/(\{s\}\.)?[a-z\d][a-z\d.-]*(:\d+)?\/|\/(?![/\\]))/i;

/** Leaflet throws at any other. */
const PLACEHOLDERS = /\{([szxyr]|-y)\}/g;

/** Why a map could not load tiles from this template, if it could not. */
export function tileAddressProblem(url: string): string | undefined {
  if (!START.test(url) || /\s/.test(url))
    return 'Give an address that begins with https://, or a path on this site.';
  if (![/\{z\}/, /\{x\}/, /\{-?y\}/].every((needed) => needed.test(url)))
    return 'The address needs {z}, {x} and {y}, where a tile’s numbers go.';
  const unknown = /\{[^}]*\}?|\}/.exec(url.replace(PLACEHOLDERS, ''))?.[0];
  return unknown && `Replace ${unknown} with its value. Only {z}, {x}, {y}, {s} and {r} are filled in.`;
}
