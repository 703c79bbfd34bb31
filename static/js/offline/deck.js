// The pairs that the phone can deal, as game/storage/deck.py has it.

import { chooseKey, require } from "./rules.js";
import { DEALT, read, write } from "./storage.js";

const MAX_UNSENT = 1000;

/** A pair is a `Row` of game/offline/words.py without its source, and comes in columns. */
const pairsOf = (columns) => columns?.[0].map((_, row) => columns.map((column) => column[row]));

export function deckOf(index, packs, lists) {
  const has = {
    packs: (slug) => pairsOf(packs[index.renamed[slug] ?? slug]),
    lists: (id) => pairsOf(lists[id]),
  };

  const ownPairs = (options) => options.lists.flatMap((id) => has.lists(id) ?? []);

  /** Stored options may choose "My words" with a `custom_words` switch, and not by its id. */
  function upgraded({ custom_words: isOn, ...options }) {
    const isNeeded = has.lists(index.myWords) || !(options.packs?.length || options.lists?.length);
    if (isOn && isNeeded) options.lists = [...new Set([...options.lists, index.myWords ?? ""])];
    return options;
  }

  function poolOf(options) {
    const { difficulties, mode } = options;
    // A game never quietly deals something else.
    require(options.lists.every(has.lists), "words_are_gone");
    const isMix = !options.lists.length && !options.packs.length;
    const region = index.regions.includes(options.region) ? options.region : index.region;
    const all = (isMix ? index.mix : options.packs)
      .flatMap((slug) => has.packs(slug) ?? [])
      .filter((pair) => !difficulties.length || difficulties.includes(pair[6]))
      .filter((pair) => !pair[8] || pair[8] === region)
      .concat(ownPairs(options));
    require(all.length, "no_words");
    const pool = all.filter(([, , second]) => second || mode === "classic");
    require(pool.length, "only_single_words");
    const featured = pool.filter((pair) => isMix && pair[7]).map(([key]) => key);
    return [new Map(pool.map((pair) => [pair[0], pair])), new Set(featured)];
  }

  function draw(options, below) {
    const [pool, featured] = poolOf(options);
    // The server's record is the better one, with what it has yet to hear of.
    const own = read(DEALT) ?? {};
    const unsent = Array.from(own.unsent ?? []);
    const dealt = own.since === index.madeAt ? own.keys : [...index.dealt, ...unsent];
    const [key, keys] = chooseKey(pool.keys(), Array.from(dealt ?? []), featured, below);
    const [, a, b, hint, emojiA, emojiB, , , , twins, meaningA, meaningB] = pool.get(key);
    const seen = twins ? [...twins.split(" "), key] : [key];
    write(DEALT, {
      since: index.madeAt,
      keys: [...keys.filter((one) => !seen.includes(one)), ...seen],
      unsent: [...unsent, ...seen].slice(-MAX_UNSENT),
    });
    return {
      first: { text: a, emoji: emojiA, meaning: meaningA },
      second: b ? { text: b, emoji: emojiB, meaning: meaningB } : null,
      hint,
    };
  }

  return { check: poolOf, draw, ownPairs, has, upgraded };
}
