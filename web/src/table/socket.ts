/** Hears of changes to a table. The socket carries only a version number, and so needs no token. */

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5000;

export interface Listener {
  changed(version: number): void;
  online(is: boolean): void;
}

/** Listens, reconnecting as needed, until the returned function is called. */
export function listen(id: string, listener: Listener): () => void {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_RETRY_MS;

  function connect(): void {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${id}/socket`);
    socket.onmessage = (message) => {
      wait = FIRST_RETRY_MS;
      listener.online(true);
      listener.changed(JSON.parse(message.data).version);
    };
    socket.onclose = () => {
      listener.online(false);
      timer = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LAST_RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
