// The WebAssembly module as a script, which every bundler can carry. The build fills it in.

export function bytes() {
  const text = atob("BASE64");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
