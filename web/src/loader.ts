// The only script that is not packed. It unpacks the main one and runs it.

import { showFailureToStart } from "./trouble";
import { unpack } from "./unpack";

// Until this class is set, the page shows only what to do where scripts may not run.
document.documentElement.className = "runs";

addEventListener("DOMContentLoaded", async () => {
  try {
    // The content security policy has this script's hash too.
    const textContent = await unpack("packed-script").text();
    document.body.append(Object.assign(document.createElement("script"), { textContent }));
  } catch (error) {
    showFailureToStart(error);
  }
});
