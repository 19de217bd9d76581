// A link, or a copy of this page, that opens what is on screen.

import { copy, element } from "./browser";
import { download } from "./download";
import type { Loop } from "./loop";

/** `pristine` is the page as it was before any script changed it. */
export function offerSharing(loop: Loop, pristine: HTMLElement): void {
  element("link").onclick = async () => {
    const fragment = loop.act((page) => page.share(false));
    if (fragment === undefined || !(await copy(`${location.href.split("#")[0]}#${fragment}`))) return;
    const reach = location.protocol === "file:" ? " It works only on this computer; for others, save the page." : "";
    loop.act((page) => page.say(`Copied a link to this step.${reach}`));
  };
  element("save").onclick = () =>
    loop.act((page) => {
      const fragment = page.share(true);
      if (fragment === undefined) return;
      element<HTMLMetaElement>("saved", pristine).content = fragment;
      const words = page
        .title()
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? ["maze"];
      const name = `${words.slice(0, 5).join("-")}.html`;
      page.say(`Saved ${name}, which opens at this step.`);
      download(page, name, `<!doctype html>\n${pristine.outerHTML}`);
    });
}
