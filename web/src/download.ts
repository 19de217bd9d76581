// Downloads. A site may forbid them in its frames, and the page is never told, so there it promises nothing.

import type { Page } from "../dist/module/mazescope.js";
import { element, isFramed, showToCopy } from "./browser";

const PICTURE = /\.(gif|png)$/i;

export function download(page: Page, name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (isFramed) {
    page.say(`Asked the browser to download ${name}.`);
    offerOtherWays(name, content);
  }
}

function offerOtherWays(name: string, content: BlobPart): void {
  const strip = element("blocked");
  strip.hidden = false;
  element("blocked-name").textContent = name;
  element("dismiss").onclick = () => {
    strip.hidden = true;
  };
  // A copy of the whole page is too long to take by hand.
  element("show-file").hidden = name.endsWith(".html");
  element("show-file").onclick = () => void show(name, content);
}

async function show(name: string, content: BlobPart): Promise<void> {
  const extension = name.match(PICTURE)?.[1]?.toLowerCase();
  if (extension === undefined) {
    showToCopy(`Copy this text, and save it as ${name}.`, await new Blob([content]).text());
    return;
  }
  const reader = new FileReader();
  reader.onload = () => showToCopy("Right-click or hold the picture to save it.", new URL(String(reader.result)));
  reader.readAsDataURL(new Blob([content], { type: `image/${extension}` }));
}
