// What the page says in place of the screen when the app cannot run.

export function showTrouble(message: string): void {
  const paragraph = document.getElementById("trouble");
  if (paragraph) paragraph.textContent = message;
}

export function showFailureToStart(error: unknown): never {
  showTrouble(`mazescope could not start. It needs the whole file, and a browser from mid-2023 or later. (${error})`);
  throw error;
}
