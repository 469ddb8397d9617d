import { once } from "node:events";
import { createServer } from "node:http";
import { atEnd } from "./clean-up.js";

/** Serves HTTP on loopback until the test ends, and gives the origin. */
export async function serve(t, handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  atEnd(t, () => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
