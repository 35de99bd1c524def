// npm run fit -- --help: makes the adviser's weights again from nothing.
import { join } from "node:path";
import { fittingTools } from "./setup/toolchain.mjs";
import { main, run } from "./shell.mjs";
import { buildArena } from "./steps/arena.mjs";

await main(async () => {
  const python = join(await fittingTools(), "bin", "python");
  const args = ["-B", join("tools", "fit", "main.py"), "--arena", await buildArena(), ...process.argv.slice(2)];
  run(python, args, { toStdout: true });
});
