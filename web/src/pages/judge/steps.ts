/** How taps on the map fill in a step. */

import { t } from "$lib/i18n.svelte";
import { toggled, type Step } from "./situation";

export const partNames = () => ({
  to: t("Move to"),
  targets: t("Target"),
  via: t("By way of"),
  then_to: t("Then move to"),
  squares: t("Marker"),
  pick_up: t("Pick up"),
  put_down: t("Put down"),
  carry: t("Carry the target to"),
});

export type Part = keyof ReturnType<typeof partNames>;

export function withSquare(step: Step, part: Part, at: string): Step {
  if (part === "carry") {
    const passenger = step.targets?.at(-1);
    return passenger
      ? { ...step, targets: step.targets!.slice(0, -1), carry: { ...step.carry, [passenger]: at } }
      : step;
  }
  const isList = part === "targets" || part === "via" || part === "squares";
  return { ...step, [part]: isList ? toggled(step[part], at) : at };
}

export const squaresOf = (step: Step): string[] =>
  [
    step.to,
    step.then_to,
    step.pick_up,
    step.put_down,
    step.via,
    step.squares,
    Object.values(step.carry ?? {}),
  ]
    .flat()
    .filter((at) => at !== undefined);
