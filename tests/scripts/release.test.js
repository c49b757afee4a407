// What scripts/build has written to dist/, and its last step on a small site of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { PAGES } from "../support/pages.js";
import { filesIn, folderWith, run } from "./support.js";

const read = (file) => readFileSync(file, "utf8");

function releaseIn(folder) {
  const self = {};
  runInNewContext(read(`${folder}/release.js`), { self });
  return { name: self.release.name, files: [...self.release.files] };
}

const SMALL_SITE = {
  "package.json": '{ "type": "module" }\n',
  "new.html": `<meta property="og:image" content="preview.png" />
    <link rel="stylesheet" href="assets/css/site.css" />
    <link rel="stylesheet" href="assets/css/new.css" />
    <script src="assets/js/boot.js" data-page="new" data-wasm="any_bg.wasm"></script>`,
  "manifest.webmanifest": '{ "icons": [{ "src": "assets/icons/icon.svg" }] }\n',
  "404.html": '<a href="/">Home</a>',
  "preview.png": "",
  "sw.js": "// The worker.\n",
  "assets/.DS_Store": "",
  "assets/css/site.css": "/* A comment. */ p { color: red; }",
  "assets/css/new.css": "h1 { color: tan; }",
  "assets/js/boot.js": "",
  "assets/js/shared/language.js": "export const state = {};",
  "assets/js/new/page.js": `
    import { one } from "../../wasm/any.js";
    import { two } from "./two.js";
    export { state } from "../shared/language.js";
    export const three = one + two;
    export const openTabs = () => Promise.all([import("./tabs/lazy.js"), import("./two.js")]);`,
  "assets/js/new/two.js": "export const two = Math.sqrt(4);",
  "assets/js/new/tabs/lazy.js": `
    export { one } from "../../../wasm/any.js";
    export { state } from "../../shared/language.js";`,
  "assets/js/new/worker.js": 'import { one } from "../../wasm/any.js"; postMessage(one);',
  "assets/lang/en/common.js": 'export const yes = "Yes";',
  "assets/lang/en/new.js": 'export { yes } from "./common.js";',
  "assets/lang/en/new-tabs.js": 'export { yes } from "./new.js";',
  "assets/wasm/any.js": "export const one = Math.sqrt(1);",
  "assets/wasm/any.d.ts": "",
  "assets/wasm/any_bg.wasm": "",
};

function releaseSmallSite(test, settings) {
  const site = folderWith(test, SMALL_SITE);
  const out = folderWith(test, {});
  const { status, stderr } = run("scripts/lib/release", [site, out], settings);
  assert.equal(status, 0, stderr);
  return { out, ...releaseIn(out) };
}

test("each script and style sheet of dist/ has a source map", () => {
  const folder = `dist/${releaseIn("dist").name}`;
  const files = filesIn(folder).filter((file) => /\.(js|css)$/.test(file));
  assert(files.includes("js/boot.js"));
  for (const file of files) {
    const map = read(`${folder}/${file}`).match(/sourceMappingURL=(\S+)/)?.[1];
    assert(file.endsWith(map?.replace(/\.map$/, "")), `${file} names no source map`);
    assert.equal(JSON.parse(read(`${folder}/${file}.map`)).version, 3);
  }
});

test("dist/ has every page, with no tag of Trunk's and no inline script", () => {
  const { name, files } = releaseIn("dist");
  for (const page of PAGES) {
    const html = read(`dist/${page}`);
    assert(files.includes(page), `${page} is not kept for offline use`);
    assert(html.includes(name), `${page} does not name its release, so it cannot be kept`);
    assert.doesNotMatch(html, /data-trunk|Cargo\.toml|rel="(rust|copy-)/);
    assert.doesNotMatch(html, /<script(?![^>]*\ssrc=)/);
  }
});

/** A file's name without the release's folder and the hash of a chunk. */
const plainName = (file) => file.replace(/^assets-\w+\//, "").replace(/-[A-Z0-9]{8}\./, ".");

test("a new page is bundled, and its head names its first screen", (test) => {
  const { out, name } = releaseSmallSite(test);
  const links = [...read(`${out}/new.html`).matchAll(/rel="(\w+)" href="([^"]+)"/g)];
  assert.deepEqual(
    links.map(([, rel, href]) => `${rel} ${plainName(href)}`),
    [
      "stylesheet css/new-first-screen.css",
      "preload wasm/any_bg.wasm",
      "modulepreload js/shared/language.js",
      "modulepreload js/new/page.js",
      "modulepreload js/new/chunk.js",
      // two.js is imported both ways, which gives it a chunk of its own.
      "modulepreload js/new/chunk.js",
    ],
  );
  const styles = read(`${out}/${name}/css/new-first-screen.css`);
  assert(styles.startsWith("p{color:red}h1{color:tan}"), styles);
});

test("bundled modules run in their order, and share one language.js with boot.js", async (test) => {
  const { out, name } = releaseSmallSite(test);
  const load = (file) => import(pathToFileURL(`${out}/${name}/${file}`));
  const page = await load("js/new/page.js");
  const [tab, { two }] = await page.openTabs();
  assert.deepEqual([tab.one, two, page.three], [1, 2, 3]);
  const { state } = await load("js/shared/language.js");
  assert(page.state === state && tab.state === state);
  assert.equal((await load("lang/en/new-tabs.js")).yes, "Yes");
});

test("all that a page may ask for is kept for offline use, and nothing else", (test) => {
  const { files } = releaseSmallSite(test);
  assert.deepEqual(files.map(plainName), [
    "css/new-first-screen.css",
    "css/new.css",
    "css/site.css",
    "js/boot.js",
    "js/new/chunk.js",
    "js/new/chunk.js",
    "js/new/lazy.js",
    "js/new/page.js",
    "js/new/two.js",
    "js/new/worker.js",
    "js/shared/language.js",
    "lang/en/new-tabs.js",
    "lang/en/new.js",
    "wasm/any_bg.wasm",
    "manifest.webmanifest",
    "new.html",
    "package.json",
  ]);
});

test("an import of a missing file fails the build, and is named", (test) => {
  const site = folderWith(test, { ...SMALL_SITE, "assets/js/new/worker.js": 'import "./no.js";' });
  const { status, stderr } = run("scripts/lib/release", [site, folderWith(test, {})]);
  assert.equal(status, 1);
  assert.match(stderr, /Could not resolve "\.\/no\.js"/);
});

test("an exported CDPATH changes nothing", (test) => {
  const decoy = folderWith(test, { "scripts/lib/file": "" });
  const plain = releaseSmallSite(test, { CDPATH: "" });
  for (const CDPATH of [".", decoy]) {
    const { name, files } = releaseSmallSite(test, { CDPATH });
    assert.equal(name, plain.name);
    assert.deepEqual(files, plain.files);
  }
});

test("each page's link preview has a picture of the stated size, outside the release", () => {
  const picture = readFileSync("dist/preview.png");
  const [width, height] = [picture.readUInt32BE(16), picture.readUInt32BE(20)];
  for (const page of PAGES) {
    const html = read(`dist/${page}`);
    assert.match(html, /og:title"\s+content="Matchwits: /);
    assert.match(html, /og:description"\s+content="Play/);
    assert.match(html, /og:image" content="(?![^"]*assets)[^"]*preview\.png"/);
    assert(html.includes(`"og:image:width" content="${width}"`));
    assert(html.includes(`"og:image:height" content="${height}"`));
  }
});

test("SITE_URL gives the preview's picture and the error page's link their whole address, or is refused", (test) => {
  const { out } = releaseSmallSite(test, { SITE_URL: "https://example.org/games" });
  assert(read(`${out}/new.html`).includes('"https://example.org/games/preview.png"'));
  assert.equal(read(`${out}/404.html`).trim(), '<a href="https://example.org/games/">Home</a>');
  const { status, stderr } = run("scripts/lib/release", [out, `${out}/again`], { SITE_URL: "a&b" });
  assert.equal(status, 1);
  assert.match(stderr, /SITE_URL must be/);
});
