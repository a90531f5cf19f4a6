/** Squares go by name (`C7`) and edges by two names (`C1-C2`). On a map, one SVG unit is one square. */

export type Point = [x: number, y: number];

export const columnName = (x: number): string => (x >= 26 ? "A" : "") + String.fromCharCode(65 + (x % 26));

export const squareName = (x: number, y: number): string => columnName(x) + (y + 1);

/** Column and row, from 0. */
export function xy(name: string): Point {
  const long = name.charCodeAt(1) >= 65;
  return [name.charCodeAt(long ? 1 : 0) - 65 + (long ? 26 : 0), Number(name.slice(long ? 2 : 1)) - 1];
}

/** The middle of a square, of an edge, or of a base whose top-left square is named. */
export function centre(name: string, [columns, rows]: number[] = [1, 1]): Point {
  const [first, second = first] = name.split("-");
  const [[x0, y0], [x1, y1]] = [xy(first), xy(second)];
  return [(x0 + x1 + columns) / 2, (y0 + y1 + rows) / 2];
}

export function covered(name: string, [columns, rows]: number[]): string[] {
  const [x, y] = xy(name);
  return Array.from({ length: columns * rows }, (_, n) =>
    squareName(x + (n % columns), y + Math.floor(n / columns)),
  );
}

export function distance(a: string, b: string): number {
  const [[x0, y0], [x1, y1]] = [xy(a), xy(b)];
  return Math.max(Math.abs(x0 - x1), Math.abs(y0 - y1));
}

/** A path along the grid line between an edge's two squares. */
export function edgePath(edge: string): string {
  const [x, y] = centre(edge);
  return Number.isInteger(x) ? `M${x} ${y - 0.5}v1` : `M${x - 0.5} ${y}h1`;
}

/** Paths for the inside and for the boundary of a set of squares. */
export function region(points: Point[]): { fill: string; outline: string } {
  const inside = new Set(points.map(String));
  const lacks = (x: number, y: number): boolean => !inside.has(`${x},${y}`);
  let [fill, outline] = ["", ""];
  for (const [x, y] of points) {
    fill += `M${x} ${y}h1v1h-1z`;
    if (lacks(x, y - 1)) outline += `M${x} ${y}h1`;
    if (lacks(x, y + 1)) outline += `M${x} ${y + 1}h1`;
    if (lacks(x - 1, y)) outline += `M${x} ${y}v1`;
    if (lacks(x + 1, y)) outline += `M${x + 1} ${y}v1`;
  }
  return { fill, outline };
}
