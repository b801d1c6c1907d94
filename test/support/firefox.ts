import { once } from "node:events";
import { createServer } from "node:http";
import { firefox } from "playwright-core";
import { FIREFOX } from "./programs.js";

/**
 * The installed Firefox, driven over WebDriver BiDi. `preferences` are those of about:config.
 * Playwright has no "download" event for a blob here, so look for the file in `downloadsPath`.
 * Its 1.65 and 1.66 cannot open a page in Firefox 153, which lacks emulation.setMediaFeaturesOverride.
 */
export async function launchFirefox(preferences = {}, { downloadsPath } = {}) {
  // Its proxy refuses everything, so that background requests go nowhere. Loopback pages do not use a proxy.
  const proxy = createServer((_, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { port } = proxy.unref().address();
  const closeProxy = () => proxy.close().closeAllConnections();
  try {
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath: FIREFOX,
      downloadsPath,
      firefoxUserPrefs: {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.http_port": port,
        "network.proxy.ssl_port": port,
        "network.proxy.failover_direct": false,
        "network.proxy.allow_bypass": false,
        "network.trr.mode": 5,
        "network.dns.disablePrefetch": true,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        // While it is driven, about one in fifty workers that start another worker hang. One core means no threads.
        // test/package/in-browsers.test.ts runs them in a Firefox that is not driven.
        "dom.maxHardwareConcurrency": 1,
        ...preferences,
      },
    });
    return browser.on("disconnected", closeProxy);
  } catch (error) {
    closeProxy();
    throw error;
  }
}
