import { describe, expect, it } from "vitest";
import { violations } from "../../support/access.js";
import { useSite } from "../../support/page.js";
import { CHROMIUM } from "../../support/programs.js";

/** Each cell moves a step east. */
const TABLE = `@RULE Drift
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={a}
var c={a}
a,b,c,b
@NAMES
2 boat
@COLORS
1 200 0 0
2 0 120 0
`;
const PATTERN = "#CXRLE Pos=-6,-6\nx = 12, y = 12, rule = Drift:T12,12\n2$2.AB!";
const rowOf = async (app, y = 2) => [...(await app.world()).readStates({ x: 2, y, width: 4, height: 1 })];

describe.skipIf(!CHROMIUM)("rule tables on the page", () => {
  const visit = useSite();
  const choose = async (app, files) => {
    const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click("Open a .rule file…")]);
    await chooser.setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  };

  it("asks for a pattern's table, and keeps it through selections, Undo, resizing and a reload, for the next pattern too", async () => {
    const app = await visit();
    await app.drop(PATTERN);
    await app.untilSays("needs the file Drift.rule");
    await choose(app, { "Drift.rule": TABLE });
    await app.until("population", 2);
    const at = await app.locator(12);
    expect(await app.colorsAt([at(2, 2), at(3, 2)])).toEqual(["200,0,0", "0,120,0"]);
    await app.click("Select");
    await app.drag(at(2, 2), at(3, 2));
    await app.burst("x", "j");
    expect(await rowOf(app)).toEqual([0, 2, 1, 0]);
    await app.tab("Rules");
    await app.enter("Rule string", "Life");
    await app.untilSays("were cleared");
    await app.click("Undo");
    await app.tab("Board");
    await app.enter("Columns", "14");
    await app.untilSaved({ rule: "Drift", board: expect.objectContaining({ width: 14 }) });
    await app.reload();
    await app.burst("n");
    await expect.poll(() => rowOf(app)).toEqual([0, 0, 2, 1]);
    await app.drop(PATTERN.replace("AB", "ABB"));
    await app.until("population", 3);
  });

  it("keeps the tables that fit over a reload, and no older version of one that does not", async () => {
    const app = await visit();
    const named = (name, about = "") => TABLE.replace("Drift", `${name}\n${about}`);
    const tables = { Small: named("Small", "\0"), Large: named("Large"), Later: named("Later") };
    for (const [name, text] of [...Object.entries(tables), ["Large", named("Large", "words ".repeat(90_000))]]) {
      await app.drop(text, `${name}.rule`);
      await app.untilSaved({ rule: name, ruleText: expect.stringContaining(text.slice(0, 200).trim()) });
    }
    await app.reload();
    for (const [name, cells] of Object.entries({ Small: "AB", Later: "ABB" })) {
      await app.drop(PATTERN.replace("Drift", name).replace("AB", cells));
      await app.until("population", cells.length);
    }
    await app.drop(PATTERN.replace("Drift", "Large"));
    await app.untilSays("needs the file Large.rule");
  });

  it("runs a pattern under the user's own WireWorld only while that is the board's rule", async () => {
    const app = await visit();
    const wire = (cells) => PATTERN.replace("Drift", "WireWorld").replace("AB", cells);
    await app.drop(TABLE.replace("Drift", "WireWorld"), "WireWorld.rule");
    await app.untilSaved({ rule: "WireWorld" });
    await app.reload();
    await app.drop(wire("AB"));
    await app.until("population", 2);
    expect((await app.world()).states).toBe(3);
    await app.tab("Library");
    await app.page.locator(".search input").fill("WireWorld");
    await app.click("Open WireWorld clock");
    await app.until("population", 28);
    await app.drop(wire("ABC"));
    await app.until("population", 3);
    expect((await app.world()).states).toBe(4);
  });

  it("opens a table with its pattern, draws a state picked by keyboard, inspects it, and pastes states", async () => {
    const app = await visit();
    await app.tab("Rules");
    await choose(app, { "drift.rle": PATTERN, "Drift.rule": TABLE });
    await app.untilSays("A rule table with 3 states and 2 neighbors.");
    expect(await app.page.locator(".counts").count()).toBe(0);
    await app.click("Draw");
    await app.page.getByRole("radio", { name: "state 1" }).press("ArrowRight");
    expect(await violations(app.page)).toEqual([]);
    let at = await app.locator(12);
    await app.page.mouse.click(...at(2, 8));
    await app.until("population", 3);
    expect(await rowOf(app, 8)).toEqual([2, 0, 0, 0]);
    await app.click("Inspect");
    // The board is fitted again, now that the picker has gone.
    at = await app.locator(12);
    await app.page.mouse.move(...at(3, 8));
    await app.untilSays("Now: state 0 · Next: 2 boat");
    expect(await app.text("inspector")).toMatch(/^\(3, 8\)Now:.*Neighbors:2 boat × 1$/);
    await app.click("Select");
    await app.drag(at(2, 2), at(3, 2));
    await app.click("Cut");
    await app.until("population", 1);
    await app.click("Paste");
    await app.button("Open by itself").waitFor();
    await app.page.mouse.click(...at(5, 5));
    await app.until("population", 3);
    expect(await rowOf(app, 5)).toEqual([0, 0, 1, 2]);
  });

  it("takes a table alone as the rule, and says where a broken one is wrong", async () => {
    const app = await visit();
    await app.drop(TABLE.replace("a,b,c,b", "a,b,c,9"), "Drift.rule");
    await expect.poll(() => app.page.getByRole("alert").textContent()).toMatch(/Drift\.rule.*line 9/i);
    await app.drop(TABLE, "Drift.rule", { "Tide.rule": TABLE.replace("Drift", "Tide") });
    await app.untilSays("now runs the table Drift. Patterns under Drift, Tide will open too.");
    await app.click("Reset");
    await app.open(PATTERN);
    await app.until("population", 2);
  });

  it("finds a circuit by its rule's Chinese name, and opens it on the plane", async () => {
    const app = await visit();
    await app.tab("Library");
    await app.page.locator(".search input").fill("导线世界 规则表");
    await app.click("Open WireWorld clock");
    await app.until("population", 28);
    expect((await app.download("RLE")).toString()).toMatch(/rule = WireWorld$/m);
  });

  it("shows the boundary beside a History cell that it kills, and leaves a wall out of the neighbors", async () => {
    const app = await visit();
    const at = await app.openBoard("#CXRLE Pos=-6,-6\nx = 12, y = 12, rule = LifeHistory:P12,12\n$.3A$2.F!", 12);
    await app.click("Build walls");
    await app.page.mouse.click(...at(2, 0));
    await app.click("Inspect");
    await app.page.mouse.move(...at(2, 0));
    await app.untilSays("(2, 0) · wall");
    await app.page.mouse.move(...at(2, 1));
    await expect
      .poll(() => app.text("inspector"))
      .toMatch(/2 of 8 neighbors alive.*Next: 2 once aliveNeighbors:1 alive × 26 boundary × 1/);
  });

  it("offers the built-in rules, and keeps History when a count is toggled", async () => {
    const app = await visit();
    await app.tab("Rules");
    await app.field("Named rule").selectOption("WireWorld");
    await app.untilSays("1 electron head");
    await app.tab("Objects");
    await app.untilSays("not counted or searched for under a rule table");
    await app.tab("Rules");
    await app.field("Named rule").selectOption("LifeHistory");
    await app.untilSays("6 boundary");
    await app.page.getByRole("button", { name: "6", exact: true }).first().click();
    await expect.poll(() => app.field("Rule string").inputValue()).toBe("B36/S23History");
  });
});
