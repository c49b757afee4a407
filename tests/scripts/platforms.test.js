// The scripts in other people's shells, checkouts and CI.

import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { folderWith, run } from "./support.js";

function withBuildTools(command, settings) {
  const prelude = "source scripts/lib/common.sh; source scripts/lib/build-tools.sh";
  return run("bash", ["-c", `${prelude}; ${command}`], settings);
}

test("Trunk starts with any value of NO_COLOR", () => {
  for (const NO_COLOR of ["1", "yes", "true", ""]) {
    const { status, stderr } = withBuildTools("trunk --skip-version-check config show", {
      NO_COLOR,
    });
    assert.equal(status, 0, stderr);
  }
});

test("Git Bash is pointed to WSL, and is not given Linux programs", (test) => {
  const fakes = folderWith(test, {
    uname: "#!/bin/sh\necho MINGW64_NT-10.0\n",
    curl: "#!/bin/sh\necho fetched\nexit 1\n",
  });
  const { stdout, stderr } = withBuildTools("name_platform; from_release tool owner/tool v1/tool", {
    PATH: `${fakes}:${process.env.PATH}`,
    MATCHWITS_TOOLS: folderWith(test, {}),
  });
  assert.match(stderr, /WSL/);
  assert.equal(stdout, "");
});

test("a build that cannot install esbuild says what it needs", (test) => {
  const failing = "#!/bin/sh\nexit 1\n";
  const fakes = folderWith(test, { esbuild: failing, micromamba: failing, npm: failing });
  const { status, stderr } = withBuildTools("need_esbuild", {
    PATH: `${fakes}:${process.env.PATH}`,
    MATCHWITS_TOOLS: folderWith(test, {}),
  });
  assert.equal(status, 1);
  assert.match(stderr, /Could not install esbuild\. It comes through npm or conda/);
});

test("Trunk is held to a wasm-opt that fits", (test) => {
  assert.match(readFileSync("Trunk.toml", "utf8"), /^wasm_opt = "version_\d+"$/m);
  const tools = folderWith(test, {
    "bin/wasm-opt": "#!/bin/sh\necho wasm-opt version 130 \\(x\\)\n",
  });
  const command = "trunk_fits() { :; }; bindgen_fits() { :; }; need_build_tools; env";
  const { stdout } = withBuildTools(command, { MATCHWITS_TOOLS: tools });
  assert.match(stdout, /^TRUNK_TOOLS_WASM_OPT=version_130$/m);
});

test("a snap Chromium is passed over for another browser", (test) => {
  const fakes = folderWith(test, {
    "snap/bin/chromium": "",
    "bin/chromium-browser": '#!/bin/sh\nexec /snap/bin/chromium "$@"\n',
    "bin/google-chrome": "",
  });
  const command = 'source scripts/lib/check-tools.sh; need_chromium; echo "$CHROMIUM"';
  const PATH = `${fakes}/snap/bin:${fakes}/bin:${process.env.PATH}`;
  const { stdout } = withBuildTools(command, { PATH, CHROMIUM: "" });
  assert.equal(stdout, `${fakes}/bin/google-chrome\n`);
});

test(".ci/run says what it could not install", (test) => {
  /** Runs as an ordinary user on a machine that has a shell and these programs, but no Rust. */
  function runWith(...programs) {
    const fakes = Object.fromEntries(programs.map((program) => [program, ""]));
    const PATH = folderWith(test, { ...fakes, id: "#!/bin/sh\necho 1000\n" });
    for (const tool of ["bash", "dirname", "mkdir", "sed"])
      symlinkSync(run("sh", ["-c", `command -v ${tool}`]).stdout.trim(), `${PATH}/${tool}`);
    return run(".ci/run", [], { PATH, MATCHWITS_TOOLS: folderWith(test, {}) }).stderr;
  }
  assert.match(
    runWith(),
    /Could not install these with apt, which needs root: chromium-headless-shell firefox-esr/,
  );
  assert.match(
    runWith("chromium-headless-shell", "firefox-esr", "WebKitWebDriver", "xvfb-run", "shellcheck"),
    /Could not install actionlint[^]*Rust is missing/,
  );
});

test("Git writes LF even when it is set to write CRLF", { skip: !existsSync(".git") }, (test) => {
  const folder = folderWith(test, {});
  const files = ["scripts/build", ".ci/run", "Cargo.lock", "www/sw.js"];
  run("git", ["-c", "core.autocrlf=true", "checkout-index", `--prefix=${folder}/`, ...files]);
  for (const file of files) assert(!readFileSync(`${folder}/${file}`).includes("\r"), file);
});

test("the workflow names a Rust that the crate allows", () => {
  const minorVersion = (file, pattern) => Number(readFileSync(file, "utf8").match(pattern)?.[1]);
  const named = minorVersion(".github/workflows/pages.yml", /RUSTUP_TOOLCHAIN: 1\.(\d+)\.\d+$/m);
  const oldest = minorVersion("Cargo.toml", /^rust-version = "1\.(\d+)/m);
  assert(named >= oldest, `the workflow has 1.${named}, and the crate needs 1.${oldest}`);
});
