export type Params = Record<string, string>;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Matches `/games/:id` or `/maps/*name`, where a starred name takes the rest of the path. */
export function matchPath(pattern: string, path: string): Params | null {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean).map(decoded);
  const params: Params = {};
  for (const [index, part] of wanted.entries()) {
    if (index >= given.length) return null;
    if (part.startsWith("*")) return { ...params, [part.slice(1)]: given.slice(index).join("/") };
    if (part.startsWith(":")) params[part.slice(1)] = given[index];
    else if (part !== given[index]) return null;
  }
  return wanted.length === given.length ? params : null;
}

export const queryValue = (search: string, name: string): string | null =>
  new URLSearchParams(search).get(name);
