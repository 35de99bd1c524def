// npm run arena -- learn … | match …: builds tools/arena for this processor, and runs it.
import { join } from "node:path";
import { main, run } from "./shell.mjs";
import { nativeBuild } from "./steps/cmake.mjs";

// Sums may be taken in any order, which lets the fit use the widest vectors.
const FLAGS = "-march=native -fno-math-errno -fassociative-math -fno-signed-zeros -fno-trapping-math";

await main(async () => {
  const { folder, make } = await nativeBuild("arena", ["-DCMAKE_BUILD_TYPE=Release", `-DCMAKE_CXX_FLAGS=${FLAGS}`]);
  make(["arena"]);
  run(join(folder, "tools", "arena", "arena"), process.argv.slice(2), { toStdout: true });
});
