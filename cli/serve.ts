// `serve`: the page, from the installed package.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkInteger } from "../web/engine/checks.js";
import { ISOLATION_HEADERS } from "../web/engine/threads/isolation.js";
import { messageOf } from "../web/text/error.js";
import { show } from "../web/text/values.js";
import { commandError, usageError } from "./errors.js";
import { note, print } from "./terminal.js";

/** A browser keeps saved boards by port, so this never changes, and no other is tried in its place. */
export const DEFAULT_PORT = 3023;
export const DEFAULT_HOST = "127.0.0.1";
const EVERY_ADDRESS = ["0.0.0.0", "::"];

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  checkInteger("port", port, 0, 65_535);
  // Node would take an empty host for every address.
  if (host.trim() === "") throw usageError("--host needs an address, such as 127.0.0.1.");
  const site = fileURLToPath(new URL("../site", import.meta.url));
  if (!existsSync(join(site, "index.html"))) throw commandError("The page has not been built. Run: npm run build");
  // Every command would otherwise wait for these to load.
  const [{ createServer }, { default: sirv }] = await Promise.all([import("node:http"), import("sirv")]);
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    // A server may ignore Range. sirv misreads some ranges and throws on others, and the page needs none.
    delete request.headers.range;
    files(request, response);
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw commandError(reasonFor(error, port, host));
  });
  const bound = server.address() as AddressInfo;
  const addresses = EVERY_ADDRESS.includes(bound.address) ? [DEFAULT_HOST, ...outsideAddresses()] : [bound.address];
  print(addresses.map((address) => `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}/\n`).join(""));
  note("open that in a browser. Ctrl-C stops serving it.");
  if (!/^(127\.|::1$)/.test(bound.address))
    note(
      "other machines can reach it too. Over plain http their browsers give it one thread, and keep no offline copy.",
    );
}

function outsideAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function reasonFor(error: NodeJS.ErrnoException, port: number, host: string): string {
  if (error.code === "EADDRINUSE")
    return `Port ${port} is in use, perhaps by another "wasmlife serve". Stop that, or choose a --port. A browser keeps each port's saved boards apart.`;
  if (error.code === "EACCES") return `You may not use port ${port}. Choose a --port above 1023.`;
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")
    return `${show(host)} is not an address of this machine. Use --host 0.0.0.0 for all of them.`;
  return `Could not serve on port ${port}: ${messageOf(error)}.`;
}
