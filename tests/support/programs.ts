// The programs that tests need: each from a setting, or else from PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { WORK } from "../../web/build/paths.ts";

export const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], debian: ["chromium"] },
  firefox: { names: ["firefox-esr", "firefox"], debian: ["firefox-esr"] },
  webkit: { names: ["WebKitWebDriver"], debian: ["webkit2gtk-driver"] },
  gjs: { names: ["gjs"], debian: ["gjs", "gir1.2-webkit2-4.1"] },
  xvfb: {
    names: ["xvfb-run"],
    debian: ["xvfb", "xauth", "libgl1-mesa-dri", "libegl1", "libgles2"],
  },
  hugo: { names: ["hugo"], debian: ["hugo"] },
  nginx: { names: ["nginx"], debian: ["nginx"] },
  jekyll: { names: ["jekyll"], debian: ["jekyll"] },
  python: { names: ["python3"], debian: ["python3"] },
  pip: { names: ["pip3"], debian: ["python3-pip"] },
  stockfish: { names: ["stockfish"], debian: ["stockfish"] },
};

/** An independent relay, which pip puts into this folder. */
export const RUST_NOSTR = { package: "nostr-sdk==0.45.1", folder: join(WORK, "nostr-sdk-0.45.1") };

export const settingFor = (program) => `ISOMINES_${program.toUpperCase()}`;

export function find(program) {
  // Debian keeps nginx off the PATH of all but root, and Stockfish off that of root.
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin", "/usr/games"];
  const candidates = PROGRAMS[program].names.flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env[settingFor(program)] || candidates.find(existsSync);
}

const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, at a second of CPU time.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Chromium heeds only the last such list, so these repeat Playwright's own.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

/** With no Chromium found, Playwright uses the one that it downloaded. */
export function chromiumOptions() {
  return {
    executablePath: find("chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
      "--disable-quic",
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  };
}
