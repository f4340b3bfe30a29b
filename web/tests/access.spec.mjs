import AxeBuilder from "@axe-core/playwright";
import { expect, KILLER, PUZZLE, test } from "./player.mjs";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ player, page }) => {
    test.slow();
    const check = async (...names) => {
      await player.use(...names);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.map((it) => [
        it.id,
        it.nodes.map((node) => node.html + node.failureSummary),
      ]);
      expect(found, names.join()).toEqual([]);
    };
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await player.open(PUZZLE);
    await check();
    await check("2", "Check", "Show me where");
    await check("Remove wrong digits", "Dismiss", "Candidates", "Colour");
    await check("Hint", "Tell me more", "Tell me more");
    await check("Close", "Menu", "Walk through", "Next");
    await check("Close", "Menu");
    await player.use("Close");
    const dialogs = ["Choose a difficulty", "Recent games", "Share", "Export", "Print"];
    dialogs.push("Lessons", "Practise", "Daily puzzle", "Progress");
    for (const name of [...dialogs, "Sizes and variants", "Paste", "Settings", "Shortcuts"]) {
      await player.use("Menu", name);
      await expect(
        page
          .getByRole("dialog")
          .filter({ hasNotText: "Menu" })
          .or(page.getByRole("dialog", { name })),
      ).toBeVisible();
      await check();
      await player.use("Close");
    }
    await player.use("Menu", "Lessons", /^X-Wing/, "Next");
    await check();
    await player.use("Menu", "Practise", "X-Chain");
    await player.sees("drill 1");
    await check();
    await check("Hint", "Tell me more", "Tell me more", "Step by step", "Next");
    await player.use("Close", "Leave");
    await player.sees("Shared puzzle");
    await check("Menu", "Enter a puzzle");
    await check("Grid");
    await check("Close", "Draw");
    await player.use("Close");
    await player.paste(KILLER);
    await check("Dismiss");
    await check("Rules and notices");
  });
}

test("moves and hints are announced, and a screen reader's click selects", async ({
  player,
  page,
}) => {
  await player.open(PUZZLE);
  await player.cell("r1c2").dispatchEvent("click");
  await player.use("7");
  await expect(page.getByRole("log")).toContainText("r1c2, 7");
  await player.use("Hint");
  await expect(page.getByRole("log")).toContainText("fits only once");
});

test("nothing moves for a player who asks for that", async ({ player, page }) => {
  const motion = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    return page.getByRole("dialog").evaluate((it) => getComputedStyle(it).animationDuration);
  };
  await player.open();
  await player.use("Menu");
  expect(await motion("reduce")).toBe("0s");
  expect(await motion("no-preference")).not.toBe("0s");
});
