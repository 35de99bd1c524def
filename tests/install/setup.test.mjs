import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { downloadMicromamba, environment } from "../../tools/setup/conda.mjs";
import { emscripten } from "../../tools/setup/toolchain.mjs";
import { isProgram, sha256 } from "../../tools/shell.mjs";

const folder = mkdtempSync(join(tmpdir(), "haisai-setup-"));
after(() => rmSync(folder, { recursive: true }));
process.env.HAISAI_CACHE = join(folder, "cache");
process.env.PATH = `${folder}:/usr/bin:/bin`;

const fakeProgram = (name, script) => writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

test("an interrupted environment is made again, and a whole one is kept", async () => {
  fakeProgram("micromamba", 'mkdir -p "$5"; touch "$5/half"; exit 1');
  await assert.rejects(environment("sample", ["a=1"]), /failed/);
  fakeProgram("micromamba", 'mkdir -p "$5"; echo "$@" > "$5/arguments"');
  const prefix = await environment("sample", ["a=1"]);
  assert.equal(existsSync(join(prefix, "half")), false);
  assert.match(readFileSync(join(prefix, "arguments"), "utf8"), /--override-channels --channel conda-forge a=1/);
  fakeProgram("micromamba", "exit 1");
  assert.equal(await environment("sample", ["a=1"]), prefix);
});

test("an active Emscripten is used only if it is recent and can link", async () => {
  fakeProgram("micromamba", 'mkdir -p "$5"');
  const usesActive = async (script) => {
    fakeProgram("emcc", script);
    return (await emscripten()).bin === folder;
  };
  assert.equal(await usesActive("echo 4.0.12"), true);
  assert.equal(await usesActive("echo 3.1.6"), false);
  assert.equal(await usesActive('[ "$1" = -dumpversion ] && echo 4.0.9'), false);
});

test("Linux on arm64 is told at once to bring its own Emscripten, and may", async (context) => {
  for (const [key, value] of Object.entries({ platform: "linux", arch: "arm64" })) {
    const real = process[key];
    Object.defineProperty(process, key, { value });
    context.after(() => Object.defineProperty(process, key, { value: real }));
  }
  fakeProgram("emcc", "echo 3.1.6");
  await assert.rejects(emscripten(), /no Emscripten for Linux on arm64[\s\S]*emsdk install/);
  fakeProgram("emcc", "echo 4.0.12");
  assert.equal((await emscripten()).bin, folder);
});

test("micromamba is downloaded and checked, or the user is told what to install", async (context) => {
  const server = createServer(({ url }, response) => {
    if (url.startsWith("/missing")) return response.writeHead(404).end();
    return response.end(url.endsWith(".sha256") ? sha256("program") : url.startsWith("/good") ? "program" : "damaged");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  context.after(() => server.close().closeAllConnections());
  const target = join(folder, "downloaded");
  const from = (release) => downloadMicromamba(target, `http://127.0.0.1:${server.address().port}/${release}`);

  await assert.rejects(from("missing"), /answered 404[\s\S]*Install micromamba/);
  await assert.rejects(from("damaged"), /checksum/);
  assert.equal(existsSync(target), false);
  await from("good");
  assert.ok(isProgram(target));
});
