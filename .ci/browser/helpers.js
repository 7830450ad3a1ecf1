// Starts the explorer and Chromium, for the tests beside this file.
// It needs croupier and chromium on the PATH. SCREENSHOTS=DIR also keeps pictures.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "explorer-"));
const shell = (line) => execFileSync("sh", ["-c", line], { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
let server, address, browser;

before(async () => {
  server = spawn("croupier", ["explore", "--no-browser"]);
  address = String((await once(server.stdout, "data"))[0]).trim();
  browser = await chromium.launch({ executablePath: shell("command -v chromium").trim(), args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

export const reach = (page, state) => page.waitForSelector(`body[data-state=${state}]`, { timeout: 90000 });

/** Opens a page that must stay offline, and free of errors. */
export async function open(t, path, { width = 1360, state = "done", reducedMotion = "reduce" } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(address) && faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + path);
  await reach(page, state);
  return page;
}

export async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return readFileSync(path, "utf8");
}

/** Runs each result's command, which must print what the page shows. Returns the first one's JSON. */
export async function holdAgainstCommand(page) {
  await reach(page, "done");
  const results = [];
  for (const section of await page.locator("section:not([hidden])").all()) {
    const command = await section.locator("code").textContent();
    for (const button of await section.locator("[data-download]").all()) {
      if (command.includes(` ${await button.getAttribute("data-download")}`)) {
        await save(page, button);
      }
    }
    const json = shell(`${command} --json`);
    assert.equal(await save(page, section.getByRole("button", { name: "JSON" })), json, command);
    results.push(JSON.parse(json));
    if (!command.includes("--pdf")) {
      const printed = shell(command).replace(/\s+/g, " ");
      const rows = await section.locator("tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));
      assert.ok(rows.length > 0, command);
      for (const row of rows) {
        assert.ok(printed.includes(row.replace(/\s+/g, " ").trim()), `${command} does not print: ${row}`);
      }
    }
  }
  return results[0];
}

export async function assertFinding(page, figure) {
  const finding = await page.textContent("#finding");
  const shown = [...finding.matchAll(/\d[\d,]*\.?\d*/g)].map(([digits]) => Number(digits.replaceAll(",", "")));
  assert.ok(shown.some((value) => Math.abs(value - figure) < 0.002 * figure), `${figure} is not in: ${finding}`);
}
