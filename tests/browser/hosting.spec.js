// Hosts that rewrite addresses, refuse, or show the site in a frame.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../www/assets/js/shared/language.js";
import { PAGES } from "../support/pages.js";
import { serveSite } from "../support/site-server.js";
import { button, expect, expectAccessible, openTab, status, test, visit } from "./fixtures.js";
import { expectPile, openData, play } from "./match-helpers.js";
import { expectPegs, solve } from "./peg-helpers.js";

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test.describe("on a host with clean URLs", () => {
  test.use({ serviceWorkers: "allow", failsRequests: true });
  test.beforeEach(({ site }) => {
    site.hasCleanUrls = true;
  });

  test("the header leads to both games, and goes on doing so offline", async ({
    browser,
    site,
  }) => {
    // Not the usual page, which counts the host's redirect out of the folder as an outside request.
    const page = await browser.newPage();
    await visit(page, "");
    await untilKept(page);
    await follow(page, "Pegs");
    await expectPegs(page, 32);
    await expect(page).toHaveURL(/\/games\/pegs(\?|$)/);
    await follow(page, "Matches");
    await expectPile(page, 10);

    site.isDown = true;
    await visit(page, "pegs?board=triangle");
    await expectPegs(page, 14);
    await follow(page, "Matches");
    await expectPile(page, 10);
    await page.close();
  });

  for (const file of PAGES) {
    test(`each link of ${file} arrives in the site's folder, with its query`, async ({
      page,
      request,
      site,
    }) => {
      await page.goto(file.replace(/(^index)?\.html$/, ""));
      const links = await page.locator("a[href]").evaluateAll((all) => all.map((a) => a.href));
      const ownLinks = links.filter((link) => link.startsWith(site.url));
      expect(ownLinks.length).toBeGreaterThan(1);
      for (const link of ownLinks) {
        const response = await request.get(link);
        await expect(response).toBeOK();
        expect(response.url(), link).toContain(site.url);
        expect(new URL(response.url()).search, link).toBe(new URL(link).search);
      }
    });
  }
});

test("the header works on a host that has no page for a bare folder", async ({ page, site }) => {
  site.hasFolderIndex = false;
  await visit(page, "pegs.html");
  await follow(page, "Matches");
  await expectPile(page, 10);
});

test("the page for a missing address works at any depth, and leads home", async ({
  page,
  site,
}) => {
  site.extraFiles.set("no/such/page.html", readFileSync("dist/404.html"));
  await page.goto("no/such/page.html");
  await expect(page.getByText("There is no page at this address.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play the game" })).toHaveAttribute(
    "href",
    /^(https?:.*)?\/$/,
  );
  const languages = await page
    .locator("[lang]")
    .evaluateAll((elements) => elements.map((element) => element.lang));
  expect(languages).toEqual(Object.keys(LANGUAGES));
  expect(site.served).toEqual(["no/such/page.html"]);
  await expectAccessible(page);
});

test.describe("with a kept copy", () => {
  test.use({ serviceWorkers: "allow", failsRequests: true });
  test.beforeEach(async ({ page }) => {
    await visit(page, "");
    await untilKept(page);
  });

  test("a host that refuses is believed", async ({ page, site }) => {
    for (const refusal of [401, 403, 404, 410]) {
      site.refusal = refusal;
      for (const address of ["", "pegs.html"]) {
        await page.goto(address);
        await expect(page.getByText(`The host answers ${refusal}.`)).toBeVisible();
      }
    }
    site.refusal = undefined;
    await visit(page, "");
  });

  test("a host that asks for a login reaches the browser itself, which shows the dialog", async ({
    page,
    context,
    site,
  }) => {
    site.refusal = 401;
    site.headers = { "WWW-Authenticate": 'Basic realm="class"' };
    const devtools = await context.newCDPSession(page);
    await devtools.send("Fetch.enable", { handleAuthRequests: true });
    devtools.on("Fetch.requestPaused", ({ requestId }) =>
      devtools.send("Fetch.continueRequest", { requestId }).catch(() => {}),
    );
    devtools.once("Fetch.authRequired", ({ requestId }) => {
      site.refusal = undefined;
      const authChallengeResponse = {
        response: "ProvideCredentials",
        username: "pupil",
        password: "test",
      };
      devtools.send("Fetch.continueWithAuth", { requestId, authChallengeResponse });
    });
    await visit(page, "?matches=12");
    await expectPile(page, 12);
    await untilKept(page);
  });

  test("a cache that another site has deleted is filled again", async ({ page, site }) => {
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await visit(page, "");
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("pegs.html"))))
      .toBe(true);
    site.isDown = true;
    await expect(() => visit(page, "pegs.html")).toPass();
  });

  test("a host in trouble is stood in for", async ({ page, site }) => {
    for (const refusal of [429, 500, 503]) {
      site.refusal = refusal;
      await visit(page, "");
      await expectPile(page, 10);
    }
  });
});

test.describe("in a frame on another site", () => {
  const [DOCUMENTED] = readFileSync("docs/hosting.md", "utf8").match(/<iframe[^]*?<\/iframe>/);

  /** A page of another origin that holds the frame. Its requests are not the site's to answer for. */
  const framed = test.extend({
    embed: async ({ browser, site }, use) => {
      const outer = await serveSite();
      const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
      await use(async (html) => {
        outer.extraFiles.set("course.html", html.replace(/src="[^"]*"/, `src="${site.url}"`));
        await page.goto(`${outer.url}course.html`);
        return page.frames()[1];
      });
      await page.close();
      outer.close();
    },
  });

  framed("the documented <iframe> plays, practises, exports and solves", async ({ embed }) => {
    const frame = await embed(DOCUMENTED);
    await play(frame, [1]);
    await expectPile(frame, 8);

    await openTab(frame, "Train it");
    await button(frame, "1,000 games").click();
    await expect(status(frame)).toContainText("I practised 1,000 games");
    await expect(frame.locator("[data-pile='1']")).not.toHaveText("0");

    await openData(frame);
    const download = frame.page().waitForEvent("download");
    await button(frame, "Export learning").click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain("score-table");
    // A page cannot tell whether its frame allows downloads, so it claims none.
    await expect(frame.locator("#transfer-status")).toContainText("may block downloads");

    await follow(frame, "Pegs");
    await solve(frame, /^Solvable/);
  });

  framed("the lesson's links work in the documented <iframe>", async ({ embed }) => {
    const frame = await embed(DOCUMENTED);
    await frame.getByRole("link", { name: "Lesson" }).click();
    await frame.locator("#beat a").click();
    await frame.getByRole("button", { name: "Try it" }).click();
    await expectPile(frame, 10);
  });

  framed("without its own origin, it plays where the host allows CORS", async ({ embed, site }) => {
    site.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = await embed(DOCUMENTED.replace("allow-same-origin", ""));
    await expect(status(frame)).toBeVisible();
    await play(frame, [1]);
    await expectPile(frame, 8);
  });
});
