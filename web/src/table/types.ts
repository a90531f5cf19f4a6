/** The server's types under the table's own short names. The play page says what a game and a line are. */

import type { GameReply, ReplayFrame } from "$lib/views";

export type { ChatLine, GameKeys as Keys, Listing, TableSummary as Summary, Vacancy } from "$lib/views";

export type Reply<Game, Line> = Omit<GameReply, "game" | "log"> & { game: Game | null; log: Line[] };
export type Frame = ReplayFrame;
