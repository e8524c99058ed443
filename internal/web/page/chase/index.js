/** @type {import("../shell/main.js").Screen} */
export function mount() {}
