// The large buttons of a touch screen: back, play, forward and the menu, and the pad for Pathfinder.

import { BarButton } from "../dist/module/mazescope.js";
import { element } from "./browser";
import type { Loop } from "./loop";

const BAR = [
  { id: "back", button: BarButton.Back, idleLabel: "back" },
  { id: "play", button: BarButton.Play, idleLabel: "play" },
  { id: "forward", button: BarButton.Forward, idleLabel: "forward" },
  { id: "menu", button: BarButton.Menu, idleLabel: "menu" },
];

export function takeButtons(loop: Loop): void {
  for (const { id, button } of BAR) element(id).onclick = () => loop.act((page) => page.touch(button));
  const pad = element("pad");
  for (const arrow of pad.querySelectorAll("button")) {
    arrow.onclick = () => loop.act((page) => page.press(arrow.value, false));
  }
  loop.afterEachAct((page) => {
    pad.hidden = !page.wants_arrows();
    for (const { id, button, idleLabel } of BAR) {
      const label = page.touch_label(button);
      const control = element<HTMLButtonElement>(id);
      control.disabled = label === undefined;
      if (control.textContent !== (label ?? idleLabel)) control.textContent = label ?? idleLabel;
    }
  });
}
