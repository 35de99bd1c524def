import { join } from "node:path";
import { nativeBuild } from "./cmake.mjs";

/** Builds tools/arena for this processor, and returns the program. */
export async function buildArena() {
  const { folder, make } = await nativeBuild("arena", [
    "-DCMAKE_BUILD_TYPE=Release",
    "-DCMAKE_CXX_FLAGS=-march=native",
  ]);
  make(["arena"]);
  return join(folder, "tools", "arena", "arena");
}
