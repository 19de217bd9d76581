// What the page asks of the browser: elements, the clipboard and storage.

export function element<T extends HTMLElement>(id: string, root: ParentNode = document): T {
  return root.querySelector(`#${id}`) as T;
}

/** Whether the page is inside another, as in a course site. */
export const isFramed = window.self !== window.top;

/** Says whether it could. A frame in a course site often may not, and then the user is shown the text. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showToCopy("The browser would not copy this, so please copy it from here.", text);
    return false;
  }
}

/** Shows text, or a picture at a `data:` address, for the user to take by hand. */
export function showToCopy(advice: string, content: string | URL): void {
  const field = element<HTMLTextAreaElement>("to-copy");
  const picture = element<HTMLImageElement>("to-save");
  element("advice").textContent = advice;
  field.hidden = content instanceof URL;
  picture.hidden = !field.hidden;
  if (content instanceof URL) picture.src = content.href;
  else field.value = content;
  element<HTMLDialogElement>("by-hand").showModal();
  field.select();
}

/** Stores `value`, or with `null` removes it, and says whether it could: storage may be full or forbidden. */
export function store(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`mazescope/${key}`);
    else localStorage.setItem(`mazescope/${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** What is stored under the keys that begin with `prefix`, by the rest of each key. */
export function stored(prefix: string): Map<string, string> {
  const lead = `mazescope/${prefix}`;
  try {
    const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(lead));
    return new Map(ours.map(([key, value]) => [key.slice(lead.length), value]));
  } catch {
    return new Map();
  }
}
