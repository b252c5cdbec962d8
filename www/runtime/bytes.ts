import { failure } from "../text/index.ts";

export function bytesOf(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // One from another frame is no instance of this frame's class.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) return new Uint8Array(source as ArrayBuffer);
  throw failure("A pattern must be given as a string or a Uint8Array.");
}

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
