// Fetches the files of a build.

export class DownloadError extends Error {}

export const urlOf = (build, path) => new URL(build.urls[path] ?? path, build.base).href;

/** Sites may share an origin, so the name holds the path. The service worker uses the same one. */
export const cacheName = (build) => `inkhoard:${new URL(build.base).pathname}`;

export async function request(build, path) {
  const response = await fetch(urlOf(build, path)).catch(() => null);
  if (!response?.ok) throw new DownloadError(`${path}: ${response?.status ?? "no connection"}`);
  return response;
}

export const importModule = (build, path) =>
  import(urlOf(build, path)).catch((error) => {
    throw error instanceof SyntaxError ? error : new DownloadError(`${path}: ${error.message}`);
  });

/** Runs a classic script. A worker has no document, and imports it. */
export function runScript(build, path) {
  if (!globalThis.document) return importModule(build, path);
  return new Promise((onload, reject) => {
    const onerror = () => reject(new DownloadError(path));
    document.head.append(Object.assign(document.createElement("script"), { src: urlOf(build, path), onload, onerror }));
  });
}

/** The body as bytes. `onChunk` is told the size of each piece as it arrives. */
export async function read(response, onChunk) {
  const counter = new TransformStream({
    transform(chunk, output) {
      onChunk(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    return await bytesOf(onChunk ? response.body.pipeThrough(counter) : response.body);
  } catch {
    throw new DownloadError(`${response.url}: cut short`);
  }
}

/** Some servers undo the gzip of a `.gz` file themselves, so the bytes decide. */
export async function inflate(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return bytesOf(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
}

const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());
