import { h } from "./dom.js";

/**
 * Lets the player choose files; none if they cancel.
 * @returns {Promise<File[]>}
 */
export function chooseFiles(multiple = true) {
  return new Promise((resolve) => {
    const done = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    const input = h("input", { type: "file", hidden: true, multiple, onchange: done, oncancel: done });
    document.body.append(input);
    input.click();
  });
}

/**
 * Lets the player choose a file; null if they cancel.
 * @returns {Promise<File | null>}
 */
export const chooseFile = async () => (await chooseFiles(false))[0] ?? null;

/**
 * A file's bytes as JSON carries them to Go's []byte, so that the server sees its true encoding.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
