import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { addressOf } from "../support/built-files.js";
import { GAME_PAGES } from "../support/pages.js";
import { alert, button, expect, status, test, visit } from "./fixtures.js";
import { expectPile, play } from "./match-helpers.js";
import { solve } from "./peg-helpers.js";

for (const file of GAME_PAGES) {
  test(`${file} explains itself from disk, without JavaScript and without wasm`, async ({
    browser,
    page,
    site,
  }) => {
    const fromDisk = await browser.newPage();
    await fromDisk.goto(pathToFileURL(resolve("dist", file)).href);
    await expect(alert(fromDisk)).toContainText("needs a web server");
    const noScript = await browser.newPage({ javaScriptEnabled: false });
    await noScript.goto(site.url + file);
    await expect(noScript.getByText("It needs JavaScript and WebAssembly")).toBeVisible();
    await Promise.all([fromDisk.close(), noScript.close()]);
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(file);
    await expect(alert(page)).toContainText("needs WebAssembly");
  });

  test(`${file} forbids inline and outside code, and has a title, description and icon`, async ({
    page,
    request,
  }) => {
    await visit(page, file);
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute(
      "content",
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
    );
    await expect(page).toHaveTitle(/^Matchwits: /);
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /^Play/);
    const { icons } = await (await request.get("manifest.webmanifest")).json();
    for (const address of [
      await page.locator("link[rel=icon]").getAttribute("href"),
      ...icons.map(({ src }) => src),
    ]) {
      await expect(await request.get(address)).toBeOK();
    }
  });
}

for (const file of GAME_PAGES) {
  test(`${file} names all that its first screen needs, except the catalogue`, async ({
    page,
    site,
  }) => {
    await page.route("**/boot.js", (route) => route.fulfill({ body: "" }));
    await page.goto(file, { waitUntil: "networkidle" });
    const named = site.served.splice(0);
    await page.unroute("**/boot.js");

    await visit(page, file);
    const needed = site.served.filter((each) => !each.includes("/icons/"));
    expect(needed.filter((each) => !named.includes(each)).sort()).toEqual([
      expect.stringMatching(/\/js\/boot\.js$/),
      expect.stringMatching(/\/lang\/en\//),
    ]);
    // The page itself, the catalogue, and the six files that HTTP/1.1 can fetch at once.
    expect(needed).toHaveLength(8);
  });
}

test("the zip works unpacked elsewhere, on a server that gives wasm the wrong type", async ({
  page,
  site,
}) => {
  site.root = mkdtempSync(join(tmpdir(), "matchwits-"));
  site.types[".wasm"] = "text/plain";
  execFileSync("unzip", ["-q", "matchwits.zip", "-d", site.root]);
  await visit(page, "");
  await play(page, [1]);
  await expectPile(page, 8);
  await page.getByRole("link", { name: "Pegs" }).click();
  await solve(page, /^Solvable/);
  rmSync(site.root, { recursive: true });
});

test.describe("on a bad connection", () => {
  test.use({ failsRequests: true });

  for (const [file, part, findAddress] of [
    ["index.html", "its wasm", () => "**/*.wasm"],
    ["index.html", "its code", () => addressOf("js/match/page.js")],
    ["index.html", "its catalogue", () => "**/lang/en/*"],
    ["pegs.html", "its wasm", () => "**/*.wasm"],
  ]) {
    test(`${file} offers a retry when ${part} is lost`, async ({ page }) => {
      const lost = findAddress();
      await page.route(lost, (route) => route.abort());
      await page.goto(file);
      await expect(alert(page)).toContainText("could not be loaded");
      await page.unroute(lost);
      await button(page, "Try again").click();
      await expect(status(page)).toBeVisible();
    });
  }

  for (const file of GAME_PAGES) {
    test(`${file} shows a picture and no words until the game has come`, async ({ page }) => {
      await page.route("**/*.wasm", () => {});
      await page.goto(file, { waitUntil: "domcontentloaded" });
      await expect(page.getByRole("img", { name: "Loading…" })).toBeInViewport();
      await expect(page.locator("main")).toHaveText("", { useInnerText: true });
    });
  }

  test("a load that hangs ends in a message", async ({ page }) => {
    await page.clock.install();
    await page.route("**/*.wasm", () => {});
    await page.goto("", { waitUntil: "domcontentloaded" });
    await page.clock.runFor(21_000);
    await expect(button(page, "Try again")).toBeVisible();
  });

  test("a tab that cannot be loaded says so", async ({ page }) => {
    await visit(page, "");
    await page.route("**/js/match/*.js", (route) => route.abort(), { times: 1 });
    await page.getByText("Train it").first().click();
    await Promise.all([page.waitForEvent("load"), button(page, "Try again").click()]);
    await expect(button(page, "Watch one game")).toBeVisible();
  });

  for (const lost of ["**/worker.js", "**/*.wasm"]) {
    test(`the solver offers a retry when ${lost} is lost`, async ({ page, context }) => {
      await visit(page, "pegs.html");
      await context.route(lost, (route) => route.abort());
      await button(page, "Solve").click();
      await expect(alert(page)).toContainText("This part of the site could not be loaded");
      await context.unroute(lost);
      await button(page, "Try again").click();
      await expect(status(page)).toHaveText(/^Solvable/);
    });
  }
});
