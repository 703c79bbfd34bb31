// A phone's own scripts and storage, with no page. offline_phone.py gives the orders and is the network.

import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hear = async () => JSON.parse((await lines.next()).value ?? process.exit());
const say = (message) => console.log(JSON.stringify(message));

const items = Object.create({
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => Object.assign(items, { [key]: text }),
  removeItem: (key) => delete items[key],
});
let [clock, address] = [Date.now()];
Date.now = () => ++clock;
Object.defineProperty(globalThis, "localStorage", { value: items });
Object.assign(globalThis, {
  window: { name: "" },
  document: { addEventListener() {}, querySelector() {} },
  location: { search: "", pathname: "/", assign: (to) => (address = to), replace() {} },
  async fetch(url, { body }) {
    say({ fetch: url, body: body?.toString() });
    const answer = await hear();
    if (!answer) throw new TypeError("No signal");
    return new Response(answer.text, answer);
  },
});

const script = (name) => import(`../../../static/js/offline/${name}.js`);
const [{ deckOf }, games, { sendBack }, engine, starting, storage] = await Promise.all(
  ["deck", "games", "moving", "rules", "starting", "storage"].map(script),
);
let bundle;

const ORDERS = {
  reset(index, definitions, packs, lists, seed) {
    for (const key of Object.keys(items)) delete items[key];
    let state = seed + 1;
    const below = (count) => (state = (state * 48271) % 2147483647) % count;
    const context = { rules: definitions.rules, deck: deckOf(index, packs, lists), below, now: 0 };
    const play = (game, command) => engine.apply(game, command, context);
    bundle = { ...definitions, index, deck: context.deck, play };
  },
  start(count) {
    starting.startGame(bundle, [], count, bundle.defaults);
    return address.split("=")[1];
  },
  tap(id, command) {
    const saved = storage.readGame(id);
    storage.writeGame(id, storage.changed(saved, bundle.play(saved.game, command)));
  },
  carryOn: (id, tap) => starting.carryOn(bundle, games.knownGame(id).handover, tap),
  sendBack: (id) => sendBack(id).catch(() => "failed"),
  note: games.noteHandover,
  known: games.knownGame,
  copy: storage.readGame,
  write: storage.write,
};

for (;;) {
  const [name, ...values] = await hear();
  say({ result: (await ORDERS[name](...values)) ?? null });
}
