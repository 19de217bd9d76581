// Puts the module, the script, the style and the licences into one page.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices, version } from "./notices.js";

const MOST_BYTES = 3_500_000;

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles } = buildSync({
    absWorkingDir: process.cwd(),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    legalComments: "none",
  });
  const text = outputFiles.map((file) => file.text).join("");
  if (/<!--|<\/(script|style)/i.test(text)) throw new Error(`${entry} would end its element early`);
  return text;
}

const script = bundle("src/main.ts");
const hash = createHash("sha256").update(script).digest("base64");
/** @type {Record<string, string>} */
const parts = {
  // The browser itself then refuses any request, and any script but ours.
  policy: `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:`,
  style: `<style>${bundle("src/page.css")}</style>`,
  script: `<script>${script}</script>`,
  module: gzipSync(readFileSync("dist/module/mazescope_bg.wasm"), { level: 9 }).toString("base64"),
  notices: notices().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  version: version(),
};
const page = readFileSync("src/page.html", "utf8").replace(
  /\{\{(\w+)\}\}|<!--(\w+)-->/g,
  (_, a, b) => `${parts[a ?? b]}`,
);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page would have ${bytes} bytes, and the limit is ${MOST_BYTES}`);
writeFileSync("dist/mazescope.html", page);
console.log(`web/dist/mazescope.html has ${bytes} bytes.`);
