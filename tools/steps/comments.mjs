// Reads the `///` comments of the C++, which become those of the package's types. It relies on clang-format's layout.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

/** The text of each C++ file under `folder`. @param {string} folder */
function sourcesIn(folder) {
  const files = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return files.filter((file) => /\.[ch]pp$/.test(file)).map((file) => readFileSync(join(root, folder, file), "utf8"));
}

/** Each line of code, with the comment above it as TypeScript writes one. @param {string} source */
function commentedLines(source) {
  return [...source.matchAll(/((?:^ *\/\/\/.*\n)*)(?:^template .*\n)?^( *)(.+)/gm)].map((match) => {
    const [, comment = "", indent = "", code = ""] = match;
    const camel = comment.replace(/`\w+`/g, (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()));
    const lines = camel.split("\n").flatMap((line) => line.replace(/^ *\/\/\/ ?/, "") || []);
    const doc = lines.length > 1 ? `/**\n * ${lines.join("\n * ")}\n */\n` : lines[0] ? `/** ${lines[0]} */\n` : "";
    return { doc, depth: indent.length, code };
  });
}

/** The comments of types and their members, by such names as "mahjong::Rules" and "mahjong::Rules::red_fives". */
export function typeComments() {
  /** @type {Map<string, string>} */
  const docs = new Map();
  for (const source of [...sourcesIn("core").filter((text) => text.includes("#pragma once")), ...sourcesIn("wasm")]) {
    /** @type {{ name: string, depth: number }[]} */
    const scopes = [];
    for (const { doc, depth, code } of commentedLines(source)) {
      const scope = scopes.at(-1);
      const within = (/** @type {string} */ name) => (scope?.name ? `${scope.name}::${name}` : name);
      const [, keyword, name = ""] =
        code.match(/^(namespace|struct|enum class|using) (?:haisai(?:::)?)?([\w:]*) ?[:={]/) ?? [];
      if (keyword && keyword !== "namespace") docs.set(within(name), doc);
      if (keyword && code.endsWith("{")) scopes.push({ name: within(name), depth });
      else if (
        code.startsWith("}  // namespace") ||
        (code[0] === "}" && depth === scope?.depth && scope.name.match(/[A-Z]/))
      )
        scopes.pop();
      else if (doc && !keyword) docs.set(within(code.match(/(\w+)(?: = .*|\{.*)?;$/)?.[1] ?? ""), doc);
    }
  }
  return docs;
}

/** The functions that a folder of wasm/parts/ binds, each with its comment. @param {string} part */
export function boundFunctions(part) {
  return sourcesIn(join("wasm", "parts", part))
    .flatMap(commentedLines)
    .flatMap(
      ({ doc, code }) =>
        code
          .match(/^bind<.*?>\("(\w+)"/)
          ?.slice(1)
          .map((name) => ({ name, doc })) ?? [],
    );
}
