import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { EN } from "../../web/app/messages/en.js";
import { engineMessageInChinese } from "../../web/app/messages/engine-zh.js";
import { ZH } from "../../web/app/messages/zh.js";
import { ROOT } from "../support/programs.js";

/** Mistakes in calling the API, which the page's users cannot make. */
const FOR_PROGRAMMERS =
  /^(Expected a|Unknown option|Unknown neighborhood|An offset|The offset|A cell is|A position is|A rectangle of|A page's main|Threads need|This world was|The world changed|Give width|edge needs|load takes|(out|rule|scale|workerUrl) must|7 must be (0 or more|a function))|names another/;

/** Every message in a folder's errors and warnings, with 7 for each value. */
function messagesIn(folder) {
  const messages = [];
  const visit = (node) => {
    const callee = (ts.isNewExpression(node) || ts.isCallExpression(node)) && node.expression.getText();
    const message = callee === "LifeError" ? node.arguments[1] : callee === "warn" && node.arguments[0];
    if (message)
      messages.push(
        message.text ?? message.head.text + message.templateSpans.map(({ literal }) => `7${literal.text}`).join(""),
      );
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    visit(ts.createSourceFile(file, readFileSync(join(ROOT, folder, file), "utf8"), ts.ScriptTarget.Latest, true));
  }
  return messages;
}

describe("the Chinese text", () => {
  it("has the same values as the English", () => {
    const valuesOf = (catalog) => Object.keys(EN).map((key) => [key, catalog[key].match(/\{\w+\}/g)?.sort()]);
    expect(valuesOf(ZH)).toEqual(valuesOf(EN));
  });

  it("covers every message of the engine that a user can meet", () => {
    const messages = ["web/engine", "web/formats", "web/app/worker"].flatMap(messagesIn);
    expect(messages.length).toBeGreaterThan(60);
    expect(messages.filter((message) => !FOR_PROGRAMMERS.test(message) && !engineMessageInChinese(message))).toEqual(
      [],
    );
  });
});
