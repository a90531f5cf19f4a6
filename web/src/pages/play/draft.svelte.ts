/**
 * What a player means to do, before anything is rolled: a list of answers that the server tries out.
 * It holds no rules. Each click is matched to the stage that offers the thing clicked.
 */

import { messageOf } from "$lib/api";
import { t } from "$lib/i18n.svelte";
import type {
  FigureView,
  GameView,
  LogLine,
  OfferView,
  Options,
  OptionView,
  Preview,
  PromptView,
} from "$lib/views";
import type { TableConnection } from "../../table/connection.svelte";
import { PASS, toggled, type Answer, type Route } from "./answers";

export type Table = TableConnection<GameView, LogLine>;
type Move = Parameters<Table["answer"]>[0];

export class Draft {
  selected = $state<string | null>(null);
  /** What the selected figure can do. */
  options = $state.raw<Options | null>(null);
  steps = $state.raw<Answer[]>([]);
  /** The figure that later stages should target. */
  aim = $state<string | null>(null);
  preview = $state.raw<Preview | null>(null);
  /** Why the last click did nothing. */
  refusal = $state("");
  hint = $state("");
  /** What the next square is for, if it is not the end of the move. */
  marking = $state<"via" | "pick_up" | "put_down" | null>(null);
  #working = $state(0);
  #queue: Promise<void> = Promise.resolve();
  #era = 0;
  #resuming: string | null = null;

  constructor(readonly table: Table) {}

  get busy(): boolean {
    return this.#working > 0 || this.table.busy;
  }

  /** The game's own open question, if it is ours. */
  get prompt(): PromptView | null {
    return this.table.now?.game?.prompt ?? null;
  }

  get isBetweenActions(): boolean {
    return this.prompt?.purpose === "action";
  }

  /** The first stage that has no answer yet. */
  get next(): PromptView | null {
    return this.preview ? (this.preview.stages[this.steps.length] ?? null) : this.prompt;
  }

  /** The latest stage of a shape, answered or not, and its place in the draft. */
  stage(shape: PromptView["shape"]): { stage: PromptView; index: number } | null {
    const stages = this.preview?.stages ?? (this.prompt ? [this.prompt] : []);
    const index = stages.findLastIndex((stage) => stage.shape === shape);
    return index < 0 ? null : { stage: stages[index], index };
  }

  get route(): Route | undefined {
    return this.steps.findLast((step) => step.is === "Route");
  }

  /** The figures that a click would target. */
  get targets(): string[] {
    if (!this.preview && this.isBetweenActions) return Object.keys(this.options?.targets ?? {});
    const [figures, followUp] = [this.stage("figures")?.stage.figures, this.stage("action")?.stage];
    return figures ?? (followUp?.figure ? followUp.aims : this.#aims);
  }

  /** The figures that a later stage of the drafted action could attack. */
  get #aims(): string[] {
    const [first] = this.steps;
    if (first?.is !== "Act" || !this.options?.approaches.includes(first.action)) {
      return this.stage("action")?.stage.aims ?? [];
    }
    return Object.entries(this.options.targets).flatMap(([id, ways]) =>
      ways.includes(first.action) ? id : [],
    );
  }

  /** Whether the draft can be played as it is, with the open stage skipped or left to its suggestion. */
  get isReady(): boolean {
    const next = this.next;
    if (!this.preview || this.preview.refusal || !this.steps.length) return false;
    return !next || next.suggested !== null || (next.optional && this.steps.length > 1);
  }

  /** The action that is drafted. */
  get offer(): OfferView | undefined {
    const [first] = this.steps;
    return this.options?.offers.find(({ key }) => first?.is === "Act" && key === first.action);
  }

  /** The game has moved on. A figure that took a free action stays selected, to take its next. */
  moveOn(): void {
    if (this.offer?.free) this.#resuming = this.selected;
    this.reset();
    if (!this.isBetweenActions) return;
    const game = this.table.now?.game;
    const figure = game?.figures.find(({ id }) => id === this.#resuming);
    this.#resuming = null;
    if (figure && !figure.spent && game?.actions_left && this.prompt?.figures.includes(figure.id))
      void this.select(figure.id);
  }

  /** Nothing drafted holds. */
  reset(): void {
    this.#era++;
    this.#clear();
    this.selected = this.options = null;
    this.refusal = "";
  }

  #clear(): void {
    this.steps = [];
    this.aim = this.preview = this.marking = null;
    this.hint = "";
  }

  /** Clicks are taken in order, each after the server has answered the one before. */
  #inTurn(work: () => Promise<void> | void): Promise<void> {
    const era = this.#era;
    this.#working++;
    return (this.#queue = this.#queue.then(async () => {
      try {
        this.refusal = "";
        if (era === this.#era) await work();
      } catch (error) {
        if (era === this.#era) this.refusal = messageOf(error);
      }
      this.#working--;
    }));
  }

  /** A refused draft is dropped, unless more squares or figures could still mend it. */
  async #try(steps: Answer[], aim = this.aim, keepRefused = false): Promise<void> {
    if (!steps.length && !aim) return this.#clear();
    const era = this.#era;
    const preview = await this.table.post<Preview>("preview", { steps, aim });
    if (era !== this.#era) return;
    this.refusal = preview.refusal;
    if (preview.refusal && !keepRefused) return;
    [this.preview, this.steps, this.aim, this.marking, this.hint] = [
      preview,
      preview.steps as Answer[],
      aim,
      null,
      "",
    ];
  }

  #put(index: number, answer: Answer, keepRefused = false): Promise<void> {
    return this.#try([...this.steps.slice(0, index), answer], this.aim, keepRefused);
  }

  async #select(figure: string): Promise<void> {
    const era = this.#era;
    this.#clear();
    [this.selected, this.options] = [figure, null];
    const options = await this.table.get<Options>("options", { figure });
    if (era === this.#era) this.options = options;
  }

  async #confirm(): Promise<void> {
    if (this.isReady) await this.table.answer(this.preview!.commit as Move);
  }

  #act = (action: string): Answer => ({ is: "Act", figure: this.selected!, action });

  confirm = () => this.#inTurn(() => this.#confirm());
  select = (figure: string) => this.#inTurn(() => this.#select(figure));
  /** Answers the game's open question at once. */
  send = (answer: Answer, not_again = false) => this.#inTurn(() => this.table.answer({ answer, not_again }));
  undo = () => this.#inTurn(() => this.table.undo());

  back = () =>
    this.#inTurn(() => {
      if (this.marking) this.marking = null;
      else if (this.preview || this.hint) this.#clear();
      else this.selected = this.options = null;
    });

  /** Answers the open stage, in the game itself if nothing is drafted. */
  choose = (answer: Answer) =>
    this.#inTurn(() =>
      this.steps.length ? this.#put(this.steps.length, answer) : this.table.answer({ answer }),
    );

  skip = () => this.choose(PASS);

  /** The options on offer: those of the open stage, or of the one just answered, which can be changed. */
  get asked(): PromptView | null {
    const last = this.next ?? this.preview?.stages.at(-1);
    return last?.shape === "option" ? last : null;
  }

  /**
   * A lone question is answered at once, unless its answer has a path to show first. So is the last of an
   * action that rolls nothing and moves nobody, such as Perplex. Any other is confirmed by a second pick.
   */
  chooseOption = (option: OptionView) =>
    this.#inTurn(async () => {
      const [found, answer] = [this.stage("option"), { is: "Pick", option: option.key } as const];
      if (!found) return;
      const before = this.steps[found.index];
      if (before?.is === "Pick" && before.option === option.key) return this.#confirm();
      if (!this.steps.length && found.stage.purpose !== "knockback") return this.table.answer({ answer });
      await this.#put(found.index, answer);
      const { is_certain, ghosts, pieces } = this.preview ?? {};
      if (is_certain && !this.refusal && !this.next && !ghosts?.length && !pieces?.length)
        await this.#confirm();
    });

  chooseAction = (action: string) =>
    this.#inTurn(() => {
      const next = this.next;
      if (next?.shape === "action" && next.figure) {
        return this.#put(this.steps.length, { is: "Act", figure: next.figure, action });
      }
      const aim = this.aim && this.options?.targets[this.aim]?.includes(action) ? this.aim : null;
      return this.#try([this.#act(action)], aim);
    });

  changeRoute = (changes: Partial<Route>) => this.#inTurn(() => this.#changeRoute(changes));

  #changeRoute(changes: Partial<Route>): Promise<void> {
    return this.#put(this.steps.indexOf(this.route!), { ...this.route!, ...changes });
  }

  pickFigure = (figure: FigureView) => this.#inTurn(() => this.#pickFigure(figure));

  async #pickFigure({ id, at }: FigureView): Promise<void> {
    const found = this.stage("figures");
    if (this.isReady && String(this.preview?.targets) === id) return this.#confirm();
    if (this.preview?.targets.includes(id) && !(found?.stage.figures.includes(id) && found.stage.most > 1))
      return;
    if (found?.stage.figures.includes(id)) {
      const step = this.steps[found.index];
      const before = step?.is === "Figures" ? step.figures : [];
      this.aim = null;
      return this.#put(
        found.index,
        { is: "Figures", figures: toggled(before, id, found.stage.most) },
        before.length < found.stage.least - 1,
      );
    }
    if (this.#aims.includes(id)) return this.#try(this.steps, id);
    const route = this.stage("route")?.stage;
    if (at && route?.subject === id && !this.route) return this.#pickSquare(at);
    if (this.isBetweenActions && this.prompt!.figures.includes(id)) return this.#select(id);
    if (found && this.aim === null && (!this.isBetweenActions || !this.options?.targets[id])) {
      return this.#put(found.index, { is: "Figures", figures: [id] });
    }
    if (this.selected && this.options) await this.#attack(id, this.options);
  }

  /** Takes the likeliest way to attack a figure, from the drafted square if there is one. */
  async #attack(id: string, options: Options): Promise<void> {
    const ways = options.targets[id];
    if (!ways) {
      this.refusal = options.out_of_reach[id] ?? "";
      return;
    }
    const route = this.route;
    for (const way of route ? ways.filter((each) => options.approaches.includes(each)) : []) {
      const steps = [this.#act(way), route!];
      const tried = await this.table.post<Preview>("preview", { steps, aim: id });
      if (tried.targets.includes(id)) return this.#try(steps, id);
    }
    await this.#try([this.#act(ways[0])], id);
  }

  pickSquare = (square: string, asWaypoint = false, atOnce = false) =>
    this.#inTurn(async () => {
      if (asWaypoint && this.route) this.marking = "via";
      await this.#pickSquare(square);
      if (atOnce && !this.refusal) await this.#confirm();
    });

  async #pickSquare(square: string): Promise<void> {
    if (this.marking && this.route) {
      const via = toggled(this.route.via ?? [], square);
      return this.#changeRoute(this.marking === "via" ? { via } : { [this.marking]: square });
    }
    const options = this.next?.options.filter(({ squares }) => squares.includes(square)) ?? [];
    const option = options.length === 1 ? options[0] : options.find(({ squares }) => squares.length === 1);
    if (option) return this.#put(this.steps.length, { is: "Pick", option: option.key });
    const [marks, move] = [this.stage("squares"), this.stage("route")];
    if (this.route?.to === square && this.isReady) return this.#confirm();
    if (marks && (marks.stage.squares.includes(square) || !move)) {
      const step = this.steps[marks.index];
      const before = step?.is === "Squares" ? step.squares : [];
      if (marks.stage.most === 1 && before[0] === square && this.isReady) return this.#confirm();
      const squares = toggled(before, square, marks.stage.most);
      if (!squares.length) return this.#try(this.steps.slice(0, marks.index));
      return this.#put(
        marks.index,
        { is: "Squares", squares },
        marks.stage.most > 1 && marks.stage.squares.includes(square),
      );
    }
    if (move) return this.#put(move.index, { ...this.route, via: [], is: "Route", to: square });
    if (this.selected && this.options?.move)
      return this.#try([this.#act(this.options.move), { is: "Route", to: square }], null);
  }

  /** Drafts what the computer would do, and says why. */
  askForHint = () =>
    this.#inTurn(async () => {
      const era = this.#era;
      const { steps, reason } = await this.table.get<{ steps: Answer[]; reason: string }>("advice");
      const [first] = steps;
      if (era !== this.#era) return;
      if (first?.is === "Act" && this.isBetweenActions) await this.#select(first.figure);
      await this.#try(steps, null);
      this.hint = reason || t("The computer would do this.");
    });

  /** Takes the game's suggestion for each figure, or each object, that is still to be placed. */
  placeAll = () =>
    this.#inTurn(async () => {
      const [seat, purpose] = [this.table.now?.seat, this.prompt?.purpose];
      for (let at = this.prompt?.suggested; at; at = this.prompt?.suggested) {
        if (this.table.now?.seat !== seat || this.prompt?.purpose !== purpose) break;
        await this.table.answer({ answer: { is: "Squares", squares: [at] } });
      }
    });
}
