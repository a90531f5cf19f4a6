/** Short notices that fade by themselves and are read out by screen readers. */

export interface Toast {
  id: number;
  text: string;
  tone: "info" | "bad";
}

const SHOWN_MS = { info: 4000, bad: 8000 };
let serial = 0;

export const toasts = $state<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "info"): void {
  if (toasts.some((shown) => shown.text === text)) return;
  const id = ++serial;
  toasts.push({ id, text, tone });
  setTimeout(() => toasts.splice(0, Infinity, ...toasts.filter((shown) => shown.id !== id)), SHOWN_MS[tone]);
}
