// Files that are dropped, pasted or chosen.

import { element } from "./browser";
import type { Loop } from "./loop";

const MAX_MEGABYTES = 100;

export function takeFiles(loop: Loop): void {
  const add = async (files: File[]) => {
    for (const [index, file] of files.entries()) {
      const isTooLarge = file.size > MAX_MEGABYTES * 1e6;
      const bytes = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
      const why = isTooLarge ? `the limit in a browser is ${MAX_MEGABYTES} MB` : "it is a folder, or cannot be read";
      loop.act((page) => {
        if (bytes) page.add_file(file.name, new Uint8Array(bytes), index === 0);
        else page.complain(`${file.name} would not open: ${why}.`);
      });
    }
  };
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (data.files.length > 0) void add([...data.files]);
    else loop.act((page) => page.paste(data.getData("text/plain")));
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { capture: true });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event, event.dataTransfer);
    });
  }
  const chooser = element<HTMLInputElement>("chooser");
  element("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    void add([...(chooser.files ?? [])]);
    chooser.value = "";
  };
}
