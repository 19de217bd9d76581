// Unpacks what `assemble.js` has packed into the page: gzip, written in base 85.

/** The digits are the 85 characters from `(` on, with `~` in place of `<`, which could end the element. */
const FIRST_DIGIT = 40;
const LESS_THAN = 60;
const TILDE = 126;
const BASE = 85;

/** The contents of the element `id`, as a response of the media type `type`. */
export function unpack(id: string, type = "text/plain"): Response {
  const element = document.getElementById(id);
  const digits = new TextEncoder().encode(element?.textContent ?? "");
  const words = new DataView(new ArrayBuffer(Math.ceil(digits.length / 5) * 4));
  for (let first = 0; first < digits.length; first += 5) {
    let word = 0;
    for (let index = first; index < first + 5; index++) {
      const code = digits[index] ?? FIRST_DIGIT;
      word = word * BASE + (code === TILDE ? LESS_THAN : code) - FIRST_DIGIT;
    }
    words.setUint32((first / 5) * 4, word);
  }
  const packed = new Blob([words.buffer.slice(0, Number(element?.dataset.bytes))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
