// Puts the module, the script, the style and the licences into one page.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices, version } from "./notices.js";

const MAX_BYTES = 3_500_000;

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

/**
 * An element that holds `content` as `src/unpack.ts` reads it. Base 85 takes 6% less room than Base64.
 * @param {string} id
 * @param {string | Buffer} content
 */
function packed(id, content) {
  const bytes = gzipSync(content, { level: 9, memLevel: 9 });
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  const digits = Buffer.alloc((padded.length / 4) * 5);
  for (let group = 0; group < padded.length / 4; group++) {
    let word = padded.readUint32BE(group * 4);
    for (let index = 4; index >= 0; index--) {
      digits[group * 5 + index] = "(".charCodeAt(0) + (word % 85);
      word = Math.floor(word / 85);
    }
  }
  const text = digits.toString("latin1").replaceAll("<", "~");
  return `<script id="${id}" type="application/gzip" data-bytes="${bytes.length}">${text}</script>`;
}

/** @param {string} script */
const hashOf = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

const loader = bundle("src/loader.ts");
const script = bundle("src/main.ts");
/** @type {Record<string, string>} */
const parts = {
  // The browser itself then refuses any request, and any script but ours.
  policy: `default-src 'none'; script-src ${hashOf(loader)} ${hashOf(script)} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:`,
  style: `<style>${bundle("src/page.css")}</style>`,
  loader: `<script>${loader}</script>`,
  packed: [
    packed("packed-script", script),
    packed("packed-module", readFileSync("dist/module/mazescope_bg.wasm")),
    packed("packed-notices", notices()),
  ].join("\n"),
  version: version(),
};
const page = readFileSync("src/page.html", "utf8").replace(
  /\{\{(\w+)\}\}|<!--(\w+)-->/g,
  (_, a, b) => `${parts[a ?? b]}`,
);
const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page would have ${bytes} bytes, and the limit is ${MAX_BYTES}`);
writeFileSync("dist/mazescope.html", page);
console.log(`web/dist/mazescope.html has ${bytes} bytes.`);
