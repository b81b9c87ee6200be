// The large, compressed parts of the page. The single file has them in comments at its end; the site, beside it.

import { packs, site } from "cardgen:built";

const compressed = new Map();
const total = Object.values(packs).reduce((sum, { size }) => sum + size, 0);
let received = 0;

export const PACKS = Object.keys(packs);

/** A fresh copy of a pack's bytes. `onShare` is told how much of all the packs has come, from 0 to 1. */
export async function openPack(name, onShare) {
  const count = (bytes) => onShare((received += bytes) / total);
  // They are kept, so that Python can start again with no network, and after the site has been updated.
  if (!compressed.has(name)) compressed.set(name, site ? fetchPack(name, count) : readComment(name, count));
  const stream = (await compressed.get(name)).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function fetchPack(name, count) {
  const response = await fetch(packs[name].file);
  if (!response.ok) throw new Error(`${packs[name].file}: ${response.status}`);
  const pieces = [];
  for (const reader = response.body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    count(value.length);
  }
}

async function readComment(name, count) {
  const text = (await comment(`${name} `)).slice(name.length + 1);
  const bytes = Uint8Array.fromBase64?.(text) ?? fromBinary(atob(text));
  count(bytes.length);
  return new Blob([bytes]);
}

function fromBinary(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** This script runs while the rest of the file is still being read. */
function comment(start) {
  return new Promise((resolve, reject) => {
    const watcher = new MutationObserver(look);
    function look() {
      const found = [...document.childNodes].find((node) => node.data?.startsWith(start));
      if (found) resolve(found.data);
      else if (document.readyState !== "loading") reject(new Error("the file is incomplete"));
      else return;
      watcher.disconnect();
    }
    watcher.observe(document, { childList: true });
    document.addEventListener("DOMContentLoaded", look);
    look();
  });
}
