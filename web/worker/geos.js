// GEOS, the library inside shapely, for cardgen/geometry/topology.py.

import initGeos from "geos-wasm";

export async function loadGeos() {
  const geos = await initGeos({ noticeHandler() {} });
  const { Module: memory } = geos;
  // shapely's is_valid is GEOSisValid, its covered_by is GEOSCoveredBy, and so on.
  const functions = new Map(Object.keys(geos).map((name) => [name.toLowerCase(), geos[name]]));

  function read(text) {
    const pointer = memory._malloc(text.length + 1);
    memory.stringToUTF8(text, pointer, text.length + 1);
    const figure = geos.GEOSGeomFromWKT(pointer);
    memory._free(pointer);
    if (!figure) throw new Error(`GEOS cannot read ${text}`);
    return figure;
  }

  /** Asks, of figures in well-known text, a question that shapely answers with a truth or a text. */
  function ask(question, ...texts) {
    const figures = texts.map(read);
    const answer = functions.get(`geos${question.replaceAll("_", "")}`)(...figures);
    for (const figure of figures) geos.GEOSGeom_destroy(figure);
    const wordy = ["is_valid_reason", "relate"].includes(question);
    if (wordy ? !answer : answer !== 0 && answer !== 1) throw new Error(`GEOS failed to answer ${question}`);
    if (!wordy) return answer === 1;
    const text = memory.UTF8ToString(answer);
    geos.GEOSFree(answer);
    return text;
  }

  return { ask };
}
