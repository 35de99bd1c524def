// npm run format [-- python]
import { installPackages } from "./setup/packages.mjs";
import { main } from "./shell.mjs";
import { checkStyle } from "./steps/lint.mjs";
import { checkPython } from "./steps/python.mjs";

await main(async () => {
  installPackages();
  await checkStyle({ fix: true });
  // Its tools are a large download, so they are fetched only when asked for.
  if (process.argv[2] === "python") await checkPython({ fix: true });
});
