// What the page's source must keep to, beyond what the linter can say. No browser is needed.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "./fixtures.mjs";

const WEB = new URL("../../web/", import.meta.url);
const VIEWS = ["hand", "play", "review", "practice", "tenhou", "utakaze"];

const textOf = (file) => readFileSync(new URL(file, WEB), "utf8");
const filesLike = (pattern) =>
  readdirSync(WEB, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => pattern.test(file));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, hit]) => hit);
const importsOf = (file) =>
  found(textOf(file), /(?:from |import\(? ?)"(\.[^"]+)"/g).map((to) => join(dirname(file), to));
const folderOf = (file) => file.split("/")[0];

test("only the shell imports a view, the board knows no store, and only the client starts workers", () => {
  const sources = filesLike(/\.tsx?$/);
  const isForbidden = (from, to) =>
    from === "board" ? [...VIEWS, "state"].includes(to) : from !== "shell" && from !== to && VIEWS.includes(to);
  const imports = sources.flatMap((file) => importsOf(file).map((to) => [file, to]));
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(([from, to]) => isForbidden(folderOf(from), folderOf(to)))).toEqual([]);
  const owners = sources.filter((file) => /new (Core)?Worker\(|loadPart\(/.test(textOf(file)));
  expect([...new Set(owners.map(folderOf))]).toEqual(["client"]);
});

test("every style sheet but the shared few is a module, and has each class that is asked of it", () => {
  expect(filesLike(/(?<!\.module)\.css$/).filter((file) => folderOf(file) !== "styles")).toEqual([]);
  const classesIn = (css) => found(css.replace(/:global\([^)]*\)/g, ""), /(?<!\d)\.([a-z][\w-]*)/g);
  const shared = filesLike(/^styles\//).flatMap((file) => classesIn(textOf(file)));
  // An element keeps the plain name too, and would get the shared style by it.
  const own = filesLike(/\.module\.css$/).flatMap((file) => classesIn(textOf(file)));
  expect(own.filter((name) => shared.includes(name))).toEqual([]);

  const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const uses = filesLike(/\.tsx?$/).flatMap((file) =>
    [...textOf(file).matchAll(/import (\w+) from "(.*\.module\.css)"/g)].flatMap(([, name, sheet]) => {
      const has = classesIn(textOf(join(dirname(file), sheet))).map(camelCase);
      const used = found(textOf(file), new RegExp(`\\b${name}\\.(\\w+)`, "g"));
      return used.map((each) => ({ file, each, isThere: has.includes(each) }));
    }),
  );
  expect(uses.length).toBeGreaterThan(200);
  expect(uses.filter(({ isThere }) => !isThere)).toEqual([]);
});
