// Moves a game back to the server.
//
// A finished round moves with its game, and the copy is deleted. A round in progress stays on the
// phone until it ends, while the server keeps the points so far.

import { request } from "../requests.js";
import { DEALT, GAME, HANDOVER, read, readGame, write } from "./storage.js";

const MOVE = "/offline/move/";

/** A copy's own key may differ from its game's id: it can end in the deal that it left. */
export const gameIdOf = (copy) => copy.gameId ?? copy.id.split(".")[0];
export const baseOf = (copy) => copy.base ?? copy.id.split(".")[1];

/** Nothing would be lost by leaving: the round is over, or nobody has seen a card. */
export const isAtRest = ({ phase, holder }) => phase.ending || (!holder && phase.ready?.length < 1);

/**
 * Returns the address at which the game goes on, or nothing while its round stays on the phone.
 * Throws if there is no signal, or the server refuses.
 */
export async function sendBack(id, idleSeconds) {
  const { token } = await (await request(MOVE)).json();
  const sent = { ...readGame(id), id };
  const dealt = read(DEALT)?.unsent?.slice(-200);
  const ids = { copyId: id, gameId: gameIdOf(sent), base: baseOf(sent) };
  const copy = JSON.stringify({ ...ids, ...sent, idleSeconds, dealt });
  const answer = await request(MOVE, new URLSearchParams({ copy, csrfmiddlewaretoken: token }));
  const { handover, base } = await answer.json();
  write(`${HANDOVER}:${handover.id}`, { ...handover, usedAt: sent.usedAt });

  // Somebody may have tapped meanwhile, or another tab may have moved it.
  const saved = readGame(id);
  if (saved.mishap || (base !== null && saved.usedAt === sent.usedAt && isAtRest(sent.game))) {
    write(GAME + id);
    return `/play/${handover.id}/`;
  }
  write(GAME + id, { ...saved, base: base ?? saved.base, gameId: handover.id });
  if (base === null) return `/offline/start/?game=${handover.id}`;
}
