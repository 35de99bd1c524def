import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { tileFaces } from "../tools/tile-faces.mjs";

const LOG_TYPES = {
  "application/xml": [".mjlog", ".xml"],
  "application/json": [".json", ".jsonl", ".mjson"],
  "application/gzip": [".gz"],
  "application/zip": [".zip"],
};

/** Runs in the service worker, and so may use nothing of this file. review/library/launch.ts takes the files. */
async function keepSharedFiles({ request }: { request: Request }): Promise<Response> {
  await (await caches.open("haisai-shared")).put("shared", new Response(await request.formData()));
  return Response.redirect("./?view=review", 303);
}

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "牌賽 Haisai",
    short_name: "Haisai",
    description: "Riichi mahjong to weigh, play, review and practise; and Utakaze odds",
    theme_color: "#17594a",
    background_color: "#f5f3ec",
    file_handlers: [{ action: "./?view=review", accept: LOG_TYPES }],
    share_target: {
      action: "./share",
      method: "POST",
      enctype: "multipart/form-data",
      params: {
        files: [
          { name: "logs", accept: [...Object.entries(LOG_TYPES).flat(2), "text/xml", "application/octet-stream"] },
        ],
      },
    },
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  },
  workbox: {
    // The largest module is over the default of 2 MB.
    maximumFileSizeToCacheInBytes: 4_000_000,
    globPatterns: ["**/*.{html,js,css,wasm,svg,png}"],
    // Every link is the one page with another query; other pages in the same folder are left alone.
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    runtimeCaching: [{ urlPattern: /\/share$/, method: "POST", handler: keepSharedFiles }],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** An element also keeps its class's plain name, which no sheet can style, for tests and scripts to find it by. */
function keepPlainNames(_file: string, names: Record<string, string>): void {
  for (const [key, scoped] of Object.entries(names)) names[key] = `${scoped.split("_")[0]} ${scoped}`;
}

export default defineConfig({
  // Relative addresses let the site live in any folder of any host.
  base: "./",
  plugins: [tileFaces(), offline],
  css: {
    modules: { localsConvention: "camelCaseOnly", generateScopedName: "[local]_[hash:hex:5]", getJSON: keepPlainNames },
  },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: "es" },
});
