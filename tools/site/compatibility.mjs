// The half of compatibility.py that parses. It reads {browsers, sources} as JSON from standard
// input, and writes each use of a feature that one of those browsers lacks.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as csstree from "css-tree";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { browsers, sources } = JSON.parse(readFileSync(0, "utf8"));

const ECMASCRIPT = 2022; // The last edition whose syntax Safari 16.4 has in full.
const PREFIX = /^-(webkit|moz)-/;

const isAtMost = (version, limit) => version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The browsers that lack a feature, given the prefixes with which it is also written. */
function lacking(feature, prefixes = []) {
  const serves = (entry, oldest) =>
    entry.version_added &&
    isAtMost(entry.version_added, oldest) &&
    !(entry.version_removed && isAtMost(entry.version_removed, oldest)) &&
    !(entry.flags || entry.alternative_name) &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  const support = feature?.__compat?.support ?? {};
  return Object.keys(browsers).filter(
    (name) => support[name] && ![support[name]].flat().some((entry) => serves(entry, browsers[name])),
  );
}

/** Where only a name is known, it will do that any feature of that name is supported. */
const lackingAll = (features = []) => features.map((each) => lacking(each)).sort((a, b) => a.length - b.length)[0] ?? [];

function byName(tree, depth, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}

const cssFunctions = byName(css.properties, 2, byName(css.types, 3));
const members = byName(javascript.builtins, 2, byName(api, 2));
const ownScripts = Object.keys(sources).filter((path) => path.endsWith(".js"));
const ownMethods = new Set(ownScripts.flatMap((path) => sources[path].match(/(?<=^ +)\w+(?=\(.*\) \{$)/gm) ?? []));

function* inValue(declaration) {
  const property = css.properties[declaration.property];
  if (declaration.property === "content" && declaration.value.children.some(({ value }) => value === "/")) {
    yield ["alternative text in content", lacking(property.alt_text)];
  }
  for (const node of csstree.findAll(declaration.value, () => true)) {
    if (node.type === "Identifier") yield [`${declaration.property}: ${node.name}`, lacking(property?.[node.name])];
    if (node.type === "Dimension") yield [`the unit ${node.unit}`, lacking(css.types.length[node.unit])];
    if (node.type !== "Function") continue;
    const name = node.name === "linear" ? "linear-function" : node.name;
    yield [`${node.name}()`, lackingAll(cssFunctions.get(name))];
    if (node.children.first?.name === "from") yield [`${name}(from …)`, lacking(css.types.color[name]?.relative_syntax)];
  }
}

/** A declaration may be too new if the one before it is its fallback, or it is also prefixed. */
function* inDeclaration(node, block) {
  const siblings = block.children.toArray();
  if (PREFIX.test(node.property) || siblings[siblings.indexOf(node) - 1]?.property === node.property) return;
  const alike = siblings.filter(({ property }) => property?.replace(PREFIX, "") === node.property);
  const prefixes = alike.map(({ property }) => PREFIX.exec(property)?.[0]);
  yield [node.property, lacking(css.properties[node.property], prefixes)];
  yield* inValue(node);
}

function checkStyles(text, note) {
  csstree.walk(csstree.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const report = (...use) => note(node.loc.start.line, ...use);
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Atrule") report(`@${node.name}`, lacking(css["at-rules"][node.name]));
    if (node.type === "Feature") report(`@media (${node.name})`, lacking(css["at-rules"].media[node.name]));
    if (/^Pseudo/.test(node.type) && !PREFIX.test(node.name)) report(`:${node.name}`, lacking(css.selectors[node.name]));
    // The parser takes a nested rule for raw text unless it begins with `&`.
    if (this.rule && /^(Rule|Atrule|Raw)$/.test(node.type) && !this.declaration) report("nesting", lacking(css.selectors.nesting));
    if (node.type === "Declaration" && this.rule) for (const use of inDeclaration(node, this.block)) report(...use);
  });
}

function checkScript(text, note) {
  let tree;
  try {
    tree = parse(text, { ecmaVersion: ECMASCRIPT, sourceType: "module", locations: true });
  } catch (error) {
    return note(error.loc.line, `its syntax (${error.message})`, Object.keys(browsers));
  }
  const globalNamed = (name = "") => javascript.builtins[name] ?? api[name] ?? api[name[0]?.toUpperCase() + name.slice(1)];
  full(tree, (node) => {
    const report = (...use) => note(node.loc.start.line, ...use);
    if (node.type === "Identifier") report(node.name, lacking(javascript.builtins[node.name] ?? api[node.name]));
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, { name }] = [globalNamed(node.object.name), node.property];
      report(`${node.object.name}.${name}`, lacking(owner?.[`${name}_static`] ?? owner?.[name]));
    }
    if (node.type !== "CallExpression") return;
    const { name, object, property } = node.callee;
    if (name) report(`${name}()`, lacking(api.Window[name]));
    if (!property || globalNamed(object.name) || ownMethods.has(property.name)) return;
    report(`${property.name}()`, lackingAll(members.get(property.name)));
  });
}

function checkMarkup(text, note) {
  text.split("\n").forEach((line, index) => {
    for (const [, tag, rest] of line.matchAll(/<([a-z]+)([^>]*)/g)) {
      note(index + 1, `<${tag}>`, lacking(html.elements[tag]));
      for (const name of rest.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? []) {
        note(index + 1, `${name}=`, lacking(html.elements[tag]?.[name] ?? html.global_attributes[name]));
      }
    }
  });
}

const CHECKS = { css: checkStyles, js: checkScript, py: checkScript, html: checkMarkup, part: checkMarkup };
const uses = [];
for (const [path, text] of Object.entries(sources)) {
  const note = (line, feature, missing) => missing.length && uses.push([path, line, feature, missing]);
  CHECKS[path.split(".").at(-1)](text, note);
}
console.log(JSON.stringify(uses));
