export interface Understood {
  status: string;
  english: string;
  unread: string[];
  notation: string;
  problem: string;
}

export interface TextReading extends Understood {
  name: string;
  text: string;
  digest: string;
  origin: "grammar" | "shipped" | "own";
}

export interface UnitReadings {
  id: string;
  name: string;
  texts: TextReading[];
}

export interface Readings {
  shipped: number;
  own: { digest: string; reading: string; unit: string; name: string }[];
}

export interface Imported {
  added: number;
  replaced: number;
  kept: number;
  problems: string[];
}

export interface Word {
  name: string;
  kind: string;
  meaning: string;
  parts: { name: string; takes: string; default: string }[];
}
