/** The one way to the server. A failure becomes an `ApiError` whose message is a sentence to show. */

import { language, t } from "./i18n.svelte";

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server could not be reached. */
    readonly status: number,
    readonly body: unknown = null,
  ) {
    super(message);
  }
}

type QueryValue = string | number | boolean | null | undefined;

export interface Options {
  /** GET by default, or POST when there is a body. */
  method?: string;
  /** Sent as JSON, unless it is a `FormData` or a `Blob`. */
  body?: unknown;
  query?: Record<string, QueryValue | QueryValue[]>;
  token?: string | null;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function address(path: string, query: Options["query"] = {}): string {
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== null && value !== "") search.append(name, String(value));
    }
  }
  return search.size ? `${path}?${search}` : path;
}

async function refusal(response: Response): Promise<ApiError> {
  const body: { detail?: unknown } | null = await response.json().catch(() => null);
  const message =
    typeof body?.detail === "string"
      ? body.detail
      : t("The server refused this (status {status}).", { status: response.status });
  return new ApiError(message, response.status, body);
}

export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, token, signal } = options;
  const raw = body === undefined || body instanceof FormData || body instanceof Blob;
  const headers = {
    "Accept-Language": language(),
    ...(raw ? {} : { "Content-Type": "application/json" }),
    ...(token ? { Authorization: `Bearer ${token}` } : {}),
    ...options.headers,
  };
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  let response: Response;
  try {
    const sent = raw ? body : JSON.stringify(body);
    response = await fetch(address(path, options.query), { method, headers, signal, body: sent });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError(t("The server cannot be reached. Check that it is running, then try again."), 0);
  }
  if (!response.ok) throw await refusal(response);
  return response;
}

export async function api<T>(path: string, options: Options = {}): Promise<T> {
  const response = await request(path, options);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(name: string, path: string, options: Options = {}): Promise<void> {
  saveFile(name, await (await request(path, options)).blob());
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
