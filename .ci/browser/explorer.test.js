// Drives each screen of the explorer, and holds it against the command.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertFinding, folder, holdAgainstCommand, open, reach, save } from "./helpers.js";

const leadingFigures = {
  roulette: (json) => 100 * json.house_edge,
  systems: (json) => 100 * json.best.p_target,
  plinko: (json) => 100 * json.return_to_player,
  "plinko?mode=design": (json) => 100 * json.return_to_player,
  "plinko?mode=table": (json) => 100 * json.return_to_player,
  "systems?system=script": (json) => 100 * json.systems[0].exact.p_target,
  "systems?mode=online&rows=8&bankroll=20&target=30&unit=1&max-bet=5&trials=200": (json) => 100 * json.best.p_target,
  bingo: (json) => json.mean,
  audit: (json) => json.spins,
};

for (const [path, figure] of Object.entries(leadingFigures)) {
  test(`${path} shows the command's figures, labels every control and fits a phone`, async (t) => {
    const page = await open(t, path);
    await assertFinding(page, figure(await holdAgainstCommand(page)));
    const unlabelled = await page.locator("input:not([type=hidden]), select, textarea, button").evaluateAll((controls) =>
      controls.filter((c) => !c.labels.length && !c.ariaLabel && !(c.matches("button") && c.textContent) && c.checkVisibility()).map((c) => c.outerHTML));
    assert.deepEqual(unlabelled, []);
    assert.equal(await page.locator("img").evaluateAll((all) => all.filter((img) => !img.naturalWidth || !img.alt).length), 0);
    for (const width of [1360, 380]) {
      await page.setViewportSize({ width, height: 900 });
      await page.waitForFunction(() => [...document.querySelectorAll("section:not([hidden]) img")].every((img) => img.naturalWidth * 0.75 < 1.25 * img.width));
      await reach(page, "done");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `it overflows at ${width}`);
      assert.equal(await page.locator(".scroll").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).length), 0, "a table is cut");
      if (process.env.SCREENSHOTS) {
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${path.replace(/\W/g, "-")}-${width}.png`), fullPage: true });
      }
    }
  });
}

test("chips go on by mouse and by keyboard, and Back takes them off", async (t) => {
  const page = await open(t, "roulette?bet=red:10");
  await page.selectOption("#wheel", "american");
  await page.click("[data-chip='5']");
  await page.click("[data-spot='17-20']:visible");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.deepEqual((await holdAgainstCommand(page)).bets.map((bet) => bet.spot), ["red", "17-20", "20"]);
  await assertFinding(page, 200 / 38);
  await page.reload();
  assert.equal(await page.inputValue("#bet"), "red:10 17-20:5 20:5");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.getElementById("bet")?.value === "red:10 17-20:5");
});

test("a bad value is explained beside its field, and kept", async (t) => {
  const page = await open(t, "systems");
  await page.fill("#target", "12");
  await reach(page, "halted");
  assert.match(await page.textContent("#error-target"), /below the bankroll/);
  await page.reload();
  assert.equal(await page.inputValue("#target"), "12");
  await page.fill("#target", "250");
  await reach(page, "done");
  assert.equal(await page.textContent("#error-target"), "");
});

test("a script in a link waits to be run", async (t) => {
  const script = "def bets(state, table):\n    return {'dozen1': 1}\n";
  const page = await open(t, `systems?${new URLSearchParams({ system: "script", script })}`, { state: "halted" });
  await page.fill("#unit", "20");
  await reach(page, "halted");
  assert.equal(await page.locator("section:not([hidden])").count(), 0);
  await page.click("#run");
  assert.equal((await holdAgainstCommand(page)).unit, 20);
  await page.fill("#script", script.replace("dozen1", "purple"));
  await reach(page, "halted");
  assert.match(await page.textContent("#error-script"), /^Line 2.*purple/s);
  assert.equal(await page.textContent(".gutter .fault"), "2");
  assert.match(await save(page, page.locator("#save-script")), /purple/);
});

test("long work shows progress, stops, and gives way to a newer request", async (t) => {
  const page = await open(t, "systems?trials=1e12", { state: "working" });
  await page.waitForSelector("progress[value]");
  await page.click("#stop");
  assert.equal(await page.textContent("#finding"), "Stopped.");
  await page.click("#run");
  await page.click("summary");
  await page.fill("#trials", "100");
  assert.equal((await holdAgainstCommand(page)).trials, 100);
});

test("a board's multipliers can be edited, and its chips land", async (t) => {
  const page = await open(t, "plinko?rows=8&risk=low", { reducedMotion: "no-preference" });
  await page.waitForFunction(() => [...document.querySelectorAll(".count")].some((count) => count.textContent));
  await page.click("#edit");
  assert.equal(await page.inputValue("#board"), "5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6");
  await page.fill("#board", "4, 0, 0, 4");
  assert.equal((await holdAgainstCommand(page)).return_to_player, 1);
});

test("a pattern can be drawn", async (t) => {
  const page = await open(t, "bingo?cards=1&pattern=corners");
  await assertFinding(page, 60.8);
  await page.getByLabel("Column B, row 1").click();
  assert.ok(Math.abs((await holdAgainstCommand(page)).mean - (3 * 76) / 4) < 1e-9); // the last of three among 75
});

const finds = (page, words) => page.waitForFunction((words) => document.body?.dataset.state === "done" && document.getElementById("finding").textContent.includes(words), words);
const sample = (name) => new URL(`../../roulette/testdata/logs/${name}`, import.meta.url).pathname;

test("a workbook is read as it was chosen, is kept, and has its sheets and columns listed", async (t) => {
  const page = await open(t, "audit");
  const path = join(folder, "night.xlsx");
  copyFileSync(sample("night.xlsx"), path);
  await page.setInputFiles("#upload", path);
  await finds(page, "50 spins");
  assert.ok((await page.locator("#sheet [data-found]").count()) > 0 && (await page.locator("#column [data-found]").count()) > 1);
  copyFileSync(sample("tally.csv"), path);
  await page.fill("#bankroll", "300");
  await finds(page, "50 spins");
  await page.getByRole("link", { name: "Bingo" }).click();
  await page.getByRole("link", { name: "Audit" }).click();
  await finds(page, "50 spins");
  await page.setInputFiles("#upload", path);
  await finds(page, "3,000 spins");
  assert.match(await page.textContent("#part-backtest"), /no order to replay/);
  assert.equal(await page.textContent("#error-"), "");
});

test("a log too long for the address comes back here, and is asked for anywhere else", async (t) => {
  const page = await open(t, "audit?system=");
  await page.fill("#log", Array.from({ length: 37000 }, (_, i) => (i * i + (i >> 3) * 7 + Math.floor(i / 37)) % 37).join(" "));
  await page.waitForURL(/log\.kept/);
  await page.reload();
  await page.waitForFunction(() => document.getElementById("log").value.length > 60000);
  const other = await open(t, page.url().replace(/.*\//, ""), { state: "halted" });
  assert.match(await other.textContent("#finding"), /Paste it/);
  assert.equal(await other.inputValue("#log"), "");
});

test("an old result is marked, and cannot be downloaded", async (t) => {
  const page = await open(t, "systems?trials=100");
  const assertOld = async () => {
    assert.equal(await page.locator("section:not([hidden], .stale), section:not([hidden]) figure:not(.stale)").count(), 0);
    assert.equal(await page.locator("section:not([hidden]) button:not([aria-disabled=true])").count(), 0);
  };
  await page.click("form summary");
  await page.fill("#trials", "1e12");
  await assertOld();
  await page.click("#stop");
  await assertOld();
  await page.fill("#trials", "many");
  await page.waitForSelector("#error-trials:not(:empty)");
  await page.locator("[data-download]").first().click({ force: true });
  await assertOld();
  assert.match(await page.textContent("#error-trials"), /whole number/);
});

test("the editor indents, undoes an example, sweeps a constant and is not lost", async (t) => {
  const page = await open(t, "systems?system=script&trials=100&replay=");
  await page.fill("#script", "SIZE = 1\ndef bets(state, table):");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("return {'red': SIZE}");
  const mine = "SIZE = 1\ndef bets(state, table):\n    return {'red': SIZE}";
  assert.equal(await page.inputValue("#script"), mine);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.notEqual(await page.evaluate(() => document.activeElement.id), "script");
  await page.locator("[data-script]").first().click();
  assert.notEqual(await page.inputValue("#script"), mine);
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#script"), mine);
  await page.getByLabel(/^Sweep SIZE/).check();
  await page.locator("[data-name=SIZE] input").first().fill("1,5");
  await finds(page, "with SIZE 5");
  assert.equal(await page.textContent("#units"), "Here a unit is $10, so the bankroll of $200 is 20.");
  await holdAgainstCommand(page);
  await page.getByRole("link", { name: "Roulette" }).click();
  await page.getByRole("link", { name: "Systems" }).click();
  await finds(page, "with SIZE 5");
});

test("the best session replays on a click, in view", async (t) => {
  const page = await open(t, "systems?system=flat&trials=100&replay=");
  await page.getByRole("button", { name: /^flat: best/ }).click();
  await page.waitForSelector("#part-replay:not([hidden], .stale)");
  assert.match(await page.textContent("#part-replay .headline"), /reached the target/);
  assert.ok((await page.locator("#part-replay h2").boundingBox()).y < 900);
  assert.equal(await page.evaluate(() => document.activeElement.dataset.replay), await page.inputValue("#replay"));
});

test("nothing moves for a finding or a message, and the focus stays", async (t) => {
  const page = await open(t, "roulette?bet=", { state: "halted" });
  assert.equal(await page.textContent("#error-"), "");
  const places = () => page.locator("[data-spot='8']:visible, #bet, #rounds, form summary").evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
  const before = await places();
  const { x, y, width, height } = await page.locator("[data-spot='8']:visible").boundingBox();
  for (let press = 0; press < 3; press++) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await reach(page, "done");
  }
  assert.equal(await page.inputValue("#bet"), "8:3");
  await page.fill("#rounds", "lots");
  await reach(page, "halted");
  assert.deepEqual(await places(), before);
  await page.fill("#rounds", "1e6");
  await page.locator("#part-odds [data-download]").first().focus();
  await reach(page, "done");
  assert.ok(await page.evaluate(() => document.activeElement.matches("#part-odds [data-download]")));
});

test("the pictures agree with the text", async (t) => {
  const page = await open(t, `roulette?${new URLSearchParams({ bet: "voisins:2 13-18 20-17 1-12 5:0.1 5:0.2", rounds: "" })}`);
  for (const [spot, amount] of Object.entries({ "0-2-3": "4", "13-14-15-16-17-18": "1", "17-20": "1", dozen1: "1", 5: "0.30" })) {
    assert.equal(await page.getAttribute(`[data-spot='${spot}']:visible`, "data-staked"), amount, spot);
  }
  await page.click("[data-spot='0-2-3']:visible", { button: "right" });
  assert.match(await page.inputValue("#bet"), /^4-7:2 12-15:2 .* 25-26-28-29:4 32-35:2 13-18 /);
  const plinko = await open(t, `plinko?${new URLSearchParams({ mode: "own", board: "rows = 2\nstake = 10\nprizes = [20, 0, 20]", rounds: "" })}`);
  assert.deepEqual(await plinko.locator(".prize").allTextContents(), ["2×", "0×", "2×"]);
  const bingo = await open(t, `bingo?${new URLSearchParams({ pattern: "drawn", shape: "1 0 0 0 0/00000/00000/00000/0 0 0 0 1" })}`);
  assert.deepEqual(await bingo.locator(".card [aria-pressed=true]").evaluateAll((all) => all.map((cell) => cell.ariaLabel)), ["Column B, row 1", "Column O, row 5"]);
});

test("bingo keeps the shape on the card, prices a card, and prints on from the last", async (t) => {
  const page = await open(t, "bingo?pattern=corners&cards=8");
  assert.match(await page.textContent("#finding"), /worth \$7\.50, and costs \$1/);
  await page.selectOption("#pattern", "drawn");
  assert.equal(await page.inputValue("#shape"), "X...X/...../...../...../X...X");
  await reach(page, "done");
  await save(page, page.getByRole("button", { name: "cards.pdf" }));
  assert.match(await save(page, page.getByRole("button", { name: "bingo-cards.csv" })), /\n8,[^\n]*\n$/);
  await save(page, page.getByRole("button", { name: "cards.pdf" }));
  assert.match(await page.textContent("#part-cards .headline"), /from number 9 /);
  const tickets = await open(t, "bingo?game=90&cards=6");
  assert.match(await tickets.textContent("#part-hall code"), /--strips 1/);
  const many = await open(t, "bingo?cards=12001&pattern=corners");
  assert.match(await many.textContent("#part-cards .headline"), /^12,000 cards.*several/);
});
