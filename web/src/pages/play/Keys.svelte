<!-- @component The play screen's keyboard. Tab keeps its usual meaning, and fields keep their keys. -->
<script lang="ts">
  import { attempt } from "$lib/sharing";
  import { xy } from "$lib/squares";
  import type { GameView } from "$lib/views";
  import { PASS } from "./answers";
  import type { Draft } from "./draft.svelte";
  import type { Focus } from "./focus.svelte";
  import { SquareTyper } from "./typing";

  let { draft, game, focus, onend }: { draft: Draft; game: GameView; focus: Focus; onend: () => void } =
    $props();

  const map = (): SVGElement | null => document.querySelector("[role=application]");
  const letters: Record<string, () => unknown> = {
    U: () => draft.table.now?.table.can_undo && draft.undo(),
    E: () => onend(),
    L: () => (focus.sight = !focus.sight),
    T: () => (focus.threat = !focus.threat),
    N: () => draft.prompt?.purpose === "use" && draft.send(PASS, true),
  };
  const typer = new SquareTyper(goTo, (letter) => letters[letter]?.());

  function goTo(square: string): void {
    const [x, y] = xy(square);
    if (x >= game.map.width || y >= game.map.height) return;
    focus.cursor = focus.square = square;
    map()?.focus();
  }

  function cycle(step: number): void {
    const ids = draft.next?.figures.length ? draft.next.figures : (draft.prompt?.figures ?? []);
    const figures = game.figures.filter(({ id, at }) => at && (!ids.length || ids.includes(id)));
    const index = figures.findIndex(({ id }) => id === focus.pinned);
    const figure = figures.at((index < 0 && step < 0 ? -1 : index + step) % figures.length);
    if (!figure) return;
    focus.pin(figure.id);
    goTo(figure.at!);
    if (
      draft.isBetweenActions &&
      draft.prompt?.figures.includes(figure.id) &&
      draft.next?.shape !== "figures"
    ) {
      void draft.select(figure.id);
    }
  }

  function pickNumber(index: number): void {
    const next = draft.next;
    const offer = (next?.offers.length ? next.offers : draft.options?.offers)?.[index];
    const option = draft.asked?.options[index];
    if (option) void draft.chooseOption(option);
    else if (offer && !draft.asked) void draft.chooseAction(offer.key);
  }

  async function confirm(askEverything: boolean): Promise<void> {
    if (askEverything) await attempt(() => draft.table.setOrders({ ask_everything: true }));
    await draft.confirm();
  }

  function press(event: KeyboardEvent): void {
    const [target, key] = [event.target as Element, event.key];
    const isAltGraph = event.getModifierState("AltGraph");
    if (((event.ctrlKey || event.altKey) && !isAltGraph) || event.metaKey || key === "Shift") return;
    if (target.closest("input, select, textarea") || event.defaultPrevented) return;
    if (typer.press(key)) return;
    if (key === "Escape") void draft.back();
    else if (key === "?") focus.open("help");
    else if (key === "[" || key === "]") cycle(key === "[" ? -1 : 1);
    else if (/^[1-9]$/.test(key)) pickNumber(Number(key) - 1);
    else if (key === "Enter" && !target.closest("button, a, summary")) void confirm(event.shiftKey);
    else if (key.startsWith("Arrow") && !target.closest("aside")) {
      map()?.focus();
      map()?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    } else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={press} />
