import { describe, expect, it } from "vitest";
import { load } from "../../web/entries/index.js";

/** The names and comments that RLE and plaintext files give for these bytes. */
function textsOf(bytes) {
  return ["#N @\n#C @\nx = 1, y = 1\no!", "!Name: @\n!@\nO"].flatMap((file) => {
    const [before, between, after] = file.split("@").map((part) => Buffer.from(part));
    const { info } = load(Buffer.concat([before, bytes, between, bytes, after]));
    return [info.name, ...info.comments];
  });
}

describe("a name or comment that is not UTF-8", () => {
  it.each([
    ["滑翔机", "bbaccfe8bbfa"],
    ["船", "b4ac"],
    ["中", "d6d0"],
    ["Gosper船", "476f73706572b4ac"],
    ["Gosper滑翔机 p30", "476f73706572bbaccfe8bbfa20703330"],
    ["蟾蜍", "f3b8f2dc"],
    ["周期为 2，很常见。", "d6dcc6daceaa2032a3acbadcb3a3bcfba1a3"],
    ["朱镕基", "d6ece946bbf9"],
    ["生命遊戲", "c9fac3fcdf5b91f2"],
  ])("is read as GBK: %s", (text, hex) => {
    expect(textsOf(Buffer.from(hex, "hex"))).toEqual(Array(4).fill(text));
  });

  it.each([
    "Gérard",
    "Größe",
    "ação",
    "AÇÃO",
    "Ääni",
    "Sää",
    "Þú",
    "René",
    "«Été»",
    "«CAFÉ»",
    "¿Él?",
    "©2001 Müller, 90°",
    "½×½ cell",
  ])("is read as Latin-1: %s", (text) => {
    expect(textsOf(Buffer.from(text, "latin1"))).toEqual(Array(4).fill(text));
  });
});
