// Takes out of Pyodide what only C extensions could use: the site never loads one, and each export
// is linked at every start. Usage: node trim_runtime.mjs PYODIDE_FOLDER OUTPUT_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import binaryen from "binaryen";

const [home, output] = process.argv.slice(2);
const glue = readFileSync(join(home, "pyodide.asm.mjs"), "utf8");
const api = readFileSync(join(home, "pyodide.mjs"), "utf8");
const wasm = readFileSync(join(home, "pyodide.asm.wasm"));

// Not GC, which would let the output use encodings that Safari 16.4 cannot read.
const FEATURES = "MutableGlobals NontrappingFPToInt SignExt BulkMemory BulkMemoryOpt ExceptionHandling ReferenceTypes Multivalue CallIndirectOverlong";
const INERT_VALUES = /^(Literal|Identifier|ObjectExpression|ArrayExpression|(Arrow)?FunctionExpression)$/;
// `f.sig="vi";`, `Module["f"]=f;` and `_f=Module["_f"]=wasmExports["f"];` matter only if f does.
const ABOUT_ONE_NAME = /^(\w+)\.sig="\w+";$|^Module\["(\w+)"\]=\2;$|^(\w+)=Module\["\3"\]=wasmExports\["/;

const textOf = (node) => glue.slice(node.start, node.end);
const wordsOf = (text) => text.match(/[\w$]+/g) ?? [];
const importsOf = (bytes) => WebAssembly.Module.imports(new WebAssembly.Module(bytes)).map(({ name }) => name);

/** A statement of the glue as pieces. One with a `name` is kept only if that name is used. */
function piecesOf(node) {
  const text = textOf(node);
  if (node.id?.name === "assignWasmExports") {
    return [{ text: "function assignWasmExports(wasmExports){" }, ...node.body.body.flatMap(piecesOf), { text: "}" }];
  }
  if (text.startsWith("var wasmImports={")) {
    const entry = (each) => ({ name: `import ${each.key.name}`, text: `${textOf(each)},` });
    return [{ text: "var wasmImports={" }, ...node.declarations[0].init.properties.map(entry), { text: "};" }];
  }
  if (node.type === "FunctionDeclaration") return [{ name: node.id.name, text }];
  if (node.kind === "var" && node.declarations.every(({ init }) => !init || INERT_VALUES.test(init.type))) {
    return node.declarations.map((each) => ({ name: each.id.name, text: `var ${textOf(each)};` }));
  }
  return [{ name: ABOUT_ONE_NAME.exec(text)?.slice(1).find(Boolean), text }];
}

/** Any mention of a name counts as a use, so this errs towards keeping. */
function glueFor(imports) {
  const used = new Set([undefined, ...wordsOf(api), ...imports.map((name) => `import ${name}`)]);
  const kept = new Set();
  for (let before = -1; before < kept.size; ) {
    before = kept.size;
    for (const piece of pieces.filter((each) => used.has(each.name) && !kept.has(each))) {
      kept.add(piece);
      for (const word of wordsOf(piece.text)) used.add(word);
    }
  }
  const body = pieces.filter((each) => kept.has(each)).map(({ text }) => text);
  return glue.slice(0, factory.start + 1) + body.join("") + glue.slice(factory.end - 1);
}

function wasmFor(script) {
  const named = script.matchAll(/wasmExports(?:\["|\.)(\w+)/g);
  const used = new Set(["__main_argc_argv", "main", ...Array.from(named, ([, name]) => name)]);
  const features = FEATURES.split(" ").reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(wasm, features);
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
    if (!used.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

const factory = parse(glue, { ecmaVersion: "latest", sourceType: "module" }).body[0].body;
const pieces = factory.body.flatMap(piecesOf);
const trimmed = wasmFor(glueFor(importsOf(wasm)));
writeFileSync(join(output, "pyodide.asm.wasm"), trimmed);
writeFileSync(join(output, "pyodide.asm.mjs"), glueFor(importsOf(trimmed)));
