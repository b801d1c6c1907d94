import type { Command } from "commander";
import { SOUP_SYMMETRIES } from "../../web/analysis/objects/soup-symmetries.js";
import { examples, forceOption, neighborhoodOption, parseRuleFlag } from "../options.js";
import { parseNeighborhood, parseNumber, parseShard } from "../values.js";

const EXAMPLES = {
  identify: ["identify gun.rle", "identify xq4_153 --json"],
  census: ["census acorn.rle", "census --width 256 --seed 1 --neighborhood extended-von-neumann"],
  search: [
    "search --root my-root --soups 10000",
    "search --root my-root --symmetry D8_1",
    "search --root my-root --soups 1e6 --shard 1/4 --out part1.json",
    "search --merge part1.json part2.json part3.json part4.json",
    "search --root my-root --soup 42 > soup.rle",
    "search --from part1.json --soup 42 > soup.rle",
  ],
};

/**
 * Adds identify, census and search, whose code loads only when one runs. `withFile` adds a command that takes
 * a file or a soup.
 */
export function addObjectCommands(program: Command, withFile: (name: string, description: string) => Command): void {
  for (const [name, description] of [
    ["identify", "say what a pattern is: its kind, period, speed, apgcode and name"],
    ["census", "run a pattern or a soup until it is ash, and count its objects"],
  ] as const) {
    withFile(name, description)
      .option("--generations <count>", "the most to run; the default is 100000", parseNumber)
      .option("--json", "print the result as JSON")
      .addHelpText("after", examples(EXAMPLES[name]))
      .action(async (file, flags) => (await import("./examine.js")).examine(name, file, flags));
  }

  program
    .command("search")
    .description("count the objects that Catagolue's soups leave, on every core, and rank the finds")
    .option("--root <text>", "the same root gives the same soups; the default is a new one")
    .option("--soups <count>", "the default is 10000", parseNumber)
    .option("--symmetry <name>", `${SOUP_SYMMETRIES.join(", ")}; the default is C1`)
    .option("--rule <rule>", "such as B3/S23 (the default), HighLife or B2-a/S12", parseRuleFlag)
    .addOption(neighborhoodOption().argParser(parseNeighborhood))
    .option("--generations <count>", "a soup that runs longer is set aside; the default is 50000", parseNumber)
    .option("--threads <count>", "the default is every core", parseNumber)
    .option("--shard <I/N>", "do only part I of N, counting from 1", parseShard)
    .option("--out <file>", "keep the result here as JSON, and resume from it")
    .addOption(forceOption())
    .option("--merge <files...>", "join the files of finished shards, in place of searching")
    .option("--soup <number>", "print this one soup as RLE, in place of searching", parseNumber)
    .option("--from <file>", "the saved search that --soup is from, in place of its root, rule and symmetry")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(EXAMPLES.search))
    .action(async (flags) => (await import("./search.js")).search(flags));
}
