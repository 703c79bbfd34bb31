// Which options will do nothing, as game/engine/cautions.py has it.

import { dealsMrWhite, impostersAmong } from "./rules.js";

export function cautionsAbout(options, players, rules, own) {
  const imposters = impostersAmong(options, players, rules);
  const isClassic = options.mode === "classic";
  const obstacle = typeof options.imposters === "number" ? "alone" : "few_players";
  const givesHints = options.hint && (isClassic || dealsMrWhite(options, players, rules));
  const applies = {
    one_miss_ends_round: imposters < players && 2 * imposters >= players - 1,
    too_many_imposters: imposters >= players,
    hint_for_nobody: options.hint && !givesHints,
    no_own_hints: givesHints && own.without_hint && !own.with_hint,
    few_own_hints: givesHints && own.without_hint && own.with_hint,
    difficulty_without_packs:
      options.difficulties.length && !options.packs.length && options.lists.length,
    timer_without_discussion:
      options.discussion_minutes && options.silent_first_clue && !options.keep_playing,
    [`mr_white_${isClassic ? "no_word_anyway" : obstacle}`]:
      options.twists.includes("mr_white") && !dealsMrWhite(options, players, rules),
  };
  return Object.keys(applies).filter((caution) => applies[caution]);
}
