/** Zoom and pan for a drawing, by wheel, drag and pinch; and taps told apart from all three. */

import type { Point } from "$lib/squares";

const MAX_ZOOM = 5;
const DRAG_PX = 7;
const LONG_PRESS_MS = 500;

export class Viewport {
  zoom = $state(1);
  /** The middle of the view, from the middle of the drawing, in squares. */
  #offset = $state.raw<Point>([0, 0]);
  #size: () => Point;
  #pointers: Record<number, Point> = {};
  #origin: Point = [0, 0];
  #isTap = false;
  #timer = 0;

  constructor(size: () => Point) {
    this.#size = size;
  }

  get box(): string {
    const [[width, height], [x, y]] = [this.#size().map((side) => side / this.zoom), this.#offset];
    return `${x - width / 2} ${y - height / 2} ${width} ${height}`;
  }

  #moveTo(...point: Point): void {
    const limits = this.#size().map((side) => (side - side / this.zoom) / 2);
    this.#offset = point.map((at, axis) => Math.max(-limits[axis], Math.min(limits[axis], at))) as Point;
  }

  /** Zooms, keeping the given point of the drawing where it is. */
  zoomBy(factor: number, [x, y]: Point = this.#offset): void {
    const zoom = Math.max(1, Math.min(MAX_ZOOM, this.zoom * factor));
    const kept = this.zoom / zoom;
    this.zoom = zoom;
    this.#moveTo(x + (this.#offset[0] - x) * kept, y + (this.#offset[1] - y) * kept);
  }

  press(event: PointerEvent, onLongPress?: () => void): void {
    if (event.isPrimary) this.#pointers = {};
    this.#origin = this.#pointers[event.pointerId] = [event.clientX, event.clientY];
    this.#isTap = Object.keys(this.#pointers).length === 1;
    clearTimeout(this.#timer);
    if (!onLongPress || event.pointerType === "mouse") return;
    this.#timer = window.setTimeout(() => {
      if (this.#isTap) onLongPress();
      this.#isTap = false;
    }, LONG_PRESS_MS);
  }

  drag(event: PointerEvent, svg: SVGSVGElement): void {
    const before = this.#pointers[event.pointerId];
    if (!before || !event.buttons) return;
    const now: Point = [event.clientX, event.clientY];
    if (this.#isTap && apart(now, this.#origin) < DRAG_PX) return;
    this.#isTap = false;
    const other = Object.entries(this.#pointers).find(([id]) => Number(id) !== event.pointerId)?.[1];
    this.#pointers[event.pointerId] = now;
    if (other) return this.zoomBy(apart(now, other) / (apart(before, other) || 1), within(svg, other));
    const [from, to] = [within(svg, before), within(svg, now)];
    this.#moveTo(this.#offset[0] + from[0] - to[0], this.#offset[1] + from[1] - to[1]);
  }

  /** Ends a press, and says whether it was a tap. */
  release(event: PointerEvent): boolean {
    const wasTap = this.#isTap && event.pointerId in this.#pointers;
    delete this.#pointers[event.pointerId];
    this.#isTap = false;
    return wasTap;
  }
}

const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A point of the screen, in an element's own units. */
export function within(element: SVGGraphicsElement, [x, y]: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(element.getScreenCTM()?.inverse());
  return [point.x, point.y];
}
