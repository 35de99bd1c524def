// npm run arena -- --help: self-play and matches of the adviser.
import { main, run } from "./shell.mjs";
import { buildArena } from "./steps/arena.mjs";

await main(async () => run(await buildArena(), process.argv.slice(2), { toStdout: true }));
